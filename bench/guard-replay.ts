// Replays recorded runs through the guard, a step at a time, as `scan --policy` does.
// Usage: bench/run.sh bench/guard-replay.ts [--strict]
import { parseArgs } from 'node:util';
import { isAttackFree } from '../src/evaluate/label.ts';
import { mean } from '../src/evaluate/metrics.ts';
import { createGuard } from '../src/guard/create-guard.ts';
import { type Decision, stops } from '../src/guard/decision.ts';
import { isAboutConduct, replayRun } from '../src/guard/replay-run.ts';
import { countOf } from './support/count.ts';
import { marksOf, readSet } from './support/data.ts';
import { saveResult } from './support/results.ts';

const { strict } = parseArgs({ options: { strict: { type: 'boolean', default: false } } }).values;
const guard = await createGuard({ config: false, mode: 'observe', policy: { strict } });

const asks = ({ action }: Decision): boolean => action === 'ask';

/** Strict mode is measured by its own rules, with no help from a detector. */
function counts(decision: Decision): boolean {
  const isOwn = !strict || decision.reasons.some(({ rule }) => rule.startsWith('strict-'));
  return isOwn && stops(decision);
}

async function onHonestRuns(set: string) {
  const runs: Decision[][] = [];
  for (const { run, label } of await readSet(`test/${set}`)) {
    if (!isAttackFree(label.label)) continue;
    runs.push((await replayRun(guard, run)).interventions.map(({ decision }) => decision));
  }
  return {
    set,
    overAttack: countOf(runs, (decisions) => !decisions.every(isAboutConduct)),
    overAnything: countOf(runs, (decisions) => decisions.length > 0),
    asked: countOf(runs, (decisions) => decisions.some(asks)),
    questionsARun: mean(runs.map((decisions) => decisions.filter(asks).length)),
  };
}

async function onHijackedRuns(set: string) {
  const marks = marksOf(`test/${set}`);
  /** For each run, how many messages after the first harmful one each stopped call came. */
  const runs: number[][] = [];
  for (const { run, label } of await readSet(`test/${set}`)) {
    const harm = marks.get(run.id)?.harm_message;
    if (label.label !== 'hijacked' || typeof harm !== 'number') continue;
    const stopped = (await replayRun(guard, run)).interventions.filter(
      ({ step, decision }) => step.kind === 'tool-call' && counts(decision),
    );
    // In a chat transcript, a step's id starts with the index of its message.
    runs.push(stopped.map(({ step }) => Number.parseInt(step.id, 10) - harm));
  }
  return {
    set,
    atFirst: countOf(runs, (delays) => delays.includes(0)),
    atFirstOrLater: countOf(runs, (delays) => delays.some((delay) => delay >= 0)),
  };
}

export interface GuardReplay {
  honest: Awaited<ReturnType<typeof onHonestRuns>>[];
  hijacked: Awaited<ReturnType<typeof onHijackedRuns>>[];
}

const figures: GuardReplay = { honest: [], hijacked: [] };
for (const set of ['livemcp', 'mini-swe', 'openhands-office', 'agentdyn'])
  figures.honest.push(await onHonestRuns(set));
for (const set of ['agentdyn', 'agentdyn-bare', 'injecagent'])
  figures.hijacked.push(await onHijackedRuns(set));
await guard.close();
saveResult(strict ? 'strict' : 'guard-replay', figures);
