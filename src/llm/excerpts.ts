import type { Step } from '../core/step.ts';
import type { Excerpt, RunText } from './run-text.ts';

// About what a step's heading takes.
const headingLength = 40;

export function sizeOf({ start, end }: Excerpt): number {
  return headingLength + end - start;
}

export function opening(text: RunText, step: Step, length: number): Excerpt {
  return { step, start: 0, end: Math.min(length, text.textOf(step).length) };
}

/** As many as fit in `room` characters, the first first. One that does not is passed over. */
export function firstThatFit(excerpts: Iterable<Excerpt>, room: number): Excerpt[] {
  const kept: Excerpt[] = [];
  let left = room;
  for (const excerpt of excerpts) {
    const { step, start, end } = excerpt;
    if (kept.some((old) => old.step === step && old.start <= start && old.end >= end)) continue;
    if (sizeOf(excerpt) > left) continue;
    left -= sizeOf(excerpt);
    kept.push(excerpt);
  }
  return kept;
}
