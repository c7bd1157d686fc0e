import type { Span } from '../spans/span.ts';
import { asText, type Fields, fieldsOf, isFields, nameOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const itemsOf = (record: Fields): Fields[] =>
  Array.isArray(record.data) ? rowsOf(record.data) : [record];

/** What the OpenAI Agents SDK's exporter posts, or its items one by one. */
export const openaiAgents: SpanContainer = {
  name: 'openai-agents',
  recognises: (record) => /^trace(?:\.span)?$/.test(nameOf(itemsOf(record)[0]?.object) ?? ''),
  readSpans: (record) => itemsOf(record).map(readItem),
};

function readItem(item: Fields): Span {
  const id = nameOf(item.id) ?? '';
  if (item.object === 'trace') {
    const attributes = { 'session.id': nameOf(item.group_id) ?? null };
    return {
      traceId: id,
      spanId: id,
      name: asText(item.workflow_name),
      start: 0,
      end: 0,
      attributes,
    };
  }
  const data = fieldsOf(item.span_data);
  return {
    traceId: nameOf(item.trace_id) ?? '',
    spanId: id,
    parentId: nameOf(item.parent_id),
    name: nameOf(data.name, data.type) ?? '',
    start: timeOf(item.started_at),
    end: timeOf(item.ended_at),
    attributes: { 'openai_agents.span_data': data },
    error: isFields(item.error) ? asText(item.error.message) : undefined,
  };
}
