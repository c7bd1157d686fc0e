import { decodeValue } from '../values/decode-value.ts';
import { type Fields, fieldsOf, nameOf, rowsOf, type Value } from '../values/fields.ts';
import { kindFrom, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = {
  generation: 'model',
  agent: 'agent',
  tool: 'tool',
  retriever: 'retrieval',
};

export const langfuse: Vocabulary = {
  name: 'langfuse',
  remedy:
    "Fetch the trace from Langfuse's API: a download from its UI can leave out inputs and outputs.",
  read({ name, attributes: at }) {
    const type = at['langfuse.observation.type'];
    if (type === undefined) return undefined;
    const own = (key: string): Value => at[`langfuse.observation.${key}`] ?? undefined;
    const metadata: Fields = {
      langgraph_checkpoint_ns: own('metadata.langgraph_checkpoint_ns') ?? null,
      ...fieldsOf(decodeValue(own('metadata'))),
    };
    const kind = kindFrom(KINDS, type) ?? (answersCall(own('output')) ? 'tool' : undefined);
    return {
      kind,
      // Koog borrows LangGraph's keys for the parts of a single agent.
      metadata: 'koog.node.name' in at ? undefined : metadata,
      agent:
        kind === 'agent' && at['gen_ai.operation.name'] === undefined ? nameOf(name) : undefined,
      input: own('input'),
      output: own('output'),
      tools: metadata.tools ?? definitionsOf(decodeValue(own('tools'))),
    };
  },
};

/** Older LangChain handlers give a tool the type SPAN. */
function answersCall(output: Value): boolean {
  if (typeof output === 'string' && !output.includes('tool_call_id')) return false;
  const fields = fieldsOf(decodeValue(output));
  return fields.type === 'tool' && 'tool_call_id' in fields;
}

/** Either a list, or a map from each name to its definition. */
function definitionsOf(value: Value): Value {
  if (rowsOf(value).length > 0) return value;
  const tools = Object.entries(fieldsOf(value)).map(([name, tool]) => ({
    name,
    ...fieldsOf(decodeValue(tool)),
  }));
  return tools.length > 0 ? tools : undefined;
}
