import { Masker } from './secrets/masker.ts';
import { type Span, starOut } from './secrets/span.ts';

/** Stars out each stretch, keeping the length. A long one keeps four characters to know it by. */
export function maskSpans(text: string, spans: Span[]): string {
  return starOut(
    text,
    spans.map(({ start, end }) => ({ start: end - start >= 20 ? start + 4 : start, end })),
  );
}

/** Masks a text that belongs to no run, such as an error's message. A run has its `Masker`. */
export function maskSecrets(text: string): string {
  const step = { kind: 'output', id: '', agent: '', chunk: '', text } as const;
  return new Masker([step]).textOf(step);
}
