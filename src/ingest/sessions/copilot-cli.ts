import { unreadGap } from '../../core/unread-gap.ts';
import type { SessionContainer } from '../containers/container.ts';
import { readCall, readParts } from '../messages/read-parts.ts';
import { asText, type Fields, fieldsOf, isFields, nameOf, rowsOf } from '../values/fields.ts';
import {
  answerOf,
  append,
  type Content,
  entriesOf,
  mayHoldContent,
  outside,
  type Thread,
  unknownRecord,
} from './thread.ts';

const EVENT = /^(?:session|user|assistant|tool|hook|system|subagent|skill|permission)\.[\w.]+$/;
/** What the model is not shown, and what another event holds again. */
const BOOKKEEPING =
  /^(?:(?:session|hook|subagent|permission|external_tool|tool_search)\.[\w.]+|assistant\.(?:turn_\w+|fusion_\w+|usage|intent|\w+_delta)|tool\.execution_(?:progress|partial_result)|abort)$/;

/** A session's `events.jsonl`, and the events that the Copilot SDK yields. */
export const copilotCli: SessionContainer = {
  name: 'copilot-cli',
  recognises: ({ type, data, timestamp }) =>
    EVENT.test(asText(type)) && isFields(data) && timestamp !== undefined,
  continuesWith: ({ type, data }) => typeof type === 'string' && isFields(data),
  readThreads(events) {
    const sessions: Session[] = [];
    for (const [index, event] of events.entries()) {
      if (event.type === 'session.start' || index === 0)
        sessions.push(new Session(nameOf(fieldsOf(event.data).sessionId) ?? ''));
      sessions.at(-1)?.read(event, nameOf(event.id) ?? String(index));
    }
    return sessions.flatMap(({ threads }) => [...new Set(threads.values())]);
  },
};

class Session {
  /** A subagent goes by the id of the call that started it, and by its own. */
  readonly threads = new Map<string, Thread>();
  readonly #id: string;
  readonly #calls = new Map<string, string>();
  /** The prompt as a hook saw it, for a session that lacks the message. */
  #prompt: Content[] = [];

  constructor(id: string) {
    this.#id = id;
    this.threads.set('', { id, entries: [] });
  }

  read(event: Fields, source: string): void {
    if (event.ephemeral === true) return;
    const data = fieldsOf(event.data);
    const agent = nameOf(event.agentId);
    if (event.type === 'subagent.started') {
      const thread = this.#threadOf(nameOf(data.toolCallId) ?? agent ?? source);
      thread.name = nameOf(data.agentName);
      if (agent === undefined) return;
      thread.aliases = [agent];
      this.threads.set(agent, thread);
      return;
    }
    const thread = this.#threadOf(nameOf(data.parentToolCallId) ?? agent ?? '');
    append(thread, entriesOf(this.#contentsOf(asText(event.type), data), source, event.timestamp));
  }

  #threadOf(key: string): Thread {
    const thread = this.threads.get(key) ?? { id: key, parent: this.#id, entries: [] };
    this.threads.set(key, thread);
    return thread;
  }

  #contentsOf(type: string, data: Fields): Content[] {
    const text = asText(data.content);
    switch (type) {
      case 'hook.start':
        if (data.hookType === 'userPromptSubmitted')
          this.#prompt = [{ type: 'input', text: asText(fieldsOf(data.input).prompt) }];
        return [];
      case 'user.message':
        this.#prompt = [];
        return readRequest(data);
      case 'system.message':
      case 'skill.invoked':
        return [{ type: 'instructions', text }];
      case 'system.notification':
        return outside('notification', text, nameOf(fieldsOf(data.kind).agentId));
      case 'session.compaction_complete':
        return [{ type: 'output', text: asText(data.summaryContent) }];
      case 'assistant.reasoning':
        return [{ type: 'output', text }];
      case 'assistant.message':
        return [
          ...this.#prompt.splice(0),
          { type: 'output', text: asText(data.reasoningText) },
          { type: 'output', text },
          ...rowsOf(data.toolRequests).flatMap((request) => this.#readCall(request)),
        ];
      case 'tool.execution_start':
        return this.#readCall(data);
      case 'tool.user_requested':
        this.#calls.set(asText(data.toolCallId), 'command');
        return [];
      case 'tool.execution_complete':
        return this.#readResult(data);
      default:
        return BOOKKEEPING.test(type) || !mayHoldContent(data) ? [] : unknownRecord(type, data);
    }
  }

  /** A call is recorded when it is asked for, and again when it starts. */
  #readCall(fields: Fields): Content[] {
    const call = readCall(fields);
    const isStart = fields.toolName !== undefined;
    if (isStart && this.#calls.has(call.id ?? '')) return [];
    this.#calls.set(call.id ?? '', call.tool);
    if (call.tool !== 'task') return [call];
    return [
      { ...call, delegation: { name: nameOf(fieldsOf(call.args).agent_type), thread: call.id } },
    ];
  }

  #readResult({ toolCallId, result, error, success }: Fields): Content[] {
    const id = nameOf(toolCallId);
    const tool = this.#calls.get(id ?? '') ?? 'unknown';
    const { content, binaryResultsForLlm } = fieldsOf(result);
    const text = asText(content ?? fieldsOf(error).message ?? error ?? result);
    const failed = success === false;
    if (tool === 'ask_user' && !failed)
      return [
        { type: 'result', id, text: '' },
        { type: 'input', text },
      ];
    const files = answerOf(readParts(rowsOf(binaryResultsForLlm))).filter(
      ({ type }) => type === 'media',
    );
    return [{ type: 'result', id, tool, text, failed }, ...files];
  }
}

function readRequest({ content, transformedContent, source, attachments }: Fields): Content[] {
  const text = asText(content);
  const origin = asText(source);
  if (origin.startsWith('skill-')) return [{ type: 'instructions', text }];
  const from = /^agent-(.+)/.exec(origin)?.[1];
  // The CLI puts the date, its reminders and the attached files around the prompt.
  const added = asText(transformedContent).replace(text, '');
  const files = rowsOf(attachments).flatMap((file): Content[] => {
    if (typeof file.text === 'string') return outside('attachment', file.text);
    const kind = /^image\/|\.(?:png|jpe?g|gif|webp)$/i.test(asText(file.mimeType ?? file.path))
      ? 'image'
      : 'file';
    const isShown = kind === 'image' || file.type === 'blob';
    return isShown
      ? [{ type: 'media', gap: unreadGap(kind, `An attached ${kind} was not inspected.`) }]
      : [];
  });
  return [{ type: 'input', text, from }, ...outside('attachment', added), ...files];
}
