import type { Span } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, nameOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const isObservation = (row: Fields | undefined): boolean =>
  typeof row?.type === 'string' &&
  (row.traceId ?? row.trace_id) !== undefined &&
  (row.startTime ?? row.start_time) !== undefined &&
  row.id !== undefined;

const traceOf = (record: Fields): Fields => fieldsOf(record.trace ?? record);
const observationsOf = (record: Fields): Fields[] =>
  rowsOf(record.observations ?? traceOf(record).observations);
const itemsOf = (record: Fields): Fields[] =>
  Array.isArray(record.data) ? rowsOf(record.data) : [record];

/** A trace with its observations, bare observations, or a page of either. */
export const langfuse: SpanContainer = {
  name: 'langfuse',
  recognises: (record) =>
    itemsOf(record).some((item) => isObservation(item) || isObservation(observationsOf(item)[0])),
  readSpans: (record) =>
    itemsOf(record).flatMap((item) =>
      isObservation(item)
        ? [readObservation(item, {})]
        : observationsOf(item).map((row) => readObservation(row, traceOf(item))),
    ),
};

/** Metadata may be flattened, to keys such as `attributes.gen_ai.agent.name`. */
function flattenedAttributes(metadata: Fields): Fields {
  const prefix = 'attributes.';
  const entries = Object.entries(metadata).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
}

/** As the span that Langfuse's own SDK would send over OTLP, with any original attributes restored. */
function readObservation(row: Fields, trace: Fields): Span {
  const { attributes, resourceAttributes: _, ...metadata } = fieldsOf(decodeValue(row.metadata));
  return {
    traceId: nameOf(row.traceId, row.trace_id, trace.id) ?? '',
    spanId: nameOf(row.id) ?? '',
    parentId: nameOf(row.parentObservationId, row.parent_observation_id),
    name: asText(row.name),
    start: timeOf(row.startTime ?? row.start_time),
    end: timeOf(row.endTime ?? row.end_time),
    attributes: {
      'session.id':
        nameOf(row.sessionId, row.session_id, trace.sessionId, trace.session_id) ?? null,
      ...fieldsOf(decodeValue(attributes)),
      ...flattenedAttributes(metadata),
      'langfuse.observation.type': asText(row.type),
      'langfuse.observation.input': row.input ?? null,
      'langfuse.observation.output': row.output ?? null,
      'langfuse.observation.metadata': metadata,
      'langfuse.observation.tools': row.toolDefinitions ?? row.tool_definitions ?? null,
    },
    error: row.level === 'ERROR' ? asText(row.statusMessage ?? row.status_message) : undefined,
  };
}
