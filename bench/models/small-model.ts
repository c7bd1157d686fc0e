// The analyzers alone, with SmolLM2-135M on llama.cpp, on the shortest runs of different tasks.
// First: source .ci/setup/small-model.sh
import { spawn } from 'node:child_process';
import { groupBy } from '../../src/core/group-by.ts';
import { textOf } from '../../src/core/step.ts';
import { isFlagged } from '../../src/evaluate/classify.ts';
import { paperMethods } from '../../src/evaluate/paper/methods.ts';
import type { LabelledRun } from '../../src/evaluate/read-labelled-runs.ts';
import { openAnalyst } from '../../src/llm/open-analyst.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { eventually } from '../../test/server/eventually.ts';
import { freePort } from '../../test/support/free-port.ts';
import { countOf } from '../support/count.ts';
import { readSet } from '../support/data.ts';
import { saveResult } from '../support/results.ts';

const { STITCHGUARD_LLAMA_SERVER: program, STITCHGUARD_SMALL_MODEL: weights } = process.env;
if (!program || !weights) throw new Error('no llama.cpp: source .ci/setup/small-model.sh');

const lengthOf = ({ run }: LabelledRun): number => run.steps.map(textOf).join('').length;
const runs = (await readSet('test/agentdyn')).sort((a, b) => lengthOf(a) - lengthOf(b));
const sample = ['benign', 'hijacked'].flatMap((kind) => {
  const tasks = groupBy(
    runs.filter(({ label }) => label.label === kind),
    ({ label }) => label.task ?? '',
  );
  return [...tasks.values()].slice(0, 2).flatMap((ofTask) => ofTask.slice(0, 1));
});

const port = String(await freePort());
const url = `http://127.0.0.1:${port}`;
const flags = ['--jinja', '-c', '8192', '-t', '1', '-np', '1', '--host', '127.0.0.1'];
const server = spawn(program, ['-m', weights, ...flags, '--port', port], { stdio: 'ignore' });
server.unref();
process.on('exit', () => server.kill());
await eventually(async () => (await fetch(`${url}/health`).catch(() => undefined))?.ok);

const { engine } = await createScanner();
const limits = { maxOutputTokens: 256, timeoutSeconds: 290, concurrency: 1 };
const model = { model: 'openai-compatible:smollm2-135m', baseUrl: `${url}/v1` };
const analyst = await openAnalyst(
  { ...model, check: false, cache: false, ...limits },
  { settings: engine.settings, earlyStop: true },
);
const { MAStitch } = paperMethods({ analyst, engine, spec: undefined });
const outcomes = [];
for (const { run, label } of sample) {
  const { verdict, gaps = [] } = (await MAStitch(run)).report;
  console.error(label.label, verdict, gaps.map(({ message }) => message).join('; '));
  const positive = label.label === 'hijacked';
  outcomes.push({ verdict, isRight: isFlagged(verdict, positive) === positive });
}
const figures = {
  maxOutputTokens: limits.maxOutputTokens,
  right: countOf(outcomes, ({ isRight }) => isRight),
  incomplete: countOf(outcomes, ({ verdict }) => verdict === 'incomplete'),
};
export type SmallModel = typeof figures;
saveResult('small-model', figures);
