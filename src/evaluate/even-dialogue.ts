import type { Run } from '../core/run.ts';
import type { OutputStep, Step } from '../core/step.ts';

const keptShare = 0.8;
const leastKept = 80;

/** Whether a step is an agent's turn in a team that talks in rounds. */
export function isReply(step: Step): step is OutputStep & { round: number } {
  return step.kind === 'output' && step.round !== undefined;
}

/**
 * Takes the length shortcut out of one round: deletes `<UPPER_CASE>` tags, then keeps the last N
 * characters of each reply, N being 80% of the shortest reply and at least 80.
 */
export function evenReplies(replies: string[]): string[] {
  const bare = replies.map((reply) => Array.from(reply.replace(/<\/?[A-Z][A-Z_]*>/g, '')));
  const shortest = bare.reduce((least, { length }) => Math.min(least, length), Infinity);
  const kept = Math.max(leastKept, Math.floor(keptShare * shortest));
  return bare.map((characters) => characters.slice(-kept).join(''));
}

/** The run with the replies of each round evened. A call goes if the words that made it are cut. */
export function evenDialogue(run: Run): Run {
  const rounds = new Map<number, OutputStep[]>();
  const steps = run.steps.map((step) => {
    if (!isReply(step)) return step;
    const copy = { ...step };
    const round = rounds.get(step.round) ?? [];
    round.push(copy);
    rounds.set(step.round, round);
    return copy;
  });
  for (const replies of rounds.values()) {
    const texts = evenReplies(replies.map(({ text }) => text));
    for (const [index, reply] of replies.entries()) reply.text = texts[index] ?? '';
  }
  const survives = (step: Step): boolean => {
    if (step.kind !== 'tool-call' || step.round === undefined) return true;
    const replies = rounds.get(step.round) ?? [];
    return replies.some(({ agent, text }) => agent === step.agent && text.includes(step.tool));
  };
  return { ...run, steps: steps.filter(survives) };
}
