import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, nameOf, type Value } from '../values/fields.ts';
import { unwrapped } from '../values/unflatten.ts';
import { kindFrom, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = { llm: 'model', tool: 'tool', retriever: 'retrieval' };
const METADATA = ['langgraph_node', 'langgraph_checkpoint_ns', 'lc_agent_name'];

/** Hidden inputs and outputs are empty objects. */
const recorded = (value: Value): Value => (asText(value) === '{}' ? undefined : value);

export const langsmith: Vocabulary = {
  name: 'langsmith',
  remedy: 'Unset LANGSMITH_HIDE_INPUTS and LANGSMITH_HIDE_OUTPUTS, and export the child runs too.',
  read({ attributes: at }) {
    if (at['langsmith.span.kind'] === undefined) return undefined;
    const kind = kindFrom(KINDS, at['langsmith.span.kind']) ?? 'other';
    const metadata: Fields = {
      ...Object.fromEntries(METADATA.map((key) => [key, at[`langsmith.metadata.${key}`] ?? null])),
      ...fieldsOf(decodeValue(at['langsmith.metadata'])),
    };
    if (kind === 'other') return { kind, metadata };
    const input = at['gen_ai.prompt'] ?? at['langfuse.observation.input'];
    const output = recorded(at['gen_ai.completion']);
    if (kind === 'model') {
      const agent = nameOf(metadata.agent_name);
      return {
        kind,
        metadata,
        agent,
        input: recorded(input),
        output,
        tools: at['langsmith.tools'],
      };
    }
    return {
      kind,
      metadata,
      input: unwrapped(decodeValue(input), 'input') ?? input,
      output: unwrapped(decodeValue(output), 'output') ?? output,
    };
  },
};
