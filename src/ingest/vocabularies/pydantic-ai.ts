import { decodeValue } from '../values/decode-value.ts';
import { asText, fieldsOf, nameOf, rowsOf } from '../values/fields.ts';
import { readMessageEvents } from './gen-ai.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What Pydantic AI adds to the GenAI conventions, and its formats 1 and 2, which came before them. */
export const pydanticAi: Vocabulary = {
  name: 'pydantic-ai',
  remedy: 'Pass include_content=True in InstrumentationSettings.',
  read({ name, attributes: at }) {
    if ('tool_arguments' in at || 'tool_response' in at) {
      return { kind: 'tool', input: at.tool_arguments, output: at.tool_response };
    }
    if ('agent_name' in at && (name.endsWith(' run') || name.startsWith('invoke_agent'))) {
      return { kind: 'agent', agent: nameOf(at.agent_name), output: at.final_result };
    }
    if (!('model_request_parameters' in at) && !('events' in at && 'gen_ai.operation.name' in at))
      return undefined;
    const events = rowsOf(decodeValue(at.events)).map((event) => ({
      name: asText(event['event.name']),
      attributes: event,
    }));
    return {
      ...readMessageEvents(events),
      tools: fieldsOf(decodeValue(at.model_request_parameters)).function_tools,
    };
  },
};
