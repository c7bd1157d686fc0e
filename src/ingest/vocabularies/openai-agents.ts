import { type Fields, fieldsOf, isFields, listOf, nameOf } from '../values/fields.ts';
import type { Meaning, Vocabulary } from './vocabulary.ts';

/** The `span_data` of the OpenAI Agents SDK's own tracing. */
export const openaiAgents: Vocabulary = {
  name: 'openai-agents',
  remedy:
    'The SDK leaves the prompt and output out of exported response spans: use its OpenInference instrumentation or the Chat Completions API, with sensitive data included.',
  read({ attributes }) {
    const data = attributes['openai_agents.span_data'];
    if (!isFields(data)) return undefined;
    const [input, output] = [
      data.input ?? data._input,
      data.output ?? data.response ?? data._response,
    ];
    switch (data.type) {
      case 'agent':
        return readAgent(data);
      case 'generation':
        return { kind: 'model', input, output };
      case 'response': {
        const { instructions, tools } = fieldsOf(output);
        return { kind: 'model', input, output, instructions, tools };
      }
      case 'function':
        return { kind: 'tool', tool: nameOf(data.name), input, output };
      case 'handoff':
        return { kind: 'handoff', to: nameOf(data.to_agent) };
      default:
        return { kind: 'other' };
    }
  },
};

function readAgent(data: Fields): Meaning {
  const name = nameOf(data.name);
  const names = (key: string): string[] => listOf(data[key]).flatMap((item) => nameOf(item) ?? []);
  const handoffs = names('handoffs').map(
    (to) => `transfer_to_${to.replace(/\W/g, '_').toLowerCase()}`,
  );
  const tools = Array.isArray(data.tools) ? { tools: [...names('tools'), ...handoffs] } : {};
  return { kind: 'agent', agent: name, agents: name === undefined ? [] : [{ name, ...tools }] };
}
