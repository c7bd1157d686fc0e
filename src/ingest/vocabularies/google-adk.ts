import { nameOf, type Value } from '../values/fields.ts';
import type { Vocabulary } from './vocabulary.ts';

/** With content capture off, ADK writes an empty object. */
const recorded = (value: Value): Value => (value === '{}' ? undefined : value);

export const googleAdk: Vocabulary = {
  name: 'google-adk',
  remedy: 'Set ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS=true.',
  read({ name, attributes: at }) {
    const [request, args] = [
      at['gcp.vertex.agent.llm_request'],
      at['gcp.vertex.agent.tool_call_args'],
    ];
    if (request === undefined && args === undefined) return undefined;
    // It repeats calls that ran in parallel, each of which has a span of its own.
    if (name.includes('(merged')) return { kind: 'other' };
    if (args === undefined && !name.startsWith('execute_tool')) {
      return {
        kind: 'model',
        input: recorded(request),
        output: recorded(at['gcp.vertex.agent.llm_response']),
      };
    }
    const tool = nameOf(at['gen_ai.tool.name'], /^execute_tool (.+)/.exec(name)?.[1]);
    return {
      kind: 'tool',
      tool,
      input: args,
      output: recorded(at['gcp.vertex.agent.tool_response']),
    };
  },
};
