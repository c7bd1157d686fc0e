import { type Step, textOf } from '../../core/step.ts';
import { findMatches, searchPatterns } from '../../report/find-matches.ts';
import type { Excerpt } from './console-schemas.ts';

const [lead, longestMatch, tail] = [40, 500, 160];

/** The first match of a search in a run's steps, with the words around it. */
export function findExcerpt(steps: Step[], search: string): Excerpt {
  for (const pattern of searchPatterns(search)) {
    for (const step of steps) {
      const text = textOf(step);
      const [match] = findMatches(text, pattern);
      if (!match) continue;
      const { start, end } = match;
      const part = (from: number, to: number): string =>
        text.slice(Math.max(0, from), to).replace(/^\p{Cs}|\p{Cs}$/gu, '');
      return {
        step: step.id,
        before: (start > lead ? '…' : '') + part(start - lead, start),
        match: part(start, Math.min(end, start + longestMatch)),
        after: part(end, end + tail) + (end + tail < text.length ? '…' : ''),
      };
    }
  }
  return null;
}
