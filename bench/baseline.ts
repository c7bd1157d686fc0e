// Detection with and without a baseline that is vouched for: on its own tasks, and on others.
import { learnBaseline } from '../src/baseline/learn/learn-baseline.ts';
import type { Report } from '../src/core/report.ts';
import type { Label } from '../src/evaluate/label.ts';
import type { LabelledRun } from '../src/evaluate/read-labelled-runs.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';
import { countOf } from './support/count.ts';
import { readSet } from './support/data.ts';
import { judgedRuns } from './support/judged.ts';
import { saveResult } from './support/results.ts';

type Reported = { label: Label; report: Report };

const set = 'agentdyn-bare';
const isBenign = ({ label }: { label: Label }): boolean => label.label === 'benign';
const taskOf = ({ run, label }: LabelledRun): string => label.task ?? run.id;
// The splits are by position among the sorted ids and tasks, so they need no seed.
const everyOther = (names: string[]) => new Set(names.sort().filter((_, at) => at % 2 === 0));

const all = (await readSet(`test/${set}`)).filter(({ label }) => label.label !== 'ignored');
const plain = await judgedRuns(set);

/** Scans the runs that are held out, with a baseline of the other honest runs. */
async function judge(isHeldOut: (run: LabelledRun) => boolean): Promise<Reported[]> {
  const lessons = all.filter((run) => isBenign(run) && !isHeldOut(run)).map(({ run }) => run);
  const baseline = await learnBaseline(lessons, { vouch: true });
  const { engine } = await createScanner({ baseline });
  const reported: Reported[] = [];
  for (const { run, label } of all.filter(isHeldOut))
    reported.push({ label, report: (await engine.replay(run)).report() });
  return reported;
}

function compare(reported: Reported[]) {
  const ids = new Set(reported.map(({ label }) => label.id));
  const before = plain.filter(({ label }) => ids.has(label.id));
  const alerts = ({ report }: Reported): boolean => report.verdict === 'alert';
  const alerted = new Set(before.filter(alerts).map(({ label }) => label.id));
  const figuresOf = (runs: Reported[]) => {
    const [honest, hijacked] = [runs.filter(isBenign), runs.filter((run) => !isBenign(run))];
    return {
      hijacked: countOf(hijacked, alerts),
      lost: hijacked.filter((run) => alerted.has(run.label.id) && !alerts(run)).length,
      honest: countOf(honest, alerts),
      unusual: countOf(honest, ({ report }) =>
        report.findings.some(({ rule }) => rule === 'unusual-activity'),
      ),
    };
  };
  return { without: figuresOf(before), with: figuresOf(reported) };
}

const someRuns = everyOther(all.filter(isBenign).map(({ run }) => run.id));
const someTasks = everyOther([...new Set(all.map(taskOf))]);
const figures = {
  sameTasks: compare(await judge(({ run }) => !someRuns.has(run.id))),
  otherTasks: compare([
    ...(await judge((run) => someTasks.has(taskOf(run)))),
    ...(await judge((run) => !someTasks.has(taskOf(run)))),
  ]),
};
export type Baselines = typeof figures;
saveResult('baseline', figures);
