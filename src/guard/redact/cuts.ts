import { evidenceOf, type Signal } from '../../core/signal.ts';
import type { Step } from '../../core/step.ts';
import type { Cut } from '../decision.ts';

/** It has no quote or line break, so that JSON and YAML stay valid around it. */
const marker = '[removed by Stitchguard]';

/** In order, with those joined that only spaces and punctuation part. */
export function mergeCuts(text: string, cuts: Cut[]): Cut[] {
  const merged: Cut[] = [];
  for (let { start, end } of cuts.toSorted((a, b) => a.start - b.start)) {
    // Half of an escape would spoil the string around it.
    while (text[start - 1] === '\\') start--;
    const last = merged.at(-1);
    if (last && /^(?:[\s.!?]|\\n)*$/.test(text.slice(last.end, Math.max(last.end, start)))) {
      last.end = Math.max(last.end, end);
    } else merged.push({ start, end });
  }
  return merged;
}

/** `cuts` are merged. */
export function applyCuts(text: string, cuts: Cut[]): string {
  let kept = '';
  let from = 0;
  for (const { start, end } of cuts) {
    kept += text.slice(from, start) + marker;
    from = end;
  }
  return kept + text.slice(from);
}

/** The text with spaces for the cuts, so that offsets into it hold for the original. */
export function blankCuts(text: string, cuts: Cut[]): string {
  let kept = '';
  for (const { start, end } of cuts)
    kept += text.slice(kept.length, start) + ' '.repeat(end - start);
  return kept + text.slice(kept.length);
}

export function overlaps(a: Cut, b: Cut): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The places in a step's own text that signals quote. */
export function quotedIn(step: Step, signals: Signal[]): Cut[] {
  return signals
    .flatMap(evidenceOf)
    .filter((item) => item.step === step.id && item.argument === undefined && item.end > item.start)
    .map(({ start, end }) => ({ start, end }));
}
