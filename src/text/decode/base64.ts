import { runFinder } from '../long-runs.ts';
import { matchesOf } from '../matches-of.ts';
import { rememberingNames } from '../remember.ts';
import type { DecodedSpan } from './decoded-span.ts';
import { textOfBytes } from './text-of-bytes.ts';

type Line = { start: number; end: number };

const minLength = 12;
const nextRun = runFinder(/[\w+/-]/);
const runEnd = /[\w+/-]*/y;
const lineBreak = /(?:\r?\n|(?:\\r)?\\n)[ \t]{0,16}(?=[\w+/=-])/y;
const probeLength = 64;

/** Most long words are identifiers and paths, which lack the capitals of base64. */
function hasCapitals(digits: string): boolean {
  return (digits.length < 20 ? /.[A-Z]/ : /[A-Z].{0,8}[A-Z].{0,8}[A-Z]/).test(digits);
}

function endOfRun(text: string, from: number): number {
  runEnd.lastIndex = from;
  runEnd.test(text);
  return runEnd.lastIndex;
}

/** Mail wraps base64 at a fixed width. */
function linesFrom(text: string, start: number): Line[] {
  let line = { start, end: endOfRun(text, start) };
  const lines = [line];
  const width = line.end - start;
  while (width >= 60 && width <= 80 && line.end - line.start === width) {
    lineBreak.lastIndex = line.end;
    if (!lineBreak.test(text)) break;
    line = { start: lineBreak.lastIndex, end: endOfRun(text, lineBreak.lastIndex) };
    lines.push(line);
  }
  return lines;
}

// The same identifiers come up again and again.
const decodeProbe = rememberingNames((probe) => textOfBytes(Buffer.from(probe, 'base64')) ?? '');

function decode(digits: string): string | undefined {
  const probe = digits.slice(0, probeLength);
  if (probe.length < minLength || !hasCapitals(probe)) return undefined;
  const head = decodeProbe(probe);
  return head && probe !== digits ? textOfBytes(Buffer.from(digits, 'base64')) : head;
}

function spanOf(text: string, { start, end }: Line, decoded: string): DecodedSpan {
  const padding = /^=*/.exec(text.slice(end, end + 2))?.[0].length ?? 0;
  return { encoding: 'base64', start, end: end + padding, text: decoded };
}

/** The block may follow a path, and the line after its last may be ordinary text. */
function decodeBlock(text: string, start: number, lines: Line[]): DecodedSpan | undefined {
  const afterPath = matchesOf(text.slice(start, start + 60), /[/_-]/g).slice(0, 6);
  const skips = [0, ...afterPath.map(({ index }) => index + 1)];
  for (const kept of lines.length > 1 ? [lines, lines.slice(0, -1)] : [lines]) {
    const digits = kept.map((line) => text.slice(line.start, line.end)).join('');
    for (const skip of skips) {
      const decoded = decode(digits.slice(skip));
      const end = kept.at(-1)?.end ?? start;
      if (decoded) return spanOf(text, { start: start + skip, end }, decoded);
    }
  }
  return undefined;
}

/** A slash is a base64 digit, but also ends a segment of a path. */
function decodeSegments(text: string, { start, end }: Line): DecodedSpan[] {
  const run = text.slice(start, end);
  if (!run.includes('/')) return [];
  return matchesOf(run, /[^/]+/g).flatMap(({ 0: digits, index }) => {
    const decoded = decode(digits);
    const segment = { start: start + index, end: start + index + digits.length };
    return decoded ? [spanOf(text, segment, decoded)] : [];
  });
}

/** Base64 and base64url of at least `shortest` digits, on one line or wrapped. */
export function base64Spans(text: string, shortest = minLength): DecodedSpan[] {
  const spans: DecodedSpan[] = [];
  for (let at = nextRun(text, shortest); at >= 0; ) {
    // The letter of an escape such as `\n` is no digit.
    const start = at + (text[at - 1] === '\\' ? 1 : 0);
    const lines = linesFrom(text, start);
    const end = lines.at(-1)?.end ?? text.length;
    at = nextRun(text, shortest, end);
    if (end - start < shortest || !/[A-Z]/.test(text.slice(start + 1, end))) continue;
    const block = decodeBlock(text, start, lines);
    const before = { start, end: block?.start ?? end };
    for (const segment of lines.length === 1 ? decodeSegments(text, before) : [])
      spans.push(segment);
    if (block) spans.push(block);
  }
  return spans;
}
