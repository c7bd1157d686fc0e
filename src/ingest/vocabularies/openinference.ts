import type { Span } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, nameOf } from '../values/fields.ts';
import { hasKeyUnder, indexed, rowsUnder } from '../values/unflatten.ts';
import { kindFrom, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = {
  llm: 'model',
  agent: 'agent',
  tool: 'tool',
  retriever: 'retrieval',
  chain: 'other',
  embedding: 'other',
  reranker: 'other',
  guardrail: 'other',
  evaluator: 'other',
  prompt: 'other',
};

export const openInference: Vocabulary = {
  name: 'openinference',
  remedy:
    'Unset the OPENINFERENCE_HIDE_* variables, and instrument the model client as well as the framework.',
  read(span) {
    const at = span.attributes;
    const label = at['openinference.span.kind'];
    // The kind is among the attributes that a full span can lose.
    const isModel =
      kindFrom(KINDS, label) === undefined &&
      hasKeyUnder(at, 'llm.input_messages.', 'llm.output_messages.');
    if (label === undefined && !isModel && !('input.value' in at || 'output.value' in at))
      return undefined;
    const kind = isModel ? 'model' : kindFrom(KINDS, label);
    const handoff = kind === 'tool' ? /^handoff to (.+)/.exec(span.name)?.[1] : undefined;
    if (handoff !== undefined) return { kind: 'handoff', to: handoff };
    const shared = {
      kind,
      input: at['input.value'],
      output: at['output.value'],
      metadata: fieldsOf(decodeValue(at.metadata)),
    };
    if (kind === 'agent') return { ...shared, agent: agentNameOf(span) };
    if (kind === 'retrieval') return { ...shared, output: documentsOf(at) ?? shared.output };
    if (kind === 'tool') {
      return {
        ...shared,
        tool: nameOf(at['tool.name']),
        description: nameOf(at['tool.description']),
        schema: at['tool.parameters'],
        callId: nameOf(at['tool.id'], at['tool_call.id']),
      };
    }
    if (kind !== 'model') return shared;
    const tools = rowsUnder(at, 'llm.tools').map((tool) => tool['tool.json_schema'] ?? null);
    return {
      ...shared,
      input: shared.input ?? at['llm.prompts'],
      messages: indexed(at, 'llm.input_messages').map(({ index, fields }) => ({
        index,
        fields: messageOf(fields),
      })),
      answers: rowsUnder(at, 'llm.output_messages').map(messageOf),
      tools: tools.length > 0 ? tools : undefined,
    };
  },
};

/** Without a name of its own, the span is called after the agent and the method that ran it. */
function agentNameOf({ name, attributes: at }: Span): string | undefined {
  const bracketed = /^agent_run \[(.+)\]$/.exec(name)?.[1];
  const bare = name.replace(/\.(?:run|run_stream|on_messages|on_messages_stream|agent)$/, '');
  return nameOf(
    at['agent.name'],
    at['graph.node.id'],
    at['gen_ai.agent.name'],
    at.agent_name,
    bracketed,
    bare,
  );
}

function messageOf(row: Fields): Fields {
  const blocks = rowsUnder(row, 'message.contents').map((block): Fields => {
    const text = block['message_content.text'];
    const type = block['message_content.type'] ?? 'text';
    const url = block['message_content.image.image.url'] ?? null;
    return text === undefined
      ? { type, url }
      : { type: type === 'reasoning' ? type : 'text', text };
  });
  const calls = rowsUnder(row, 'message.tool_calls').map((call) => ({
    id: call['tool_call.id'] ?? null,
    name: call['tool_call.function.name'] ?? null,
    arguments: call['tool_call.function.arguments'] ?? null,
  }));
  const single = row['message.function_call_name'];
  if (single)
    calls.push({
      id: null,
      name: single,
      arguments: row['message.function_call_arguments_json'] ?? null,
    });
  return {
    role: row['message.role'] ?? null,
    name: row['message.name'] ?? null,
    tool_call_id: row['message.tool_call_id'] ?? null,
    content: blocks.length > 0 ? blocks : (row['message.content'] ?? null),
    tool_calls: calls,
  };
}

function documentsOf(at: Fields): string[] | undefined {
  const documents = rowsUnder(at, 'retrieval.documents').map((row) =>
    asText(row['document.content']),
  );
  return documents.length > 0 ? documents : undefined;
}
