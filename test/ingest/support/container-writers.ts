import * as shapes from './message-shapes.ts';
import { framed, nanos, otlpRequest, otlpSpan, pair, protobuf, zstd } from './otlp-writer.ts';
import { jsonLines } from './read.ts';
import { story } from './story.ts';
import { spansIn, type TestSpan, type VocabularyName } from './vocabulary-writers.ts';

const json = JSON.stringify;
const iso = (ms: number): string => new Date(ms).toISOString();
const base64 = (hex?: string) => hex && Buffer.from(hex, 'hex').toString('base64');
/** Takes the quotes off the integers marked with `#`, which JavaScript cannot hold. */
const withBareIntegers = (value: unknown): string => json(value).replace(/"#(\d+)"/g, '$1');
const parsed = (value: unknown): unknown =>
  typeof value === 'string' ? JSON.parse(value) : undefined;

/** Every cell is quoted, and an object is its JSON. */
function csv(rows: object[]): string {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: unknown = null) =>
    `"${(typeof value === 'string' ? value : value === null ? '' : json(value)).replaceAll('"', '""')}"`;
  const table = [names, ...rows.map((row) => names.map((name) => Reflect.get(row, name)))];
  return table.map((cells) => `${cells.map(cell).join()}\r\n`).join('');
}

const observation = (span: TestSpan) => ({
  id: span.spanId,
  traceId: span.traceId,
  parentObservationId: span.parentId ?? null,
  name: span.name,
  startTime: iso(span.start),
  endTime: iso(span.end),
  type: String(span.attributes['langfuse.observation.type'] ?? 'span').toUpperCase(),
  input: span.attributes['langfuse.observation.input'],
  output: span.attributes['langfuse.observation.output'],
  metadata:
    'langfuse.observation.type' in span.attributes ? {} : json({ attributes: span.attributes }),
});

const langsmithRun = ({ attributes: at, ...span }: TestSpan) => ({
  id: span.spanId,
  trace_id: span.traceId,
  parent_run_id: span.parentId ?? null,
  name: span.name,
  run_type: at['langsmith.span.kind'],
  start_time: iso(span.start).slice(0, -1),
  end_time: iso(span.end).slice(0, -1),
  inputs: parsed(at['gen_ai.prompt']),
  outputs: parsed(at['gen_ai.completion']),
  extra: {
    metadata: {
      lc_agent_name: at['langsmith.metadata.lc_agent_name'],
      langgraph_checkpoint_ns: at['langsmith.metadata.langgraph_checkpoint_ns'],
    },
  },
});

const agentsSpanData = story.map((operation) => {
  if (operation.kind === 'agent') return { type: 'agent', name: operation.agent };
  if (operation.kind === 'tool')
    return {
      type: 'function',
      name: operation.call.tool,
      input: json(operation.call.args),
      output: operation.result,
    };
  return {
    type: 'generation',
    input: operation.input.map(shapes.openAi),
    output: [shapes.openAi(operation.output)],
  };
});

interface ContainerWriter {
  format: string;
  vocabulary?: VocabularyName;
  write(spans: TestSpan[]): string | Buffer;
}

