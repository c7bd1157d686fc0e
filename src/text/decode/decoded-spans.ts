import { rememberingTexts } from '../remember.ts';
import { base64Spans } from './base64.ts';
import type { DecodedSpan } from './decoded-span.ts';
import { escapedSpans } from './escapes.ts';
import { hexSpans } from './hex.ts';
import { percentSpans } from './percent.ts';

const maxLayers = 3;

function spansOf(text: string, layers: number): DecodedSpan[] {
  if (layers === 0) return [];
  const outer = [
    ...percentSpans(text),
    ...base64Spans(text),
    ...hexSpans(text),
    ...escapedSpans(text),
  ];
  return outer.flatMap((span) => [
    span,
    ...spansOf(span.text, layers - 1).map((inner) => ({
      ...inner,
      start: span.start,
      end: span.end,
    })),
  ]);
}

/**
 * The parts of a text that decode to other text, up to three layers deep. Spans may overlap, and an
 * inner layer has the place of the outermost.
 */
export const decodedSpans = rememberingTexts((text): readonly DecodedSpan[] =>
  spansOf(text, maxLayers),
);
