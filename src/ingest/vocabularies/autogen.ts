import { decodeValue } from '../values/decode-value.ts';
import { listOf, nameOf } from '../values/fields.ts';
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
    return name.startsWith('autogen process') && agent
      ? { kind: 'scope', agent }
      : { kind: 'other' };
  },
};
