import type { DecodedSpan } from './decoded-span.ts';
import { textOfBytes } from './text-of-bytes.ts';

const firstBytes = /(?:[\da-fA-F]{2}(?:[ :]|, ?| ?0x|, ?0x)?){6}/g;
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
  firstBytes.lastIndex = 0;
  for (let match = firstBytes.exec(text); match; match = firstBytes.exec(text)) {
    const { bytes, end } = readBytes(text, match.index);
    firstBytes.lastIndex = Math.max(end, firstBytes.lastIndex);
    const whole = textOfBytes(bytes);
    if (whole) spans.push({ encoding: 'hex', start: match.index, end, text: whole });
    else if (bytes.length > 6) {
      // The end of the word before, or the start of the next, may look like a byte.
      for (const { 0: run, index } of text.slice(match.index, end).matchAll(/[\da-f]{12,}/gi)) {
        const start = match.index + index;
        const decoded = textOfBytes(Buffer.from(run, 'hex'));
        if (decoded) spans.push({ encoding: 'hex', start, end: start + run.length, text: decoded });
      }
    }
  }
  return spans;
}
