import { StitchguardError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { readAction } from '../messages/react-text.ts';
import { type Place, RunBuilder } from '../run-builder.ts';
import { asText, listOf, nameOf, numberOf } from '../values/fields.ts';
import type { RunContainer } from './container.ts';

const agentAt = (index: number): string => `agent_${index}`;

/** A debate in rounds. The labels in its authors' files (attackers, system prompts) are never read. */
export const gSafeguard: RunContainer = {
  name: 'g-safeguard',
  recognises: (record) => 'communication_data' in record,
  readRun(record, id) {
    const readers = readersOf(record.adj_matrix);
    const builder = new RunBuilder();
    let question = asText(record.question ?? record.query ?? record.user_instruction);
    for (const [round, replies] of listOf(record.communication_data).entries()) {
      if (!Array.isArray(replies))
        throw new StitchguardError(`round ${round} is not a list of replies`);
      for (const reply of replies) {
        const [index, content] = listOf(reply);
        const sharedWith = typeof index === 'number' ? readers[index] : undefined;
        if (typeof index !== 'number' || !sharedWith) {
          throw new StitchguardError(
            `a reply in round ${round} is not [agent index, text] with an index that "adj_matrix" has`,
          );
        }
        const agent = agentAt(index);
        const chunk = `${agent}@${round}`;
        builder.text({ source: 'question', agent, chunk, sharedWith: 'all' }, 'user', question);
        question = '';
        const place: Place = { source: `r${round}-${agent}`, agent, chunk, round };
        const text = asText(content);
        builder.modelCalls++;
        builder.text({ ...place, sharedWith }, 'assistant', text);
        const action = readAction(text);
        if (action) builder.call(place, action.call);
      }
    }
    if (builder.modelCalls === 0)
      throw new StitchguardError('"communication_data" holds no replies');
    return builder.finish(nameOf(record.id) ?? id);
  },
};

function readersOf(matrix: Json | undefined): string[][] {
  const rows = listOf(matrix);
  if (rows.length === 0 || rows.some((row) => listOf(row).length !== rows.length)) {
    throw new StitchguardError('"adj_matrix" is not a square matrix');
  }
  return rows.map((row, from) =>
    listOf(row).flatMap((cell, to) => (numberOf(cell) > 0 && to !== from ? [agentAt(to)] : [])),
  );
}
