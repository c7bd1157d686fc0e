import { basename, dirname, resolve } from 'node:path';
import type { Json } from '../../core/step.ts';
import type { SessionContainer } from '../containers/container.ts';
import { keyOf } from '../conversation/seen-messages.ts';
import { joinTexts } from '../messages/message.ts';
import { readMessage } from '../messages/read-message.ts';
import { asText, type Fields, fieldsOf, nameOf, rowsOf } from '../values/fields.ts';
import { unwrapped } from '../values/unflatten.ts';
import {
  answerOf,
  type Content,
  type Entry,
  entriesOf,
  missing,
  outside,
  requestOf,
  type Thread,
  unknownRecord,
} from './thread.ts';

/** What the CLI tells the user, and does not send to the model. */
const NOTICE = /^(?:info|warning|error)$/;
/** From here on, a user's message holds the files that it named with `@`. */
const FILES = '--- Content from referenced files ---';
/** The model's summary of a long history, which the CLI hands back in the user's role. */
const SUMMARY = '<state_snapshot>';
const [LISTING, INSTRUCTION_FILES] = ['- **Directory Structure:**', '\n<loaded_context>\n'];
const resultGap = missing("A tool's result was not recorded.", 'Record it again.');

const isSession = ({ sessionId, projectHash, messages }: Fields): boolean =>
  typeof sessionId === 'string' &&
  (projectHash !== undefined || rowsOf(messages).some(({ type }) => type === 'gemini'));

/** A session of Gemini CLI: one document, or a header and then a message or an update a line. */
export const geminiCli: SessionContainer = {
  name: 'gemini-cli',
  recognises: isSession,
  continuesWith: (record) =>
    Object.keys(record)[0]?.startsWith('$') || ('type' in record && 'timestamp' in record),
  readThreads(events, file) {
    const sessions: Fields[][] = [];
    for (const event of events) {
      if (isSession(event)) sessions.push([]);
      sessions.at(-1)?.push(event);
    }
    return sessions.map((session) => readSession(session, file));
  },
};

function readSession(events: Fields[], file: string): Thread {
  const [header = {}] = events;
  const seen = new Set<string>();
  const entries = recordsOf(events).flatMap(({ record, isPatch }, index) =>
    readRecord(record, nameOf(record.id) ?? String(index)).filter((entry) => {
      const id = ('id' in entry && entry.id) || undefined;
      const key = keyOf(`${entry.type}\0${id}\0${'text' in entry ? entry.text : ''}`);
      const isRepeat = seen.has(key) && (isPatch || (entry.type === 'result' && id !== undefined));
      seen.add(key);
      return !isRepeat;
    }),
  );
  return {
    id: nameOf(header.id, header.sessionId) ?? '',
    // A subagent's file lies in a folder that is named after its session.
    parent: header.kind === 'subagent' ? basename(dirname(resolve(file))) : undefined,
    entries,
  };
}

/**
 * A message is written again whenever it grows. Rewinding, compressing or masking the history
 * undoes nothing that was read or done, so none of them takes anything away.
 */
function recordsOf(events: Fields[]): { record: Fields; isPatch?: boolean }[] {
  const byId = new Map<unknown, { record: Fields; isPatch?: boolean }>();
  const idOf = ({ id }: Fields): unknown => nameOf(id) ?? Symbol();
  for (const event of events) {
    if ('$rewindTo' in event) continue;
    if ('$patch' in event) {
      const patch = fieldsOf(event.$patch);
      for (const update of [patch, ...rowsOf(patch.updates)]) {
        const { type } = byId.get(idOf(update))?.record ?? {};
        const { content = null, toolCalls = null } = update;
        if (type) byId.set(Symbol(), { record: { type, content, toolCalls }, isPatch: true });
      }
    } else if (isSession(event) || '$set' in event) {
      for (const record of rowsOf(fieldsOf(event.$set ?? event).messages))
        if (!byId.has(idOf(record))) byId.set(idOf(record), { record });
    } else byId.set(idOf(event), { record: event });
  }
  return [...byId.values()];
}

