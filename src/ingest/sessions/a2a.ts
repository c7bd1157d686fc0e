import type { Json } from '../../core/step.ts';
import type { SessionContainer } from '../containers/container.ts';
import { readAttached } from '../messages/read-attached.ts';
import { readCall, readResult } from '../messages/read-parts.ts';
import { pageGap } from '../pages.ts';
import { asText, type Fields, fieldsOf, isFields, nameOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import {
  answerOf,
  type Content,
  entriesOf,
  missing,
  outside,
  requestOf,
  type Thread,
  unknownRecord,
} from './thread.ts';

const historyGap = missing(
  'The task does not hold the messages that the agent was sent.',
  'Fetch the task with its history: leave `historyLength` out.',
);
const opaqueGap: Content = {
  type: 'media',
  gap: {
    message: "A2A shows an agent's messages, and not the tools that it used.",
    remedy: 'Trace the agent itself with OpenTelemetry to have those inspected.',
    minor: true,
  },
};

/** The Python SDK writes snake case unless it is told otherwise. */
function camel(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key.replace(/_(\w)/g, (_, next: string) => next.toUpperCase()),
      value,
    ]),
  );
}

/** The tasks, messages and updates in a record, out of JSON-RPC's envelope and that of version 1.0. */
function objectsIn(record: Fields): Fields[] {
  const body = camel('jsonrpc' in record ? fieldsOf(record.result ?? record.params) : record);
  if (Array.isArray(body.tasks)) return rowsOf(body.tasks).map(camel);
  const inner = body.task ?? body.statusUpdate ?? body.artifactUpdate ?? body.message;
  const object = isFields(inner) ? camel(inner) : body;
  return [{ ...object, ...(body.id !== undefined && 'parts' in object && { taskId: body.id }) }];
}

const isMessage = ({ role, parts, messageId }: Fields): boolean =>
  Array.isArray(parts) &&
  messageId !== undefined &&
  /^(?:role_)?(?:user|agent)$/i.test(asText(role));

function isA2a(object: Fields): boolean {
  const { status, artifact, contextId, sessionId, history, artifacts, taskId } = object;
  const hasState = typeof fieldsOf(status).state === 'string';
  const hasParts = [history, artifacts].some((list) => Array.isArray(rowsOf(list)[0]?.parts));
  return (
    isMessage(object) ||
    (hasState && (hasParts || (contextId ?? sessionId) !== undefined)) ||
    (taskId !== undefined && Array.isArray(fieldsOf(artifact).parts))
  );
}

const continuesWith = (record: Fields): boolean => objectsIn(record).slice(0, 1).some(isA2a);

/** A bare message of a user looks the same in a chat transcript. */
const recognises = (record: Fields): boolean =>
  (record.role !== 'user' || record.kind === 'message') && continuesWith(record);

/** Tasks, messages and streamed updates of the Agent2Agent protocol. Those of one context are one run. */
export const a2a: SessionContainer = {
  name: 'a2a',
  recognises,
  continuesWith,
  readThreads(records) {
    const contexts = new Map<string, Fields[]>();
    let waiting: Fields[] = [];
    for (const object of records.flatMap(objectsIn)) {
      // A first request has no context yet, and belongs to that of its reply.
      const id = nameOf(object.contextId, object.sessionId, object.taskId, object.id);
      waiting.push(object);
      if (id === undefined) continue;
      const known = contexts.get(id) ?? [];
      for (const one of waiting) known.push(one);
      contexts.set(id, known);
      waiting = [];
    }
    if (waiting.length > 0) contexts.set('', waiting);
    const threads = [...contexts].map(([id, objects]) => readContext(id, objects));
    const { nextPageToken } = camel(fieldsOf(records.at(-1)?.result ?? records.at(-1)));
    if (nextPageToken)
      for (const { entries } of threads) entries.push({ type: 'media', gap: pageGap, source: '' });
    const strays = records.filter((record) => !continuesWith(record) && !('error' in record));
    threads[0]?.entries.push(
      ...entriesOf(
        strays.slice(0, 1000).flatMap((one) => unknownRecord(one.kind, one)),
        'unknown',
      ),
    );
    return threads;
  },
};

function readContext(id: string, objects: Fields[]): Thread {
  /** Messages and artifacts by their ids, since each snapshot of a task repeats them. */
  const said = new Map<string, { role: string; parts: Json[] }>();
  for (const [index, object] of objects.entries()) {
    const { history, status, artifacts, artifact, append } = object;
    const task = nameOf(object.taskId, object.id) ?? String(index);
    const messages = rowsOf(
      [history ?? [], fieldsOf(status).message ?? [], isMessage(object) ? object : []].flat(),
    );
    for (const [at, { messageId, role, parts }] of messages.map(camel).entries())
      said.set(nameOf(messageId) ?? `${task}-${at}`, { role: asText(role), parts: rowsOf(parts) });
    for (const [at, { artifactId, parts }] of rowsOf([artifacts ?? artifact ?? []].flat())
      .map(camel)
      .entries()) {
      const key = `${task}-${nameOf(artifactId) ?? `artifact-${at}`}`;
      const known = append ? said.get(key) : undefined;
      if (known) for (const part of rowsOf(parts)) appendPart(known.parts, part);
      else said.set(key, { role: 'agent', parts: rowsOf(parts) });
    }
  }
  const entries = [...said].flatMap(([source, { role, parts }]) =>
    entriesOf(
      rowsOf(parts).flatMap((part) => readPart(camel(part), /user$/i.test(role))),
      source,
    ),
  );
  const has = (type: Content['type']): boolean => entries.some((entry) => entry.type === type);
  entries.push(
    ...entriesOf([...(has('input') ? [] : [historyGap]), ...(has('call') ? [] : [opaqueGap])], ''),
  );
  return {
    id,
    entries,
    ...(id !== '' && { piece: timeOf(fieldsOf(objects[0]?.status).timestamp) }),
  };
}

/** A streamed text is cut anywhere, even inside a word. */
function appendPart(parts: Json[], part: Fields): void {
  const last = fieldsOf(parts.at(-1));
  if (typeof last.text === 'string' && typeof part.text === 'string') last.text += part.text;
  else parts.push(part);
}

function readPart(part: Fields, isRequest: boolean): Content[] {
  const say = (text: string): Content[] => [{ type: isRequest ? 'input' : 'output', text }];
  if (typeof part.text === 'string') return say(part.text);
  if (part.data !== undefined && part.data !== null) {
    // ADK and kagent send an agent's calls and their results as data.
    const { adk_type, kagent_type } = fieldsOf(part.metadata);
    const [kind, data] = [adk_type ?? kagent_type, fieldsOf(part.data)];
    if (kind === 'function_call' && !isRequest) return [readCall(data)];
    return kind === 'function_response'
      ? answerOf(readResult(data, data.response))
      : say(asText(part.data));
  }
  const file = isFields(part.file) ? camel(part.file) : part;
  const data =
    file.bytes ?? file.raw ?? file.fileWithBytes ?? file.uri ?? file.url ?? file.fileWithUri;
  if (data === undefined) return unknownRecord(part.kind ?? part.type, part);
  const parts =
    readAttached({ type: 'file', data, mediaType: file.mimeType ?? file.mediaType ?? null }) ?? [];
  return isRequest ? requestOf(parts, (text) => outside('attachment', text)) : answerOf(parts);
}
