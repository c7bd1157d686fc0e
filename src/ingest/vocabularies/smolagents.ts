import { decodeValue } from '../values/decode-value.ts';
import { fieldsOf, listOf, nameOf } from '../values/fields.ts';
import { rowsUnder } from '../values/unflatten.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The configuration that OpenInference records on a smolagents run. */
export const smolagents: Vocabulary = {
  name: 'smolagents',
  remedy: 'Unset the OPENINFERENCE_HIDE_* variables.',
  read({ name, attributes: at }) {
    if (at['smolagents.tools_names'] === undefined) return undefined;
    const agent = name.replace(/\.run$/, '');
    const managed = rowsUnder(at, 'smolagents.managed_agents').flatMap((row) => {
      const [member, goal] = [nameOf(row.name), nameOf(row.description)];
      return member === undefined ? [] : [{ name: member, ...(goal && { goal }) }];
    });
    const own = listOf(decodeValue(at['smolagents.tools_names'])).flatMap(
      (tool) => nameOf(tool) ?? [],
    );
    return {
      kind: 'agent',
      agent,
      input: fieldsOf(decodeValue(at['input.value'])).task,
      agents: [
        { name: agent, tools: [...own, ...managed.map((member) => member.name)] },
        ...managed,
      ],
    };
  },
};
