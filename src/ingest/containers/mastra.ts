import type { Span } from '../spans/span.ts';
import { asText, type Fields, fieldsOf, nameOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const spansOf = (record: Fields): Fields[] =>
  'spanType' in record ? [record] : rowsOf(record.spans);

/** A trace from Mastra's storage or API. */
export const mastra: SpanContainer = {
  name: 'mastra',
  recognises: (record) => typeof spansOf(record)[0]?.spanType === 'string',
  readSpans: (record) => spansOf(record).map((span) => readSpan(span, record)),
};

/** As the span that Mastra would send over OTLP. */
function readSpan(span: Fields, trace: Fields): Span {
  const type = asText(span.spanType);
  const own = fieldsOf(span.attributes);
  const name = asText(span.name);
  const entity =
    nameOf(span.entityName, span.entityId, own.agentId, own.toolId, /'([^']+)'/.exec(name)?.[1]) ??
    null;
  return {
    traceId: nameOf(span.traceId, trace.traceId) ?? '',
    spanId: nameOf(span.spanId, span.id) ?? '',
    parentId: nameOf(span.parentSpanId),
    name,
    start: timeOf(span.startedAt ?? span.startTime),
    end: timeOf(span.endedAt ?? span.endTime),
    attributes: {
      'mastra.span.type': type,
      [`mastra.${type}.input`]: span.input ?? null,
      [`mastra.${type}.output`]: span.output ?? null,
      [type === 'agent_run' ? 'gen_ai.agent.name' : 'gen_ai.tool.name']: entity,
      'gen_ai.system_instructions': own.instructions ?? null,
      'gen_ai.tool.definitions': own.availableTools ?? null,
      'gen_ai.tool.description': own.toolDescription ?? null,
      'session.id': nameOf(span.threadId, span.sessionId, fieldsOf(span.metadata).threadId) ?? null,
    },
    error: span.error ? asText(fieldsOf(span.error).message ?? span.error) : undefined,
  };
}
