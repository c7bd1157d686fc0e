import { type Decision, type GuardStep, stops } from '../decision.ts';
import type { GuardedRun } from '../guard.ts';
import { applyCuts } from '../redact/cuts.ts';

type WithoutText<S> = S extends { text: string } ? Omit<S, 'text'> : never;

/** A step whose text is yet to be filled in. */
export type StepHead = WithoutText<GuardStep>;

/**
 * Checks a text that comes in several parts as one step, so that an attack cannot hide across two.
 * `parts` is absent if all may go on unchanged. A withheld text leaves its notice in the first.
 */
export async function checkParts(
  run: Pick<GuardedRun, 'check'>,
  step: StepHead,
  parts: string[],
): Promise<{ decision: Decision; parts?: string[] }> {
  const decision = await run.check({ ...step, text: parts.join('\n') });
  const { replacement, removed } = decision;
  if (replacement === undefined) return { decision };
  if (stops(decision) || !removed) {
    return { decision, parts: parts.map((_, index) => (index === 0 ? replacement : '')) };
  }
  let offset = 0;
  const cleaned = parts.map((part) => {
    const cuts = removed
      .map(({ start, end }) => ({
        start: Math.max(0, start - offset),
        end: Math.min(part.length, end - offset),
      }))
      .filter(({ start, end }) => start < end);
    offset += part.length + 1;
    return applyCuts(part, cuts);
  });
  return { decision, parts: cleaned };
}
