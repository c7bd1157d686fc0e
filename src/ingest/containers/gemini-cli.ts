import { StitchguardError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { type Message, type Part, unknownMessage } from '../messages/message.ts';
import { readMessage } from '../messages/read-message.ts';
import { asText, type Fields, fieldsOf, listOf, nameOf, rowsOf } from '../values/fields.ts';
import { unwrapped } from '../values/unflatten.ts';
import { readConversation } from './chat.ts';
import type { EventContainer } from './container.ts';

/** What the CLI tells the user, and does not send to the model. */
const NOTICE = /^(?:info|warning|error)$/;
/** From here on, a user's message holds the files that it named with `@`. */
const FILES = '--- Content from referenced files ---';
/** The model's summary of a long history, which the CLI hands back in the user's role. */
const SUMMARY = '<state_snapshot>';

const isSession = ({ sessionId, projectHash, messages }: Fields): boolean =>
  typeof sessionId === 'string' &&
  (projectHash !== undefined || rowsOf(messages).some(({ type }) => type === 'gemini'));

/** A session of Gemini CLI: one document, or a header and then a message or an update a line. */
export const geminiCli: EventContainer = {
  name: 'gemini-cli',
  recognises: isSession,
  continuesWith: (record) =>
    '$set' in record || '$rewindTo' in record || ('type' in record && 'timestamp' in record),
  readEvents(events, id) {
    const answered = new Set<string>();
    const isNew = (part: Part): boolean => {
      if (part.type !== 'result' || part.id === undefined) return true;
      const key = `${part.id}\0${part.text}`;
      return !answered.has(key) && Boolean(answered.add(key));
    };
    const records = recordsOf(events);
    const messages = records
      .flatMap(readRecord)
      .map((message) => ({ ...message, parts: message.parts.filter(isNew) }));
    if (messages.length === 0) throw new StitchguardError('the session has no messages');
    const header = fieldsOf(events[0]);
    const run = readConversation(messages, nameOf(header.id, header.sessionId) ?? id);
    const calls = records.flatMap((record) => rowsOf(fieldsOf(record).toolCalls));
    if (calls.some(({ status, result }) => status === 'success' && !result)) {
      run.gaps.push({ message: "A tool's result was not recorded.", remedy: 'Record it again.' });
    }
    return run;
  },
};

/**
 * A message is written again whenever it grows. Rewinding or compressing the history undoes
 * nothing that was read or done, so neither takes a message away.
 */
function recordsOf(events: Json[]): Json[] {
  const byId = new Map<unknown, Json>();
  const keyOf = (message: Json): unknown => nameOf(fieldsOf(message).id) ?? Symbol();
  for (const event of events) {
    const fields = fieldsOf(event);
    if ('$rewindTo' in fields) continue;
    if (isSession(fields) || '$set' in fields) {
      for (const message of listOf(fieldsOf(fields.$set ?? fields).messages)) {
        if (!byId.has(keyOf(message))) byId.set(keyOf(message), message);
      }
    } else byId.set(keyOf(event), event);
  }
  return [...byId.values()];
}

function readRecord(record: Json): Message[] {
  const { type, content, thoughts, toolCalls, displayContent: _, ...rest } = fieldsOf(record);
  if (NOTICE.test(asText(type))) return [];
  const parts = [content ?? null].flat().map(withPlainResponse);
  const calls = rowsOf(toolCalls);
  let items: Json[] = [];
  if (type === 'user') {
    const isSummary = asText(fieldsOf(parts[0]).text ?? parts[0]).startsWith(SUMMARY);
    const at = parts.findIndex((part) => asText(part).includes(FILES));
    items = [
      {
        ...rest,
        role: isSummary ? 'assistant' : 'user',
        parts: at > 0 ? parts.slice(0, at) : parts,
      },
      ...(at > 0 ? [{ role: 'tool', name: 'attachment', content: parts.slice(at) }] : []),
    ];
  } else if (type === 'gemini') {
    const reasoning = rowsOf(thoughts).map(({ subject, description }) =>
      [subject, description].map(asText).join('\n'),
    );
    items = [
      { ...rest, role: 'assistant', parts, reasoning, toolCalls: calls },
      ...calls.flatMap(resultOf),
    ];
  }
  const messages = items.flatMap((item) => readMessage(item) ?? []);
  return messages.length > 0 ? messages : [unknownMessage(record)];
}

function resultOf({
  id = null,
  name = null,
  result,
  status = null,
  timestamp = null,
}: Fields): Json[] {
  if (!result) return [];
  const parts = [result].flat().map(withPlainResponse);
  const isWrapped = parts.some((part) => fieldsOf(part).functionResponse);
  const own = { role: 'tool', name, status, timestamp };
  return [isWrapped ? { ...own, parts } : { ...own, tool_call_id: id, content: result }];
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
