import type { Span } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, isFields, nameOf, type Value } from '../values/fields.ts';
import { hasKeyUnder, indexed, rowsUnder } from '../values/unflatten.ts';
import { kindFrom, type Meaning, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = {
  agent: 'agent',
  tool: 'tool',
  workflow: 'other',
  task: 'other',
  graph: 'other',
  handoff: 'handoff',
};
const REQUESTS: Record<string, SpanKind> = {
  chat: 'model',
  completion: 'model',
  embedding: 'other',
  rerank: 'other',
};
const METADATA = ['langgraph_node', 'langgraph_checkpoint_ns', 'lc_agent_name'];

/** Traceloop's attributes, and AGNTCY's copy of them under `ioa_observe.`. */
export const openLlmetry: Vocabulary = {
  name: 'openllmetry',
  remedy:
    'Unset TRACELOOP_TRACE_CONTENT=false, and instrument the model client as well as the framework.',
  read(span) {
    const at = span.attributes;
    if (
      !hasKeyUnder(
        at,
        'traceloop.',
        'ioa_observe.',
        'llm.request.type',
        'gen_ai.prompt.',
        'gen_ai.completion.',
      )
    ) {
      return undefined;
    }
    const own = (key: string): Value => at[`traceloop.${key}`] ?? at[`ioa_observe.${key}`];
    const metadata = Object.fromEntries(
      METADATA.map((key) => [key, own(`association.properties.${key}`) ?? null]),
    );
    const messages = indexed(at, 'gen_ai.prompt').map(({ index, fields }) => ({
      index,
      fields: messageOf(fields),
    }));
    const answers = rowsUnder(at, 'gen_ai.completion').map(messageOf);
    const hasMessages = messages.length > 0 || answers.length > 0;
    const kind =
      kindFrom(REQUESTS, at['llm.request.type']) ??
      (hasMessages ? 'model' : kindFrom(KINDS, own('span.kind')));
    if (kind === 'model') {
      const tools = rowsUnder(at, 'llm.request.functions');
      return { kind, metadata, messages, answers, tools: tools.length > 0 ? tools : undefined };
    }
    const [input, output] = [own('entity.input'), own('entity.output')];
    if (span.name.startsWith('vector_db_retrieve'))
      return { kind: 'retrieval', metadata, input, output };
    const name = nameOf(own('entity.name'));
    if (kind === 'tool') {
      const args = input ?? at['gen_ai.tool.call.arguments'];
      const result = output ?? at['gen_ai.tool.call.result'];
      return {
        kind,
        metadata,
        tool: nameOf(at['gen_ai.tool.name'], name),
        input: argumentsOf(args),
        output: resultOf(result),
      };
    }
    if (kind !== 'agent') return searchOf(span) ?? { kind, metadata };
    // A decorated method is called `agent.method`, and not every method is a turn of work.
    const owner = /^(\S+)\.[a-z_]+$/.exec(name ?? '')?.[1];
    if (owner !== undefined) return { kind: 'scope', metadata, agent: owner };
    const agent = nameOf(at['gen_ai.agent.name'], name, span.name.replace(/\.agent$/, ''));
    return { kind, metadata, agent, input, output };
  },
};

function messageOf(row: Fields): Fields {
  const content = row.content === '""' ? '' : (row.content ?? null);
  const isBlocks =
    typeof content === 'string' && /^\[\{["']type["']/.test(content) && row.role !== 'tool';
  const single = {
    name: row['function_call.name'] ?? null,
    arguments: row['function_call.arguments'] ?? null,
  };
  return {
    role: row.role === 'unknown' ? null : (row.role ?? null),
    tool_call_id: row.tool_call_id ?? null,
    content: isBlocks ? (decodeValue(content) ?? null) : content,
    tool_calls: single.name ? [single] : rowsUnder(row, 'tool_calls'),
  };
}

/** LangChain's callback records its own parameters around the tool's. */
function argumentsOf(value: Value): Value {
  const fields = fieldsOf(decodeValue(value));
  return 'input_str' in fields ? (fields.inputs ?? fields.input_str) : value;
}

function resultOf(value: Value): Value {
  const decoded = decodeValue(value);
  return isFields(decoded) && 'output' in decoded && 'kwargs' in decoded ? decoded.output : value;
}

function searchOf({ events }: Span): Meaning | undefined {
  const hits = events?.filter(({ name }) => /^db\.(?:query|search)\.result$/.test(name)) ?? [];
  if (hits.length === 0) return undefined;
  const output = hits.map(({ name, attributes: at }) =>
    asText(at[`${name}.document`] ?? at[`${name}.entity`] ?? at[`${name}.metadata`]),
  );
  return { kind: 'retrieval', output };
}
