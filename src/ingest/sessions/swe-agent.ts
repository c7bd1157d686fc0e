import type { SessionContainer } from '../containers/container.ts';
import { type CallPart, joinTexts } from '../messages/message.ts';
import { readOwnContent } from '../messages/read-message.ts';
import { readCall } from '../messages/read-parts.ts';
import { asText, type Fields, listOf, nameOf, rowsOf } from '../values/fields.ts';
import {
  answerOf,
  type Content,
  entriesOf,
  requestOf,
  type Thread,
  unknownRecord,
} from './thread.ts';

/** The commands that SWE-agent adds to the shell. Their text is a file's, and no script. */
const OWN_COMMAND =
  /^(create|edit|insert|open|goto|scroll_(?:up|down)|search_(?:dir|file)|find_file|submit|str_replace_editor)(?:\s+|$)/;

const isTrajectory = ({ history, trajectory }: Fields): boolean =>
  Array.isArray(trajectory) && typeof rowsOf(history)[0]?.role === 'string';

/** A `.traj` file. One that was retried holds a trajectory for each attempt. */
export const sweAgent: SessionContainer = {
  name: 'swe-agent',
  recognises: (record) => isTrajectory(record) || rowsOf(record.attempts).some(isTrajectory),
  continuesWith: () => false,
  readThreads: (records) =>
    records
      .flatMap((record) => (Array.isArray(record.attempts) ? rowsOf(record.attempts) : [record]))
      .map(readTrajectory),
};

function callOf(action: string, id: string): CallPart {
  const [whole, tool] = OWN_COMMAND.exec(action) ?? [];
  if (whole === undefined || tool === undefined)
    return { type: 'call', id, tool: 'bash', args: { command: action } };
  const rest = action.slice(whole.length);
  return {
    type: 'call',
    id,
    tool,
    args: /^(?:create|open)$/.test(tool) ? { path: rest.split(/\s/)[0] ?? '' } : { text: rest },
  };
}

function readTrajectory({ history, trajectory }: Fields): Thread {
  let open: string | undefined;
  let hasSpoken = false;
  const read = (message: Fields, source: string): Content[] => {
    const { role, action, thought } = message;
    const parts = joinTexts(readOwnContent(message.content, role === 'assistant'));
    if (role === 'system' || message.is_demo)
      return requestOf(parts, (text) => [{ type: 'instructions', text }]);
    if (role === 'assistant') {
      hasSpoken = true;
      const listed = rowsOf(message.tool_calls).map(readCall);
      const command = asText(action).trim();
      const calls =
        listed.length > 0 || command === '' ? listed : [callOf(command, `call-${source}`)];
      open = calls.at(-1)?.id;
      return [
        ...(thought === undefined
          ? answerOf(parts)
          : [{ type: 'output', text: asText(thought) } as const]),
        ...calls,
      ];
    }
    if (role !== 'user' && role !== 'tool') return unknownRecord(role, message);
    // Once the task is given, nobody writes in the user's role but the environment.
    if (!hasSpoken) return requestOf(parts);
    const id = nameOf(listOf(message.tool_call_ids)[0]) ?? open;
    open = undefined;
    const text = parts.flatMap((part) => ('text' in part ? part.text : [])).join('\n');
    return [
      { type: 'result', id, tool: 'environment', text },
      ...parts.filter((part) => part.type === 'media'),
    ];
  };
  const entries = rowsOf(history).flatMap((message, at) =>
    entriesOf(read(message, String(at)), String(at)),
  );
  const last = asText(rowsOf(trajectory).at(-1)?.observation);
  if (open !== undefined) entries.push({ type: 'result', id: open, text: last, source: 'last' });
  return { id: '', entries };
}
