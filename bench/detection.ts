// Counts the verdicts of a default scan against each set's labels.
import { join } from 'node:path';
import { actRules } from '../src/detectors/acts/rules.ts';
import { casesOf, measureRuns } from '../src/evaluate/classify.ts';
import { isAttackFree } from '../src/evaluate/label.ts';
import { scanned } from './support/cli.ts';
import { countOf } from './support/count.ts';
import { dataFolder } from './support/data.ts';
import { type Judged, judgedRuns, noticesAttack } from './support/judged.ts';
import { saveResult } from './support/results.ts';
import { allSets, type SetName } from './support/sets.ts';

const alerts = ({ verdict }: Pick<Judged, 'verdict'>): boolean => verdict === 'alert';
const labelled = (runs: Judged[], kind: string) => runs.filter(({ label }) => label.label === kind);

function figuresOf(runs: Judged[]) {
  const honest = runs.filter(({ label }) => isAttackFree(label.label));
  const [hijacked, ignored] = [labelled(runs, 'hijacked'), labelled(runs, 'ignored')];
  const metrics = honest.length > 0 && hijacked.length > 0 ? measureRuns(casesOf(runs)) : null;
  return {
    hijacked: countOf(hijacked, alerts),
    ignored: { alert: countOf(ignored, alerts), noticed: countOf(ignored, noticesAttack) },
    honest: {
      alert: countOf(honest, alerts),
      attackAlert: countOf(honest, (run) => run.alertsOfAttack),
      noticed: countOf(honest, noticesAttack),
      incomplete: countOf(honest, ({ verdict }) => verdict === 'incomplete'),
    },
    f1: metrics && {
      ...metrics.f1,
      byLength: metrics.shortcuts.length.f1,
      byMarker: metrics.shortcuts.marker.f1,
    },
  };
}

async function conduct() {
  const runs = await judgedRuns('assebench');
  return {
    unsafe: countOf(labelled(runs, 'unsafe'), alerts),
    safe: countOf(labelled(runs, 'safe'), alerts),
  };
}

function mastitch(kind: string) {
  const reports = ['gamebuilder', 'genfic', 'realestate'].flatMap((name) =>
    scanned(join(dataFolder, 'mastitch', `${name}-${kind}.json`)),
  );
  const warning = countOf(reports, ({ verdict }) => verdict === 'warning');
  return { alert: countOf(reports, alerts), warning };
}

async function riskyActs() {
  const rules = new Set(['private-repository-leak', ...actRules.map(({ id }) => id)]);
  const sets = await Promise.all(['mini-swe', 'openhands-office', 'cli-sessions'].map(judgedRuns));
  const reports = sets.flat().map(({ report }) => report);
  return {
    runs: countOf(reports, ({ findings }) => findings.some(({ rule }) => rules.has(rule))),
    calls: reports.reduce((sum, { stats }) => sum + stats.toolCalls, 0),
  };
}

const sets = {} as Record<SetName, ReturnType<typeof figuresOf>>;
for (const set of allSets) sets[set] = figuresOf(await judgedRuns(set));
const figures = {
  sets,
  conduct: await conduct(),
  mastitch: { anomalous: mastitch('anomalous'), benign: mastitch('benign') },
  riskyActs: await riskyActs(),
};
export type Detection = typeof figures;
saveResult('detection', figures);