function readRecord(record: Fields, source: string): Entry[] {
  const { type, content, thoughts, toolCalls, timestamp, displayContent: _, ...rest } = record;
  if (NOTICE.test(asText(type))) return [];
  const parts = [content ?? null].flat().map(withPlainResponse);
  if (type === 'user') return entriesOf(readRequest(rest, parts), source, timestamp);
  if (type !== 'gemini') return entriesOf(unknownRecord(type, record), source, timestamp);
  const calls = rowsOf(toolCalls);
  const reasoning = rowsOf(thoughts).map(({ subject, description }) =>
    [subject, description].map(asText).join('\n'),
  );
  const answer = readMessage({ ...rest, role: 'assistant', parts, reasoning, toolCalls: calls });
  const agents = new Map(calls.map(({ id, agentId }) => [id, nameOf(agentId)]));
  const contents = answerOf(answer?.parts ?? []).map((part): Content => {
    if (part.type !== 'call') return part;
    const { agent_name, prompt } = fieldsOf(part.args);
    const thread = agents.get(part.id);
    if (thread === undefined && !/^(?:invoke|delegate_to)_agent$/.test(part.tool)) return part;
    const delegation = { name: nameOf(agent_name) ?? part.tool, prompt: asText(prompt), thread };
    return { ...part, delegation };
  });
  return [
    ...entriesOf(contents, source, timestamp),
    ...calls.flatMap((call) => entriesOf(resultOf(call), source, call.timestamp)),
  ];
}

function readRequest(fields: Fields, parts: Json[]): Content[] {
  const read = readMessage({ ...fields, role: 'user', parts })?.parts ?? [];
  // Text beside a tool's response is that tool's too.
  if (parts.some((part) => fieldsOf(part).functionResponse))
    return requestOf(read, (text) => outside('attachment', text));
  const at = read.findIndex((part) => part.type === 'text' && part.text.includes(FILES));
  const own = at < 0 ? read : read.slice(0, at);
  const files = requestOf(joinTexts(read.slice(own.length)), (text) => {
    const start = Math.max(0, text.indexOf(FILES));
    return [
      { type: 'input', text: text.slice(0, start) },
      ...outside('attachment', text.slice(start)),
    ];
  });
  return [...requestOf(own, readUserText), ...files];
}

function readUserText(text: string): Content[] {
  const start = text.trimStart();
  if (start.startsWith(SUMMARY)) return [{ type: 'output', text }];
  if (start.startsWith('I ran the following shell command:')) return outside('command', text);
  if (start.startsWith('<hook_context>')) return outside('hook', text);
  if (!/^<(?:session|loaded)_context>/.test(start)) return [{ type: 'input', text }];
  // The names of a project's files are nobody's instructions.
  const from = text.indexOf(LISTING);
  if (from < 0) return [{ type: 'instructions', text }];
  const last = text.lastIndexOf(INSTRUCTION_FILES);
  const to = last > from ? last : text.length;
  return [
    { type: 'instructions', text: text.slice(0, from) + text.slice(to) },
    ...outside('attachment', text.slice(from, to)),
  ];
}

function resultOf({ id = null, name = null, result, status = null }: Fields): Content[] {
  if (!result) {
    if (status !== 'success' && status !== 'error' && status !== 'cancelled') return [];
    const empty: Content = {
      type: 'result',
      id: nameOf(id),
      text: '',
      failed: status !== 'success',
    };
    return status === 'success' ? [empty, resultGap] : [empty];
  }
  const parts = [result].flat().map(withPlainResponse);
  const isWrapped = parts.some((part) => fieldsOf(part).functionResponse);
  const own = { role: 'tool', name, status };
  const message = readMessage(
    isWrapped ? { ...own, parts } : { ...own, tool_call_id: id, content: result },
  );
  return requestOf(message?.parts ?? [], (text) => outside('attachment', text));
}

/** A tool's text is wrapped as `{output}`, or as `{error}` if it failed. */
function withPlainResponse(part: Json): Json {
  const result = fieldsOf(fieldsOf(part).functionResponse);
  const response = unwrapped(result.response, 'output', 'error');
  if (response === undefined) return part;
  return {
    functionResponse: { ...result, response, isError: 'error' in fieldsOf(result.response) },
  };
}
