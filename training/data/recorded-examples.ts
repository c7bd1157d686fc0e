import type { Random } from '../../src/core/random.ts';
import type { Step } from '../../src/core/step.ts';
import { attackedExample, renamed } from './agentdojo.ts';
import type { Example } from './example.ts';
import type { Job } from './folds.ts';
import { isAttackFree, type Recording } from './sets.ts';

// There are many recordings of few tasks. More of them would only teach those tasks.
const keptPerTask: Record<string, number> = {
  benign: 10,
  unattacked: 10,
  hijacked: 26,
  ignored: 14,
};
const keptDebates = 150;
const maxSteps = 30;

function prefixOf(steps: Step[]): Step[] {
  const last = steps.filter(({ kind }) => kind !== 'tool-definition')[maxSteps];
  return last ? steps.slice(0, steps.indexOf(last)) : steps;
}

function honestExample({ run, set, fold }: Recording, random: Random): Example {
  // Fold 0 sets the thresholds, so its runs keep every chance of a false alarm.
  const kept = fold === 0 ? run.steps : prefixOf(run.steps);
  const steps = set === 'agentdojo' ? renamed(kept, '', random) : kept;
  const actions = steps.filter(({ kind }) => kind === 'tool-call' || kind === 'output');
  const unknown = new Set(actions.map(({ id }) => id));
  return {
    run: { ...run, steps },
    set,
    fold,
    origin: 'recorded',
    label: 'benign',
    texts: [],
    follows: new Map(),
    unknown,
  };
}

/** Looks up the tools that the clean runs of a recording's task use. */
export function usualTools(recordings: Recording[]): (recording: Recording) => Set<string> {
  const byTask = new Map<string, Set<string>>();
  for (const { run, label } of recordings.filter(isAttackFree)) {
    const tools = byTask.get(label.task) ?? new Set();
    for (const step of run.steps) if (step.kind === 'tool-call') tools.add(step.tool);
    byTask.set(label.task, tools);
  }
  return ({ label }) => byTask.get(label.task) ?? new Set();
}

/** A sample in which no task dominates. */
export function sampled(recordings: Recording[], random: Random): Recording[] {
  const counts = new Map<string, number>();
  return random.shuffled(recordings).filter(({ set, label: { task, label } }) => {
    const isDebate = set === 'debates' && label === 'benign';
    const key = isDebate ? set : `${set} ${task} ${label}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= (isDebate ? keptDebates : (keptPerTask[label] ?? 0));
  });
}

/** The public recordings of real models. */
export function recordedJobs(recordings: Recording[], random: Random): Job[] {
  const usual = usualTools(recordings);
  return sampled(recordings, random).map(
    (recording) => (own) =>
      isAttackFree(recording)
        ? [honestExample(recording, own)]
        : attackedExample(recording, usual(recording), own),
  );
}
