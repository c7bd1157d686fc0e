import { setField } from '../values/fields.ts';
import type { Span, SpanEvent } from './span.ts';

/** One span for each id, whatever the order: copies are dropped, and log records and updates folded in. */
export function mergeSpans(spans: Iterable<Span>): Span[] {
  const copies = new Map<string, Span[]>();
  for (const span of spans) {
    const key = `${span.traceId}/${span.spanId}`;
    const known = copies.get(key);
    if (known) known.push(span);
    else copies.set(key, [span]);
  }
  return [...copies.values()].flatMap(merge);
}

function merge(copies: Span[]): Span[] {
  if (copies.length === 1) return copies;
  const whole = copies.filter(({ isLost }) => !isLost);
  const byText = new Map(
    (whole.length > 0 ? whole : copies).map((span) => [JSON.stringify(span), span]),
  );
  const [first, ...later] = [...byText]
    .sort(
      ([textA, a], [textB, b]) =>
        Number(a.isAddition ?? 0) - Number(b.isAddition ?? 0) ||
        a.end - b.end ||
        (a.isAddition ? 0 : textA.length - textB.length),
    )
    .map(([, span]) => span);
  if (!first) return [];
  const events = new Map<string, SpanEvent>();
  const merged = { ...first, attributes: {} };
  for (const span of [first, ...later]) {
    merged.name ||= span.name;
    merged.parentId ??= span.parentId;
    merged.start ||= span.start;
    merged.end = Math.max(merged.end, span.end);
    merged.error ??= span.error;
    for (const [key, value] of Object.entries(span.attributes))
      setField(merged.attributes, key, value);
    for (const event of span.events ?? []) events.set(JSON.stringify(event), event);
  }
  return [{ ...merged, events: [...events.values()] }];
}
