import type { Span } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { type Fields, fieldsOf, isFields, nameOf, rowsOf } from '../values/fields.ts';
import type { SpanContainer } from './container.ts';
import { readFlatSpan } from './span-list.ts';

const tracesOf = (record: Fields): Fields[] =>
  Array.isArray(record.traces) ? rowsOf(record.traces) : [record];

/** `Trace.to_json()` in schema 2 or 3, alone or in a list under `traces`. */
export const mlflow: SpanContainer = {
  name: 'mlflow',
  recognises(record) {
    const [first] = tracesOf(record);
    return isFields(first?.info) && Array.isArray(fieldsOf(first.data).spans);
  },
  readSpans: (record) => tracesOf(record).flatMap(readTrace),
};

function readTrace(trace: Fields): Span[] {
  const info = fieldsOf(trace.info);
  const metadata = fieldsOf(decodeValue(info.trace_metadata ?? info.request_metadata));
  const session = nameOf(metadata['mlflow.trace.session']);
  return rowsOf(fieldsOf(trace.data).spans).map((row) => {
    const traceId = nameOf(info.trace_id, info.request_id);
    const span = readFlatSpan(row, traceId);
    span.traceId = traceId ?? span.traceId;
    return session === undefined
      ? span
      : { ...span, attributes: { ...span.attributes, 'session.id': session } };
  });
}
