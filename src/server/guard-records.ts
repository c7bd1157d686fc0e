import { messageOf, StitchguardError } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import { JsonSplitter } from '../ingest/bytes/json-splitter.ts';
import { guardLog } from '../ingest/containers/guard-log.ts';
import type { Span } from '../ingest/spans/span.ts';
import { type Fields, fieldsOf } from '../ingest/values/fields.ts';

/** A record is stored as a span of its run, since both arrive in pieces and in any order. */
function asSpan(record: Fields): Span {
  if (!guardLog.recognises(record)) throw new StitchguardError("not a record of a guard's log");
  guardLog.open().add(record);
  const start = Date.parse(String(record.time)) || 0;
  return {
    traceId: String(record.run),
    spanId: '',
    name: '',
    start,
    end: start,
    attributes: record,
  };
}

/** A bad record loses nothing else. Its run shows a gap, since the records are numbered. */
export function decodeRecords(body: Uint8Array) {
  const splitter = new JsonSplitter();
  const spans: Span[] = [];
  let rejected = 0;
  let reason: string | undefined;
  for (const record of [...splitter.push(body), ...splitter.end()]) {
    try {
      if ('problem' in record) throw new StitchguardError(record.problem);
      spans.push(asSpan(fieldsOf(record.value)));
    } catch (error) {
      rejected++;
      reason ??= messageOf(error);
    }
  }
  if (reason !== undefined && spans.length === 0) throw new StitchguardError(reason);
  return { spans, rejected, reason };
}

/** A record, and what the ids of its steps end with where the run's id was used again. */
export interface RunRecord {
  fields: Fields;
  suffix: string;
}

const suffixOf = (use: number): string => (use === 0 ? '' : `#${use}`);

/** The run that the records of one id make. If the id was used again, later runs continue it. */
export function runOfRecords(spans: Span[]): { run: Run; records: RunRecord[] } | undefined {
  const reader = guardLog.open();
  const distinct = new Map(spans.map((span) => [JSON.stringify(span), span]));
  const sequenceOf = (span: Span): number => Number(span.attributes.sequence);
  const ordered = [...distinct.values()].sort(
    (a, b) => a.start - b.start || sequenceOf(a) - sequenceOf(b),
  );
  const runs: Run[] = [];
  const records = ordered.map(({ attributes: fields }) => {
    const before = runs.length;
    runs.push(...reader.add(fields));
    // A start may end the run before it. Any other record ends only its own.
    return { fields, suffix: suffixOf(fields.type === 'start' ? runs.length : before) };
  });
  runs.push(...reader.finish());
  const [first] = runs;
  if (!first) return undefined;
  const run = {
    ...first,
    source: undefined,
    steps: runs.flatMap(({ steps }, use) =>
      steps.map((step) =>
        use === 0
          ? step
          : { ...step, id: step.id + suffixOf(use), chunk: step.chunk + suffixOf(use) },
      ),
    ),
    gaps: runs.flatMap(({ gaps }) => gaps),
    modelCalls: runs.reduce((sum, run) => sum + run.modelCalls, 0),
    toolCalls: runs.reduce((sum, run) => sum + run.toolCalls, 0),
  };
  return { run, records };
}