export const containerWriters: Record<string, ContainerWriter> = {
  'OTLP JSON': { format: 'otlp', write: (spans) => json(otlpRequest(spans), null, 2) },
  'OTLP JSON, a list of requests with base64 ids': {
    format: 'otlp',
    write: (spans) =>
      json(
        spans.map((span) => ({
          resourceSpans: [{ scopeSpans: [{ spans: [otlpSpan(span, base64)] }] }],
        })),
      ),
  },
  'OTLP protobuf': { format: 'otlp', write: protobuf },
  'collector, JSON lines': {
    format: 'otlp',
    write: (spans) => jsonLines(spans.map((span) => otlpRequest([span]))),
  },
  'collector, protobuf records': {
    format: 'otlp',
    write: (spans) => Buffer.concat(spans.map((span) => framed(protobuf([span])))),
  },
  'collector, zstd records': {
    format: 'otlp',
    write: (spans) =>
      Buffer.concat(spans.map((span) => framed(zstd(Buffer.from(json(otlpRequest([span]))))))),
  },
  'collector, a zstd file': {
    format: 'otlp',
    write: (spans) =>
      Buffer.concat(spans.map((span) => zstd(Buffer.from(jsonLines([otlpRequest([span])]))))),
  },
  Tempo: {
    format: 'otlp',
    write: (spans) =>
      json({
        batches: [
          { instrumentationLibrarySpans: [{ spans: spans.map((span) => otlpSpan(span)) }] },
        ],
      }),
  },
  Jaeger: {
    format: 'jaeger',
    write: (spans) =>
      json({
        data: [
          {
            spans: spans.map((span) => ({
              traceID: span.traceId,
              spanID: span.spanId,
              operationName: span.name,
              references: span.parentId ? [{ refType: 'CHILD_OF', spanID: span.parentId }] : [],
              startTime: span.start * 1000,
              duration: (span.end - span.start) * 1000,
              tags: Object.entries(span.attributes).map(([key, value]) => ({
                key,
                type: 'string',
                value,
              })),
            })),
          },
        ],
      }),
  },
  ClickHouse: {
    format: 'clickhouse',
    write: (spans) =>
      jsonLines(
        spans.map((span) => ({
          Timestamp: iso(span.start).replace('T', ' ').replace('Z', '000000'),
          TraceId: span.traceId,
          SpanId: span.spanId,
          ParentSpanId: span.parentId ?? '',
          SpanName: span.name,
          SpanAttributes: span.attributes,
          Duration: nanos(span.end - span.start),
        })),
      ),
  },
  'flat Python spans': {
    format: 'span-list',
    write: (spans) =>
      withBareIntegers({
        spans: spans.map(({ traceId, spanId, parentId, name, start, end, attributes }) => ({
          trace_id: traceId,
          span_id: spanId,
          parent_span_id: parentId,
          name,
          start_time: `#${nanos(start)}`,
          end_time: `#${nanos(end)}`,
          attributes,
        })),
      }),
  },
  "Python's console exporter": {
    format: 'span-list',
    write: (spans) =>
      spans
        .map(({ traceId, spanId, parentId, name, start, end, attributes }) =>
          json(
            {
              name,
              context: { trace_id: `0x${traceId}`, span_id: `0x${spanId}` },
              parent_id: parentId ? `0x${parentId}` : null,
              start_time: iso(start),
              end_time: iso(end),
              attributes,
            },
            null,
            4,
          ),
        )
        .join('\n'),
  },
  'any-agent': {
    format: 'span-list',
    write(spans) {
      const context = (trace: string, span?: string) => ({
        trace_id: `#${BigInt(`0x${trace}`)}`,
        span_id: span ? `#${BigInt(`0x${span}`)}` : null,
        trace_flags: { value: 0 },
      });
      return withBareIntegers({
        spans: spans.map(({ traceId, spanId, parentId, name, start, end, attributes }) => ({
          name,
          context: context(traceId, spanId),
          parent: context(traceId, parentId),
          start_time: `#${nanos(start)}`,
          end_time: `#${nanos(end)}`,
          attributes,
        })),
      });
    },
  },
  'JavaScript span objects': {
    format: 'span-list',
    write: (spans) =>
      json(
        spans.map(({ traceId, spanId, parentId, name, start, end, attributes }) => ({
          name,
          spanContext: { traceId, spanId },
          parentSpanContext: { spanId: parentId },
          startTime: pair(start),
          endTime: pair(end),
          attributes,
        })),
      ),
  },
  'Langfuse download': {
    format: 'langfuse',
    vocabulary: 'langfuse',
    write: (spans) =>
      json({ trace: { id: spans[0]?.traceId }, observations: spans.map(observation) }),
  },
  'Langfuse page of OTLP observations': {
    format: 'langfuse',
    write: (spans) => json({ data: spans.map(observation), meta: {} }),
  },
  'Langfuse page of traces, the first without observations': {
    format: 'langfuse',
    write: (spans) =>
      json({ data: [{ observations: [] }, { observations: spans.map(observation) }] }),
  },
  'Langfuse CSV': {
    format: 'langfuse',
    vocabulary: 'langfuse',
    write: (spans) => csv(spans.map(observation)),
  },
  'Langfuse rows with flattened metadata': {
    format: 'langfuse',
    write: (spans) =>
      jsonLines(
        spans.map((span) => ({
          ...observation(span),
          metadata: Object.fromEntries(
            Object.entries(span.attributes).map(([key, value]) => [`attributes.${key}`, value]),
          ),
        })),
      ),
  },
  'Logfire rows': {
    format: 'span-list',
    write: (spans) =>
      json({
        rows: spans.map(({ traceId, spanId, parentId, name, start, end, attributes }) => ({
          trace_id: traceId,
          span_id: spanId,
          parent_span_id: parentId,
          span_name: name,
          start_timestamp: iso(start),
          end_timestamp: iso(end),
          attributes,
        })),
      }),
  },
  'LangSmith CSV': {
    format: 'langsmith',
    vocabulary: 'langsmith',
    write: (spans) => csv(spans.map(langsmithRun)),
  },
  'LangSmith export by script': {
    format: 'langsmith',
    vocabulary: 'langsmith',
    write: (spans) =>
      json({
        traces: spans.map(langsmithRun).map(({ id, extra, ...run }) => ({
          ...run,
          run_id: id,
          custom_metadata: extra.metadata,
        })),
      }),
  },
  'LangSmith runs': {
    format: 'langsmith',
    vocabulary: 'langsmith',
    write: (spans) => jsonLines(spans.map(langsmithRun)),
  },
  'LangSmith posts and patches': {
    format: 'langsmith',
    vocabulary: 'langsmith',
    write(spans) {
      const runs = spans.map(langsmithRun);
      return json({
        post: runs.map(({ outputs: _, end_time: __, ...run }) => run),
        patch: runs.map(({ id, trace_id, outputs, end_time }) => ({
          id,
          trace_id,
          outputs,
          end_time,
        })),
      });
    },
  },
  'MLflow schema 3': {
    format: 'mlflow',
    vocabulary: 'mlflow',
    write: (spans) =>
      withBareIntegers({
        info: { trace_id: spans[0]?.traceId },
        data: {
          spans: spans.map(({ traceId, spanId, parentId, name, start, end, attributes }) => ({
            trace_id: base64(traceId),
            span_id: base64(spanId),
            parent_span_id: base64(parentId),
            name,
            start_time_unix_nano: `#${nanos(start)}`,
            end_time_unix_nano: `#${nanos(end)}`,
            attributes,
          })),
        },
      }),
  },
  'MLflow schema 2': {
    format: 'mlflow',
    vocabulary: 'mlflow',
    write: (spans) =>
      withBareIntegers({
        traces: [
          {
            info: { request_id: spans[0]?.traceId },
            data: {
              spans: spans.map(({ spanId, parentId, name, start, end, attributes }) => ({
                name,
                context: { span_id: `0x${spanId}` },
                parent_id: parentId && `0x${parentId}`,
                start_time: `#${nanos(start)}`,
                end_time: `#${nanos(end)}`,
                attributes,
              })),
            },
          },
        ],
      }),
  },
  'OpenAI Agents': {
    format: 'openai-agents',
    write: (spans) =>
      json({
        data: spans.map(({ traceId, spanId, parentId, start, end }) => ({
          object: 'trace.span',
          id: spanId,
          trace_id: traceId,
          parent_id: parentId,
          started_at: iso(start),
          ended_at: iso(end),
          span_data: agentsSpanData[spansIn('gen-ai').findIndex((span) => span.spanId === spanId)],
        })),
      }),
  },
  Mastra: {
    format: 'mastra',
    vocabulary: 'mastra',
    write: (spans) =>
      json({
        traceId: spans[0]?.traceId,
        spans: spans.map(({ spanId, parentId, start, end, attributes: at }) => ({
          spanId,
          parentSpanId: parentId,
          spanType: at['mastra.span.type'],
          entityName: at['gen_ai.agent.name'] ?? at['gen_ai.tool.name'],
          startedAt: iso(start),
          endedAt: iso(end),
          input: parsed(at[`mastra.${at['mastra.span.type']}.input`]),
          output: parsed(at[`mastra.${at['mastra.span.type']}.output`]),
        })),
      }),
  },
};
