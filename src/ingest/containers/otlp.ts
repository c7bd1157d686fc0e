import { createHash } from 'node:crypto';
import type { Span } from '../spans/span.ts';
import { attributesOf, errorOf, idOf, unwrap } from '../spans/span-fields.ts';
import { type Fields, fieldsOf, nameOf, numberOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const resourcesOf = (request: Fields) =>
  request.resourceSpans ??
  request.resource_spans ??
  request.batches ??
  request.resourceLogs ??
  request.resource_logs;

/** Tempo and Jaeger's newer APIs wrap the request once more. */
const requestOf = (record: Fields): Fields =>
  resourcesOf(record) === undefined ? fieldsOf(record.trace ?? record.result) : record;

/** An OTLP export request of traces or logs, as the collector's file exporter and Tempo write it too. */
export const otlp: SpanContainer = {
  name: 'otlp',
  recognises: (record) => Array.isArray(resourcesOf(requestOf(record))),
  readSpans: (record) => readOtlpRequest(requestOf(record)),
};

export function readOtlpRequest(request: Fields): Span[] {
  const spans: Span[] = [];
  for (const resource of rowsOf(resourcesOf(request))) {
    const scopes =
      resource.scopeSpans ?? resource.scope_spans ?? resource.instrumentationLibrarySpans;
    const service = nameOf(attributesOf(fieldsOf(resource.resource).attributes)['service.name']);
    for (const scope of rowsOf(scopes)) {
      for (const span of rowsOf(scope.spans)) spans.push(readSpan(span, service));
    }
    for (const scope of rowsOf(resource.scopeLogs ?? resource.scope_logs)) {
      for (const log of rowsOf(scope.logRecords ?? scope.log_records)) spans.push(...readLog(log));
    }
  }
  return spans;
}

function readSpan(span: Fields, service: string | undefined): Span {
  const status = fieldsOf(span.status);
  return {
    traceId: idOf(span.traceId ?? span.trace_id, 16) ?? '',
    spanId: idOf(span.spanId ?? span.span_id, 8) ?? '',
    parentId: idOf(span.parentSpanId ?? span.parent_span_id, 8),
    name: nameOf(span.name) ?? '',
    start: timeOf(span.startTimeUnixNano ?? span.start_time_unix_nano),
    end: timeOf(span.endTimeUnixNano ?? span.end_time_unix_nano),
    service,
    attributes: attributesOf(span.attributes),
    events: rowsOf(span.events).map((event) => ({
      name: nameOf(event.name) ?? '',
      time: timeOf(event.timeUnixNano ?? event.time_unix_nano),
      attributes: attributesOf(event.attributes),
    })),
    error: errorOf(status.code, status.message),
    dropped: numberOf(span.droppedAttributesCount ?? span.dropped_attributes_count) || undefined,
  };
}

/** A GenAI log record, as an event to add to its span. Other logs are none of our business. */
export function readLog(log: Fields): Span[] {
  const attributes = attributesOf(log.attributes);
  const name = nameOf(log.eventName, log.event_name, attributes['event.name']);
  if (!name?.startsWith('gen_ai.')) return [];
  const time =
    timeOf(log.timeUnixNano ?? log.time_unix_nano) ||
    timeOf(log.observedTimeUnixNano ?? log.observed_time_unix_nano);
  const body = unwrap(log.body);
  const digest = (): string => createHash('sha256').update(JSON.stringify(log)).digest('hex');
  return [
    {
      traceId: idOf(log.traceId ?? log.trace_id, 16) ?? digest().slice(0, 32),
      spanId: idOf(log.spanId ?? log.span_id, 8) ?? digest().slice(0, 16),
      name: '',
      start: time,
      end: time,
      attributes: {},
      events: [{ name, time, attributes: body === null ? attributes : { ...attributes, body } }],
      isAddition: true,
    },
  ];
}
