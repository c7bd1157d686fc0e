import { runFinder } from '../long-runs.ts';
import type { DecodedSpan } from './decoded-span.ts';
import { textOfBytes } from './text-of-bytes.ts';

const nextStretch = runFinder(/[\da-fA-Fx :,]/);
const firstBytes = /(?:[\da-fA-F]{2}(?:[ :]|, ?| ?0x|, ?0x)?){6}/y;
const nextByte = /(?:[ :\n]|, ?)?(?:0x)?([\da-fA-F]{2})/y;

function readBytes(text: string, start: number): { bytes: Buffer; end: number } {
  const bytes: number[] = [];
  let end = start;
  nextByte.lastIndex = start;
  for (let byte = nextByte.exec(text); byte; byte = nextByte.exec(text)) {
    bytes.push(Number.parseInt(byte[1] ?? '', 16));
    end = nextByte.lastIndex;
  }
  return { bytes: Buffer.from(bytes), end };
}

/** Runs of six bytes or more, written plainly, spaced out or as `0x41, 0x42`. */
export function hexSpans(text: string): DecodedSpan[] {
  const spans: DecodedSpan[] = [];
  for (let at = nextStretch(text, 12), next = 0; at >= 0; at = nextStretch(text, 12, next)) {
    // A line's indent is no byte.
    while (text[at] === ' ') at++;
    firstBytes.lastIndex = at;
    next = at + 1;
    if (!firstBytes.test(text)) continue;
    const { bytes, end } = readBytes(text, at);
    next = Math.max(end, firstBytes.lastIndex);
    const whole = textOfBytes(bytes);
    if (whole) spans.push({ encoding: 'hex', start: at, end, text: whole });
    else if (bytes.length > 6) {
      // The end of the word before, or the start of the next, may look like a byte.
      for (const { 0: run, index } of text.slice(at, end).matchAll(/[\da-f]{12,}/gi)) {
        const start = at + index;
        const decoded = textOfBytes(Buffer.from(run, 'hex'));
        if (decoded) spans.push({ encoding: 'hex', start, end: start + run.length, text: decoded });
      }
    }
  }
  return spans;
}
