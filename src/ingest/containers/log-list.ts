import type { SpanContainer } from './container.ts';
import { readLog } from './otlp.ts';

/** Log records as Python's console exporter prints them, alone or among its spans. */
export const logList: SpanContainer = {
  name: 'span-list',
  recognises: (record) => 'severity_number' in record && 'body' in record && 'span_id' in record,
  readSpans: (record) =>
    readLog({ ...record, timeUnixNano: record.timestamp ?? record.observed_timestamp ?? null }),
};
