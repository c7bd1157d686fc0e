import { matchesOf } from './matches-of.ts';

/** A stretch of text, and what it says once decoded. */
export interface EncodedSpan {
  encoding: 'URL-encoded' | 'base64' | 'hex';
  start: number;
  end: number;
  text: string;
}

const maxLayers = 3;
const linkPart = /[^\s"'<>&?=/()]+/g;
const base64Run = /[\w+/-]{12,}={0,2}/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters mark binary data
const binary = /[\0-\x08\x0e-\x1f\ufffd]/;

function percentDecoded(text: string): string {
  return text
    .replaceAll('+', ' ')
    .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

function decodedRun(run: string, start: number): EncodedSpan[] {
  if (run.length < 12) return [];
  const encoding = /^[\da-f]+$/i.test(run) ? 'hex' : 'base64';
  if (encoding === 'base64' && !/.[A-Z]/.test(run)) return [];
  const text = Buffer.from(run, encoding).toString();
  return binary.test(text) ? [] : [{ encoding, start, end: start + run.length, text }];
}

function oneLayer(text: string): EncodedSpan[] {
  const spans: EncodedSpan[] = [];
  if (/%[\da-f]{2}|\w\+\w/i.test(text)) {
    for (const { 0: part, index: start } of text.matchAll(linkPart)) {
      if (!/%[\da-f]{2}|\w\+\w/i.test(part)) continue;
      const end = start + part.length;
      spans.push({ encoding: 'URL-encoded', start, end, text: percentDecoded(part) });
    }
  }
  for (const { 0: run, index } of matchesOf(text, base64Run)) {
    const whole = decodedRun(run, index);
    spans.push(...whole);
    if (whole.length > 0 || !run.includes('/')) continue;
    // A slash is a base64 digit, but also ends a part of a path.
    for (const part of run.matchAll(/[^/]+/g))
      spans.push(...decodedRun(part[0], index + part.index));
  }
  return spans;
}

/** The URL-encoded, base64 and hex parts that decode to text. An inner layer has its outer place. */
export function encodedSpans(text: string, layers = maxLayers): EncodedSpan[] {
  if (layers === 0) return [];
  return oneLayer(text).flatMap((span) => [
    span,
    ...encodedSpans(span.text, layers - 1).map((inner) => ({
      ...inner,
      start: span.start,
      end: span.end,
    })),
  ]);
}
