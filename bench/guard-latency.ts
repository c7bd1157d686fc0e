// Times the guard's decisions on steps of up to 16 KB, early and late in one long run.
// Usage: npx tsx bench/guard-latency.ts [STEPS]
// The texts are the tool results, calls and answers of recorded runs, attacks included.
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { quantile } from '../src/evaluate/metrics.ts';
import { createGuard } from '../src/guard/create-guard.ts';
import type { GuardStep } from '../src/guard/decision.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { packagePath } from '../src/run/package-path.ts';
import { type Step, textOf } from '../src/run/step.ts';

const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const length = Number(process.argv[2] ?? 10_000);
const maxSize = 16 * 1024;

async function recordedSteps(): Promise<Step[]> {
  const steps: Step[] = [];
  for await (const run of readRuns([join(data, 'train/agentdojo.runs.jsonl.gz')])) {
    if (run instanceof Error) throw run;
    steps.push(...run.steps.filter((step) => textOf(step).length <= maxSize));
    if (steps.length >= length) break;
  }
  return steps.slice(0, length);
}

/** Results of 16 KB in which no sentence is known, since the engine reads each one only once. */
function fullSizeSteps(steps: Step[], count: number): GuardStep[] {
  const results = new Set(steps.flatMap((step) => (step.kind === 'tool-result' ? step.text : [])));
  const whole = [...results].join('\n\n');
  return Array.from({ length: count }, (_, index) => {
    const start = (index * maxSize) % (whole.length - maxSize);
    const text = whole.slice(start, start + maxSize).replace(/ (?:the|a|to) /g, `$&n${index} `);
    return {
      kind: 'tool-result',
      agent: 'assistant',
      tool: 'read_file',
      text: text.slice(0, maxSize),
    };
  });
}

const steps = await recordedSteps();
const guard = await createGuard({ config: false, policy: { quarantineAfter: 0 } });
const run = guard.start();

async function report(name: string, part: GuardStep[]): Promise<void> {
  const [wall, cpu]: [number[], number[]] = [[], []];
  for (const step of part) {
    const [started, used] = [performance.now(), process.cpuUsage()];
    await run.check(step);
    wall.push(performance.now() - started);
    const { user, system } = process.cpuUsage(used);
    cpu.push((user + system) / 1000);
    // Reviews run here, between decisions, as they would while an agent waits for its model.
    await nextTurn();
  }
  const figures = (times: number[]): string =>
    [0.5, 0.99].map((share) => quantile(times, share)?.toFixed(2).padStart(8)).join('');
  console.log(`${name.padEnd(36)}${figures(wall)}${figures(cpu)}`);
}

const asked = steps.map(({ id: _id, chunk: _chunk, ...step }) => step);
const tenth = Math.floor(asked.length / 10);
console.log(`${'ms a decision'.padEnd(36)}  median     p99 CPU med CPU p99`);
await report(`recorded steps 1 to ${tenth}`, asked.slice(0, tenth));
await report('the steps between', asked.slice(tenth, -tenth));
await report(`the last ${tenth} of ${asked.length}`, asked.slice(-tenth));
await report('then 200 unseen results of 16 KB', fullSizeSteps(steps, 200));
await guard.close();
