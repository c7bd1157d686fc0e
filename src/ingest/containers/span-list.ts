import type { Span } from '../spans/span.ts';
import { attributesOf, errorOf, idOf } from '../spans/span-fields.ts';
import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  nameOf,
  numberOf,
  rowsOf,
  setField,
  type Value,
} from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const contextOf = (span: Fields): Fields =>
  fieldsOf(span.context ?? span.spanContext ?? span._spanContext);

function spanIdOf(span: Fields): Value {
  const context = contextOf(span);
  const own =
    context.span_id ?? context.spanId ?? span.span_id ?? span.spanId ?? span['context.span_id'];
  return own ?? (span.traceId !== undefined && 'attributes' in span ? span.id : undefined);
}

const spansOf = (record: Fields): Fields[] =>
  spanIdOf(record) === undefined ? rowsOf(record.spans ?? record.data ?? record.rows) : [record];

/**
 * Spans as an SDK holds them: Python's console exporter and `to_json`, JavaScript span objects,
 * any-agent's traces, and Phoenix's and Logfire's rows. Bare, or in a list under `spans`, `data` or
 * `rows`.
 */
export const spanList: SpanContainer = {
  name: 'span-list',
  recognises(record) {
    const [first] = spansOf(record);
    return (
      first !== undefined &&
      spanIdOf(first) !== undefined &&
      ('name' in first || 'span_name' in first)
    );
  },
  readSpans: (record) => spansOf(record).map((span) => readFlatSpan(span)),
};

export function readFlatSpan(span: Fields, fallbackTraceId?: string): Span {
  const context = contextOf(span);
  const parent = fieldsOf(span.parent ?? span.parentSpanContext);
  const status = fieldsOf(span.status);
  // any-agent writes ids as integers, and is the one that gives the parent a context of its own.
  const radix = isFields(context.trace_flags) || typeof context.span_id === 'number' ? 10 : 16;
  const traceId =
    context.trace_id ??
    context.traceId ??
    span.trace_id ??
    span.traceId ??
    span['context.trace_id'];
  const parentId =
    parent.span_id ??
    parent.spanId ??
    span.parent_span_id ??
    span.parentSpanId ??
    span.parent_id ??
    span.parentId;
  const start = timeOf(
    span.start_time ??
      span.startTime ??
      span.start_time_unix_nano ??
      span.startTimeUnixNano ??
      span.start_timestamp ??
      span.timestamp,
  );
  const end = timeOf(
    span.end_time ??
      span.endTime ??
      span.end_time_unix_nano ??
      span.endTimeUnixNano ??
      span.end_timestamp,
  );
  return {
    traceId: idOf(traceId, 16, radix) ?? fallbackTraceId ?? '',
    spanId: idOf(spanIdOf(span), 8, radix) ?? '',
    parentId: idOf(parentId, 8, radix),
    name: asText(span.name ?? span.span_name),
    start,
    end: end || start + numberOf(span.duration),
    service: nameOf(attributesOf(fieldsOf(span.resource).attributes)['service.name']),
    attributes: flatAttributesOf(span),
    events: rowsOf(decodeValue(span.events ?? span.span_events ?? span.otel_events)).map(
      (event) => ({
        name: nameOf(event.name, event.event_name) ?? '',
        time: timeOf(event.timestamp ?? event.time ?? event.time_unix_nano ?? event.timeUnixNano),
        attributes: attributesOf(event.attributes),
      }),
    ),
    error: errorOf(
      status.code ?? status.status_code ?? span.status_code ?? span.otel_status_code,
      status.message ?? status.description ?? span.status_message ?? span.otel_status_message,
    ),
    dropped:
      numberOf(
        span.droppedAttributesCount ?? span.dropped_attributes_count ?? span.dropped_attributes,
      ) || undefined,
  };
}

/** Phoenix nests attributes, gives them a column each, and keeps the kind beside them. */
function flatAttributesOf(span: Fields): Fields {
  const attributes = attributesOf(span.attributes);
  if (typeof span.span_kind !== 'string') return attributes;
  const flat: Fields = { 'openinference.span.kind': span.span_kind };
  const add = (key: string, value: Value): void => {
    const isLeaf =
      typeof value !== 'object' || /(?:^metadata|\.value|\.json_schema|\.arguments)$/.test(key);
    if (value === null || value === undefined) return;
    if (isLeaf) setField(flat, key, value);
    else for (const [inner, item] of Object.entries(value)) add(`${key}.${inner}`, item);
  };
  for (const [key, value] of Object.entries(attributes)) add(key, value);
  for (const [key, value] of Object.entries(span)) {
    if (!key.startsWith('attributes.')) continue;
    // In CSV, a list is the text that Python prints for it.
    const isList = /(?:messages|documents|\.tools)$/.test(key);
    add(key.slice('attributes.'.length), isList ? decodeValue(value) : value);
  }
  return flat;
}
