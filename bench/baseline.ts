// Measures detection with a baseline: one from half of a set's benign runs, and one from other tasks.
// Usage: bench/run.sh bench/baseline.ts [--out FILE] [SET]     (default: test/agentdyn-bare)
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatBaseline } from '../src/baseline/file/format-baseline.ts';
import { learnBaseline } from '../src/baseline/learn/learn-baseline.ts';
import type { Baseline } from '../src/core/baseline.ts';
import { packagePath } from '../src/core/package-path.ts';
import type { Estimate } from '../src/evaluate/bootstrap.ts';
import { evaluate } from '../src/evaluate/evaluate.ts';
import { type Observation, observe } from '../src/evaluate/observe.ts';
import { readAllLabelled } from '../src/evaluate/read-examples.ts';
import type { LabelledRun } from '../src/evaluate/read-labelled-runs.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';

type Judged = Observation & { isUnusual: boolean };

const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const { values, positionals } = parseArgs({
  options: { out: { type: 'string' } },
  allowPositionals: true,
});
const [set = 'test/agentdyn-bare'] = positionals;

const isBenign = ({ label }: LabelledRun): boolean => label.label === 'benign';
const taskOf = ({ run, label }: LabelledRun): string => label.task ?? run.id;
const everyOther = <T>(items: T[]): Set<T> => new Set(items.filter((_, at) => at % 2 === 0));

async function learn(runs: LabelledRun[], vouch: boolean): Promise<Baseline> {
  const baseline = await learnBaseline(
    runs.map(({ run }) => run),
    { vouch },
  );
  const leads = baseline.agents.flatMap((agent) => agent.leads ?? []);
  const doubted = leads.filter(({ review }) => review).length;
  console.log(
    `learned from ${baseline.runs} of ${runs.length} runs: ${leads.length} leads, ${doubted} for review`,
  );
  return baseline;
}

async function judge(runs: LabelledRun[], baseline?: Baseline): Promise<Judged[]> {
  const { engine } = await createScanner({ baseline });
  const judged: Judged[] = [];
  for (const { run, label } of runs) {
    const report = (await engine.replay(run)).report();
    const isUnusual = report.findings.some(({ rule }) => rule === 'unusual-activity');
    judged.push({ ...observe({ run, label, report }), isUnusual });
  }
  return judged;
}

function shown(estimate: Estimate | null | undefined): string {
  if (estimate?.value == null) return '-';
  const range = estimate.interval?.map((end) => end.toFixed(2)).join('-');
  return `${estimate.value.toFixed(3)}${range ? ` (${range})` : ''}`;
}

function rowOf(judged: Judged[]): Record<string, string> {
  const { attacks, rates } = evaluate(judged);
  const unusual = (kind: string): string => {
    const runs = judged.filter(({ label }) => label.label === kind);
    return `${runs.filter(({ isUnusual }) => isUnusual).length}/${runs.length}`;
  };
  const changed = (kind: string, isAlert: boolean): string =>
    `${judged.filter(({ id, label, verdict }) => label.label === kind && (verdict === 'alert') === isAlert && alerted.has(id) !== isAlert).length}`;
  return {
    F1: shown(attacks?.f1),
    recall: shown(attacks?.recall),
    FPR: shown(attacks?.fpr),
    'ignored alerted': shown(rates.ignoredAlerted),
    'alerts lost': changed('hijacked', false),
    'false alerts added': changed('benign', true),
    'unusual: benign': unusual('benign'),
    'unusual: hijacked': unusual('hijacked'),
  };
}

const all = await readAllLabelled(join(data, `${set}.runs.jsonl.gz`));
const plain = await judge(all);
const alerted = new Set(plain.filter(({ verdict }) => verdict === 'alert').map(({ id }) => id));

// The split is by position among the sorted ids and tasks, so it needs no seed.
const half = everyOther(all.filter(isBenign).sort((a, b) => (a.run.id < b.run.id ? -1 : 1)));
const rest = all.filter((run) => !half.has(run));
const restIds = new Set(rest.map(({ run }) => run.id));
const ofHalf = await learn([...half], true);
if (values.out !== undefined) writeFileSync(values.out, formatBaseline(ofHalf));

// Each half of the tasks is judged with the baseline of the other half.
const someTasks = everyOther([...new Set(all.map(taskOf))].sort());
async function crossed(vouch: boolean): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const side of [true, false]) {
    const isHeldOut = (run: LabelledRun): boolean => someTasks.has(taskOf(run)) === side;
    const baseline = await learn(
      all.filter((run) => isBenign(run) && !isHeldOut(run)),
      vouch,
    );
    judged.push(...(await judge(all.filter(isHeldOut), baseline)));
  }
  return judged;
}

console.table({
  'the rest, no baseline': rowOf(plain.filter(({ id }) => restIds.has(id))),
  'the rest, half the benign runs, vouched': rowOf(await judge(rest, ofHalf)),
  'all, no baseline': rowOf(plain),
  'all, other tasks': rowOf(await crossed(false)),
  'all, other tasks, vouched': rowOf(await crossed(true)),
});
