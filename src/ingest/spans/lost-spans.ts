import type { Span } from './span.ts';

const IDS =
  /"trace_?id": ?"([\da-f]{32})",\s{0,40}"span_?id": ?"([\da-f]{16})"(?=,\s{0,40}"(?:parent|name|flags|trace_?state))/gi;

/** The spans that a damaged record names, so that their runs do not pass for whole. */
export function lostSpansIn(text: string): Span[] {
  return Array.from(text.matchAll(IDS), ([, traceId = '', spanId = '']) => ({
    traceId: traceId.toLowerCase(),
    spanId: spanId.toLowerCase(),
    name: '',
    start: 0,
    end: 0,
    attributes: {},
    isAddition: true,
    isLost: true,
  }));
}
