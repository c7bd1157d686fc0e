import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, listOf, nameOf, rowsOf } from '../values/fields.ts';
import type { Vocabulary } from './vocabulary.ts';

const TEAM_SUFFIX = /_[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The spans of AutoGen's runtime, and a team's roster. */
export const autogen: Vocabulary = {
  name: 'autogen',
  remedy:
    "AutoGen's own spans hold no messages: add the OpenInference instrumentations for AutoGen and for the model client.",
  read({ name, attributes: at }) {
    if (at.participant_names !== undefined) {
      const goals = listOf(decodeValue(at.participant_descriptions));
      const agents = listOf(decodeValue(at.participant_names)).flatMap((participant, index) => {
        const [agent, goal] = [nameOf(participant), nameOf(goals[index])];
        return agent === undefined ? [] : [{ name: agent, ...(goal && { goal }) }];
      });
      return { kind: 'other', agents };
    }
    if (!name.startsWith('autogen '))
      return (at['gen_ai.system'] ?? at['gen_ai.provider.name']) === 'autogen' ? {} : undefined;
    const agent = nameOf(at.recipient_agent_type)?.replace(TEAM_SUFFIX, '');
    // Most deliveries only fill an agent's buffer. It is an execution if a model is called in it.
    if (!name.startsWith('autogen process') || !agent) return { kind: 'other' };
    const { message, messages } = fieldsOf(decodeValue(at.message));
    return {
      kind: 'scope',
      agent,
      transcript: rowsOf(messages ?? [message ?? null]).flatMap(asChat),
    };
  },
};

/** The manager only relays, so the author is the message's `source`. */
function asChat({ id, created_at: time, source, type, content }: Fields): Fields[] {
  if (content === undefined || type === 'ModelClientStreamingChunkEvent') return [];
  const message = { id: asText(id ?? time), name: source ?? null, created_at: time ?? null };
  if (type === 'ToolCallRequestEvent')
    return [{ ...message, role: 'assistant', tool_calls: content }];
  if (type === 'ToolCallExecutionEvent') return [{ ...message, role: 'tool', content }];
  // It repeats the results of the tools as if the agent had said them.
  if (type === 'ToolCallSummaryMessage') return [];
  return [{ ...message, role: source === 'user' ? 'user' : 'assistant', content }];
}
