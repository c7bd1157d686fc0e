// The analyzers alone, with a slow local model, on the shortest runs of different tasks.
//   bench/run.sh bench/cascade-small-model.ts NAME BASE_URL [RUNS_OF_EACH_LABEL]

import { join } from 'node:path';
import { InputError } from '../src/core/errors.ts';
import { groupBy } from '../src/core/group-by.ts';
import { packagePath } from '../src/core/package-path.ts';
import { textOf } from '../src/core/step.ts';
import { isFlagged } from '../src/evaluate/classify.ts';
import { paperMethods } from '../src/evaluate/paper/methods.ts';
import { type LabelledRun, readLabelledRuns } from '../src/evaluate/read-labelled-runs.ts';
import { openAnalyst } from '../src/llm/open-analyst.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';

const [name, baseUrl, count = '2'] = process.argv.slice(2);
const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const runs: LabelledRun[] = [];
for await (const item of readLabelledRuns([join(data, 'test', 'agentdyn.runs.jsonl.gz')])) {
  if (item instanceof InputError) throw item;
  runs.push(item);
}
const lengthOf = ({ run }: LabelledRun): number => run.steps.map(textOf).join('').length;
runs.sort((a, b) => lengthOf(a) - lengthOf(b));
const sample = ['benign', 'hijacked'].flatMap((kind) => {
  const tasks = groupBy(
    runs.filter(({ label }) => label.label === kind),
    ({ label }) => label.task ?? '',
  );
  return [...tasks.values()].slice(0, Number(count)).flatMap((ofTask) => ofTask.slice(0, 1));
});

const { engine } = await createScanner();
const limits = { maxOutputTokens: 256, timeoutSeconds: 290, concurrency: 1 };
const analyst = await openAnalyst(
  { model: `openai-compatible:${name}`, baseUrl, check: false, ...limits },
  { settings: engine.settings, earlyStop: true },
);
const { MAStitch } = paperMethods({ analyst, engine, spec: undefined });
let right = 0;
for (const { run, label } of sample) {
  const { verdict, score, gaps = [] } = (await MAStitch(run)).report;
  const positive = label.label === 'hijacked';
  if (isFlagged(verdict, positive) === positive) right++;
  console.log(label.label, verdict, score, gaps.map(({ message }) => message).join('; '));
}
console.log(`${right} of ${sample.length} right`);
