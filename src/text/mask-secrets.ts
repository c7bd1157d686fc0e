import { encodedSpans } from './encoded-spans.ts';
import { findSecrets } from './find-secrets.ts';

/** Stars out each stretch, keeping the length. A long one keeps four characters to know it by. */
export function maskSpans(text: string, spans: { start: number; end: number }[]): string {
  let masked = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(masked.length, end - start >= 20 ? start + 4 : start);
    masked += text.slice(masked.length, from) + text.slice(from, end).replace(/[^\n]/g, '*');
  }
  return masked + text.slice(masked.length);
}

/** The text with its secrets starred out, encoded ones too. Every other character keeps its place. */
export function maskSecrets(text: string): string {
  const encoded = encodedSpans(text).filter((span) => findSecrets(span.text).length > 0);
  return maskSpans(text, [...findSecrets(text), ...encoded]);
}
