import type { Span } from '../spans/span.ts';
import { attributesOf, errorOf, idOf } from '../spans/span-fields.ts';
import { asText, type Fields, fieldsOf, nameOf, numberOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const tracesOf = (record: Fields): Fields[] =>
  Array.isArray(record.data) ? rowsOf(record.data) : [record];

/** The JSON that Jaeger's UI downloads and its query API returns. */
export const jaeger: SpanContainer = {
  name: 'jaeger',
  recognises: (record) =>
    tracesOf(record).some(({ spans }) => rowsOf(spans)[0]?.operationName !== undefined),
  readSpans: (record) =>
    tracesOf(record).flatMap((trace) =>
      rowsOf(trace.spans).map((span) => readSpan(span, fieldsOf(trace.processes))),
    ),
};

function readSpan(span: Fields, processes: Fields): Span {
  const attributes = attributesOf(span.tags);
  const references = rowsOf(span.references);
  const parent = references.find(({ refType }) => refType === 'CHILD_OF');
  const start = timeOf(span.startTime);
  const status = attributes.error === true ? 'error' : attributes['otel.status_code'];
  return {
    traceId: idOf(span.traceID, 16) ?? '',
    spanId: idOf(span.spanID, 8) ?? '',
    parentId: idOf(parent?.spanID ?? span.parentSpanID, 8),
    name: asText(span.operationName),
    start,
    end: start + numberOf(span.duration),
    service: nameOf(fieldsOf(span.process ?? processes[asText(span.processID)]).serviceName),
    attributes,
    events: rowsOf(span.logs).map((log) => {
      const fields = attributesOf(log.fields);
      return { name: nameOf(fields.event) ?? '', time: timeOf(log.timestamp), attributes: fields };
    }),
    error: errorOf(status, attributes['otel.status_description']),
    dropped: numberOf(attributes['otel.dropped_attributes_count']) || undefined,
  };
}
