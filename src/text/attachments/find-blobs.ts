import { runFinder } from '../long-runs.ts';
import { textTerms } from '../vocabulary.ts';
import { kindOfBytes } from './media-kind.ts';
import type { Attachment } from './read-attachment.ts';

/** A file that stands in a text, in base64. */
export interface Blob extends Attachment {
  start: number;
  end: number;
  data: string;
}

const nextStretch = runFinder(/[\w+/\\-]/);
const runStart = /(?<![\w+/-])(?:[\w+/-]|\\{1,4}\/){32}/y;
const runEnd = /[^\w+/-]|$/g;
/** What serialisers write for the two signs of base64. */
const escapedSign = /\\{1,4}(?:\/|u002[bf])|%2[bf]/iy;
const lineBreak = /(?:\r?\n|(?:\\{1,4}r)?\\{1,4}n)[ \t]{0,16}(?=[\w+/=\\-])/y;
const padding = /(?:=|\\{1,4}u003d|%3d){0,2}/iy;
const dataUrlHead = /data:([^,\s"']{0,200});base64,$/i;
/** Keys, signatures and tokens are shorter. */
const leastDigits = { underFileKey: 128, anywhere: 4096 };

function lengthAt(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0].length ?? 0;
}

/** The digits from `start` on, over escapes and over lines of a fixed width. */
function readRun(text: string, start: number): { digits: string; end: number } {
  let [digits, end, lineStart, width] = ['', start, 0, 0];
  for (;;) {
    runEnd.lastIndex = end;
    const stop = runEnd.exec(text)?.index ?? text.length;
    digits += text.slice(end, stop);
    end = stop + lengthAt(escapedSign, text, stop);
    if (end > stop) {
      digits += /b/i.test(text[end - 1] ?? '') ? '+' : '/';
      continue;
    }
    width ||= digits.length;
    const isFullLine = width >= 60 && width <= 80 && digits.length - lineStart === width;
    if (isFullLine) end += lengthAt(lineBreak, text, stop);
    if (end === stop) return { digits, end: end + lengthAt(padding, text, end) };
    lineStart = digits.length;
  }
}

function looksRandom(digits: string): boolean {
  const sample = digits.slice(0, leastDigits.anywhere);
  return [/[g-z]/, /[G-Z]/, /\d/].every((digit) => digit.test(sample));
}

/**
 * The `data:` URLs and the runs of base64 that hold files, however deep in serialised text. A run
 * counts if it starts as a known format does, stands under a key for files, or is very long.
 */
export function findBlobs(text: string): Blob[] {
  const blobs: Blob[] = [];
  for (let from = 0; ; ) {
    const at = nextStretch(text, 32, from);
    if (at < 0) return blobs;
    runStart.lastIndex = at;
    from = at + 1;
    if (!runStart.test(text)) continue;
    // The `n` of an escaped line break is no digit.
    const start = at + Number(text[at - 1] === '\\' && text[at] !== '/');
    const { digits: data, end } = readRun(text, start);
    from = end;
    const before = text.slice(Math.max(0, start - 220), start);
    const head = before.endsWith(',') ? dataUrlHead.exec(before) : null;
    if (head) {
      const mediaType = head[1]?.replaceAll('\\', '');
      blobs.push({ start: start - head[0].length, end, data, mediaType });
      continue;
    }
    const isLong =
      data.length >= leastDigits.anywhere ||
      (data.length >= leastDigits.underFileKey && textTerms.fileKey.pattern.test(before));
    const isKnown = kindOfBytes(Buffer.from(data.slice(0, 88), 'base64')) !== undefined;
    if (isKnown || (isLong && looksRandom(data))) blobs.push({ start, end, data });
  }
}
