import { basename, dirname, resolve } from 'node:path';
import type { SessionContainer } from '../containers/container.ts';
import { readMessage } from '../messages/read-message.ts';
import { readCall } from '../messages/read-parts.ts';
import { asText, type Fields, fieldsOf, isFields, nameOf, textsIn } from '../values/fields.ts';
import {
  answerOf,
  append,
  type Content,
  entriesOf,
  mayHoldContent,
  missing,
  outside,
  requestOf,
  type Thread,
  unknownRecord,
} from './thread.ts';

const [OPEN, CLOSE] = ['<user_query>', '</user_query>'];
const STREAMED = /^(?:system|user|assistant|thinking|tool_call|result)$/;
/** The arguments that Cursor adds to a call for itself. */
const OWN_ARGUMENT = /^(?:parsingResult|simpleCommands|toolCallId|has(?:In|Out)putRedirect)$/;
const resultsGap = missing(
  "Cursor's transcripts do not hold what tools returned.",
  'Guard Cursor with `stitchguard hook install cursor`, or scan the output of its `--output-format stream-json`.',
);

/** What Cursor puts around the prompt includes attached files, so only the last query is the user's. */
function readUserText(text: string): Content[] {
  const [start, end] = [text.lastIndexOf(OPEN), text.lastIndexOf(CLOSE)];
  if (start < 0 || end < start) return [{ type: 'input', text }];
  return [
    { type: 'input', text: text.slice(start + OPEN.length, end).trim() },
    ...outside('attachment', text.slice(0, start) + text.slice(end + CLOSE.length)),
  ];
}

function withDelegation(content: Content): Content {
  if (content.type !== 'call' || !/^(?:task|subagent)$/i.test(content.tool)) return content;
  const { subagent_type, prompt } = fieldsOf(content.args);
  return { ...content, delegation: { name: nameOf(subagent_type), prompt: asText(prompt) } };
}

function readTurn(record: Fields): Content[] {
  const { role = record.role ?? null, content = null } = fieldsOf(record.message);
  const message = readMessage({ role, content });
  if (!message)
    return mayHoldContent(record) && record.type !== 'turn_ended'
      ? unknownRecord(record.type, record)
      : [];
  return message.role === 'assistant'
    ? answerOf(message.parts).map(withDelegation)
    : requestOf(message.parts, readUserText);
}

/** A file of `agent-transcripts`. Only its path says which session it is, and whose subagent. */
export const cursorTranscript: SessionContainer = {
  name: 'cursor',
  recognises: ({ role, message, ...rest }) =>
    (role === 'user' || role === 'assistant') &&
    'content' in fieldsOf(message) &&
    Object.keys(rest).length === 0,
  continuesWith: ({ role, message }) => typeof role === 'string' && isFields(message),
  readThreads(events, file) {
    const folder = dirname(resolve(file));
    const parent = basename(folder) === 'subagents' ? basename(dirname(folder)) : undefined;
    const entries = events.flatMap((record, index) => entriesOf(readTurn(record), String(index)));
    const calls = entries.filter(({ type }) => type === 'call');
    const results = entries.filter((entry) => entry.type === 'result' && entry.tool === undefined);
    if (results.length < calls.length) entries.push(...entriesOf([resultsGap], ''));
    return [{ id: basename(file).replace(/\..*/, ''), parent, entries, lacksResults: true }];
  },
};

/** What Cursor's CLI prints with `--output-format stream-json`. It differs from Claude Code's in its calls. */
export const cursorStream: SessionContainer = {
  name: 'cursor-stream',
  isPrinted: true,
  recognises: (record) =>
    (record.type === 'tool_call' && isFields(record.tool_call)) ||
    (record.subtype === 'init' && 'apiKeySource' in record && !('tools' in record)),
  continuesWith: ({ type }) => STREAMED.test(asText(type)),
  readThreads(events) {
    const threads = new Map<string, Thread>();
    const started = new Set<string>();
    let id = '';
    for (const [index, event] of events.entries()) {
      id = nameOf(event.session_id) ?? id;
      const thread = threads.get(id) ?? { id, entries: [] };
      threads.set(id, thread);
      const contents = readEvent(event, started);
      const [last, [next]] = [thread.entries.at(-1), contents];
      // Text comes in pieces, and then perhaps once more as a whole.
      if (last?.type === 'output' && next?.type === 'output' && contents.length === 1) {
        if (next.text.length < 20 || !last.text.endsWith(next.text)) last.text += next.text;
      } else append(thread, entriesOf(contents, String(index), event.timestamp_ms));
    }
    return [...threads.values()];
  },
};

function readEvent(event: Fields, started: Set<string>): Content[] {
  const { type, subtype } = event;
  if (type === 'system' || type === 'result') return [];
  if (type === 'thinking') return [{ type: 'output', text: asText(event.text) || '\n' }];
  if (type !== 'tool_call') return readTurn(event);
  const id = asText(event.call_id).split('\n')[0] ?? '';
  const [kind = 'unknown', use] =
    Object.entries(fieldsOf(event.tool_call)).find(([, value]) => isFields(value)) ?? [];
  const { args, result, ...rest } = fieldsOf(use);
  const given = Object.fromEntries(
    Object.entries(fieldsOf(args)).filter(([key]) => !OWN_ARGUMENT.test(key)),
  );
  const call: Fields =
    kind === 'mcpToolCall'
      ? { name: nameOf(given.toolName, given.name) ?? 'unknown', args: given.args ?? {} }
      : { name: kind.replace(/ToolCall$/, ''), ...(kind === 'function' ? rest : { args: given }) };
  const contents = started.has(id) ? [] : [withDelegation(readCall({ ...call, id }))];
  started.add(id);
  if (subtype !== 'completed') return contents;
  const failed = isFields(result) && !('success' in result);
  return [
    ...contents,
    { type: 'result', id, text: [...new Set(textsIn(result))].join('\n'), failed },
  ];
}
