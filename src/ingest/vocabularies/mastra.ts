import { decodeValue } from '../values/decode-value.ts';
import { asText, fieldsOf, nameOf } from '../values/fields.ts';
import { kindFrom, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = {
  agent_run: 'agent',
  model_generation: 'model',
  llm_generation: 'model',
  model_step: 'model',
  tool_call: 'tool',
  mcp_tool_call: 'tool',
  memory_operation: 'memory',
};

export const mastra: Vocabulary = {
  name: 'mastra',
  remedy:
    'Leave hideInput and hideOutput off in tracingOptions, and raise the limits in serializationOptions.',
  read({ attributes: at }) {
    const type = nameOf(at['mastra.span.type']);
    if (type === undefined) return undefined;
    const kind = kindFrom(KINDS, type) ?? 'other';
    const input = at[`mastra.${type}.input`] ?? undefined;
    const output = at[`mastra.${type}.output`] ?? undefined;
    if (kind === 'tool' || kind === 'memory') {
      return {
        kind,
        input,
        output,
        tool: nameOf(at['gen_ai.tool.name']),
        description: nameOf(at['gen_ai.tool.description']),
      };
    }
    const isCut = [input, output].some((value) => asText(value).includes('…[truncated]'));
    const answer = fieldsOf(decodeValue(output));
    return {
      kind,
      agent: nameOf(at['gen_ai.agent.name'], at['gen_ai.agent.id']),
      // A step's input is the request as it went to the provider.
      input: fieldsOf(decodeValue(input)).body ?? input,
      output:
        'text' in answer
          ? { role: 'assistant', ...answer, content: answer.text || (answer.object ?? null) }
          : output,
      isCut,
      instructions: at['gen_ai.system_instructions'],
    };
  },
};
