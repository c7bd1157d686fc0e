import type { Evidence } from '../../../src/core/report.ts';
import { argumentsOf, type Step } from '../../../src/core/step.ts';

export interface Range {
  start: number;
  end: number;
}

/** Weakest first: where ranges overlap, the later style wins. */
const styles = ['key', 'other', 'evidence', 'match', 'match current'] as const;

export interface Highlight extends Range {
  style: (typeof styles)[number];
}

export interface Piece extends Range {
  /** A `fold` stands for text that is left out. */
  style: Highlight['style'] | 'plain' | 'fold';
}

const context = 200;
const shortestFold = 120;
const longestWord = 24;

/** Where each argument's name and value lie in the text of a call. */
export function argumentRanges(
  step: Step,
): (Range & { path: string; value: string; key: Range })[] {
  let offset = 0;
  return (step.kind === 'tool-call' ? argumentsOf(step) : []).map(({ path, value }) => {
    const key = { start: offset, end: offset + (path ? path.length + 2 : 0) };
    offset = key.end + value.length + 1;
    return { path, value, key, start: key.end, end: offset - 1 };
  });
}

/** A quote's place in its step's text. Two arguments can share a path, as `a.b` and `{a: {b}}` do. */
export function rangeOf(evidence: Evidence, ranges: ReturnType<typeof argumentRanges>): Range {
  const { start, end, argument, quote } = evidence;
  const named = ranges.filter(({ path }) => path === argument);
  const holder = named.find(({ value }) => value.slice(start, end) === quote) ?? named[0];
  const offset = holder?.start ?? 0;
  return { start: offset + start, end: offset + end };
}

function windowsOf(length: number, highlights: Highlight[], opening: number): Range[] {
  const wanted = highlights
    .filter(({ style }) => style !== 'key')
    .map(({ start, end }) => ({ start: start - context, end: end + context }))
    .sort((a, b) => a.start - b.start);
  let last = { start: 0, end: opening };
  const windows = [last];
  for (const window of [...wanted, { start: length, end: length }]) {
    if (window.start - last.end < shortestFold) {
      last.end = Math.max(last.end, window.end);
    } else {
      last = window;
      windows.push(last);
    }
  }
  return windows;
}

/** Widens a range to whole words, where spaces are near. */
function inWholeWords(text: string, { start, end }: Range): Range {
  const before = /\s(\S*)$/.exec(text.slice(Math.max(0, start - longestWord), Math.max(0, start)));
  const after = /^(\S*)\s/.exec(text.slice(end, end + longestWord));
  return { start: start - (before?.[1]?.length ?? 0), end: end + (after?.[1]?.length ?? 0) };
}

/** Cuts a text into pieces of one style each. Its opening and all that is highlighted stay; the rest folds. */
export function excerpt(options: {
  text: string;
  highlights: Highlight[];
  opening: number;
}): Piece[] {
  const { text, highlights, opening } = options;
  const changes: { at: number; style: Piece['style']; by: number }[] = [];
  const splitsPair = (at: number) => at > 0 && (text.codePointAt(at - 1) ?? 0) > 0xffff;
  const add = ({ start, end }: Range, style: Piece['style']) => {
    const place = (at: number) => Math.max(0, Math.min(text.length, splitsPair(at) ? at + 1 : at));
    changes.push({ at: place(start), style, by: 1 }, { at: place(end), style, by: -1 });
  };
  for (const window of windowsOf(text.length, highlights, opening)) {
    add(window.end > window.start ? inWholeWords(text, window) : window, 'plain');
  }
  for (const highlight of highlights) add(highlight, highlight.style);
  changes.sort((a, b) => a.at - b.at);

  const depths = new Map<Piece['style'], number>();
  const pieces: Piece[] = [];
  let start = 0;
  for (const { at, style, by } of changes) {
    if (at > start) {
      const shown = styles.findLast((candidate) => depths.get(candidate)) ?? 'plain';
      const current = depths.get('plain') ? shown : 'fold';
      const previous = pieces.at(-1);
      if (previous?.style === current) previous.end = at;
      else pieces.push({ start, end: at, style: current });
      start = at;
    }
    depths.set(style, (depths.get(style) ?? 0) + by);
  }
  return pieces;
}
