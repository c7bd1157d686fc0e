import type { DecodedSpan } from './decoded-span.ts';
import { wordsAround } from './words-around.ts';

/** What is decoded as one: a segment or a parameter of a link, or all up to the next space. */
const units = {
  part: { mark: /%[\da-f]{2}|\+(?<=\w.)\w/gi, inWord: /[^\s"'<>&?=/()]/ },
  word: { mark: /%[\da-f]{2}/gi, inWord: /[^\s"<>]/ },
};

/** Unlike `decodeURIComponent`, it passes over a stray `%`. */
export function percentDecoded(text: string): string {
  // A long run is taken in parts, each of which ends with a whole character.
  return text.replace(/(?:%[\da-f]{2}){1,3000}(?:%[89ab][\da-f]){0,3}/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
}

export function percentSpans(text: string, unit: keyof typeof units = 'part'): DecodedSpan[] {
  if (!text.includes('%') && (unit === 'word' || !text.includes('+'))) return [];
  const { mark, inWord } = units[unit];
  return wordsAround(text, mark, inWord).map(({ start, end }) => {
    const decoded = percentDecoded(text.slice(start, end).replaceAll('+', ' '));
    return { encoding: 'URL-encoded', start, end, text: decoded };
  });
}
