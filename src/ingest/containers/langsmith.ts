import type { Span } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, listOf, nameOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const isRun = (row: Fields | undefined): boolean =>
  row !== undefined &&
  ('run_type' in row || 'dotted_order' in row || (row.operation === 'patch' && 'id' in row));

const runsOf = (record: Fields): Fields[] =>
  isRun(record)
    ? [record]
    : [record.runs, record.items, record.traces, record.post, record.patch].flatMap(rowsOf);

/** Runs one by one, as a tree under `child_runs`, or as the SDK's posts and patches. */
export const langsmith: SpanContainer = {
  name: 'langsmith',
  recognises: (record) =>
    isRun(runsOf(record)[0]) || rowsOf(record.patch)[0]?.trace_id !== undefined,
  readSpans: (record) =>
    runsOf(record).flatMap((run) => readTree(run, undefined, nameOf(record.trace_id))),
};

/** As the spans that LangSmith's own SDK would send over OTLP. */
function readTree(
  run: Fields,
  parentId: string | undefined,
  inheritedTraceId: string | undefined,
): Span[] {
  const spanId = nameOf(run.id, run.run_id) ?? '';
  const ancestry = asText(run.dotted_order)
    .split('.')
    .map((segment) => segment.split('Z')[1]);
  const extra = fieldsOf(decodeValue(run.extra));
  const traceId = nameOf(run.trace_id, ancestry[0], inheritedTraceId) ?? spanId;
  const fields = {
    'langsmith.span.kind': run.run_type,
    'langsmith.metadata': extra.metadata ?? run.metadata ?? run.custom_metadata,
    'langsmith.tools': fieldsOf(extra.invocation_params).tools,
    'gen_ai.prompt': run.inputs,
    'gen_ai.completion': run.outputs,
  };
  const attributes: Fields = {};
  for (const [key, value] of Object.entries(fields)) {
    if (value !== undefined && value !== null) attributes[key] = value;
  }
  const span: Span = {
    traceId,
    spanId,
    parentId: nameOf(
      run.parent_run_id,
      ancestry.at(-2),
      listOf(run.parent_run_ids).at(-1),
      parentId,
    ),
    name: asText(run.name),
    start: timeOf(run.start_time),
    end: timeOf(run.end_time),
    attributes,
    error: nameOf(run.error),
    isAddition: run.operation === 'patch' || !run.run_type || undefined,
  };
  return [span, ...rowsOf(run.child_runs).flatMap((child) => readTree(child, spanId, traceId))];
}
