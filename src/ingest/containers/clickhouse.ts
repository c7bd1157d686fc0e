import type { Span } from '../spans/span.ts';
import { attributesOf, errorOf, idOf } from '../spans/span-fields.ts';
import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  isFields,
  listOf,
  nameOf,
  numberOf,
  rowsOf,
  type Value,
} from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const isRow = (value: Value): boolean =>
  isFields(value) && 'SpanId' in value && 'SpanName' in value;

/** A row, or lists of rows under any keys: `data` in ClickHouse's own JSON, or one list a session. */
function tableOf(record: Fields): Fields[] {
  if (isRow(record)) return [record];
  return Object.values(record).flatMap((rows) => (isRow(listOf(rows)[0]) ? rowsOf(rows) : []));
}

/** Rows of the table that the collector's ClickHouse exporter fills. */
export const clickhouse: SpanContainer = {
  name: 'clickhouse',
  recognises: (record) => tableOf(record).length > 0,
  readSpans: (record) => tableOf(record).map(readRow),
};

function readRow(row: Fields): Span {
  const start = timeOf(row.Timestamp);
  const column = (name: string) =>
    listOf(
      decodeValue(row[`Events.${name}`] ?? row[`Events${name}`]) ??
        rowsOf(decodeValue(row.Events)).map((event) => event[name] ?? null),
    );
  const [times, attributes] = [column('Timestamp'), column('Attributes')];
  return {
    traceId: idOf(row.TraceId, 16) ?? '',
    spanId: idOf(row.SpanId, 8) ?? '',
    parentId: idOf(row.ParentSpanId, 8),
    name: asText(row.SpanName),
    start,
    end: start + Math.floor(numberOf(row.Duration) / 1e3),
    service: nameOf(row.ServiceName),
    attributes: attributesOf(row.SpanAttributes),
    events: column('Name').map((name, index) => ({
      name: asText(name),
      time: timeOf(times[index]) || start,
      attributes: attributesOf(attributes[index]),
    })),
    error: errorOf(row.StatusCode, row.StatusMessage),
  };
}
