import type { SessionContainer } from '../containers/container.ts';
import { keyOf } from '../conversation/seen-messages.ts';
import { readMessage } from '../messages/read-message.ts';
import { readTools } from '../messages/read-tools.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  nameOf,
  textsIn,
  type Value,
} from '../values/fields.ts';
import { isHuman, readAttachment, readRelayed, readUserText, splitResult } from './claude-text.ts';
import {
  answerOf,
  append,
  type Content,
  type Delegation,
  entriesOf,
  mayHoldContent,
  missing,
  outside,
  requestOf,
  type Thread,
  unknownRecord,
} from './thread.ts';

/** Records without a session's id, with which a file may start. */
const OPENING = /^(?:summary|file-history-\w+)$/;
/** What the harness keeps for itself, or holds again in a message. */
const BOOKKEEPING =
  /^(?:summary|file-history-\w+|queue-operation|progress|last-prompt|call-started|api-request(?:-\w+)?|(?:custom|ai)-title|tag|agent-\w+|pr-link|(?:permission-)?mode|task-summary|content-replacement|[\w-]+-(?:state|snapshot|latch)|tools-used|result|stream_event|tool_(?:progress|use_summary)|rate_limit_event|auth_status|prompt_suggestion|control_\w+|keep_alive)$/;
const STREAMED = /^(?:system|user|assistant|result|stream_event|rate_limit_event)$/;

const isSaved = ({
  type,
  sessionId,
  leafUuid,
  messageId,
  message,
  uuid,
  operation,
}: Fields): boolean =>
  typeof type === 'string' &&
  (OPENING.test(type)
    ? (leafUuid ?? messageId) !== undefined
    : typeof sessionId === 'string' &&
      (isFields(message) ||
        (uuid ?? operation) !== undefined ||
        BOOKKEEPING.test(type) ||
        type.includes('-')));

/** A session as Claude Code and the Agent SDK save it. */
export const claudeCode: SessionContainer = {
  name: 'claude-code',
  recognises: isSaved,
  continuesWith: (record) => 'type' in record && 'sessionId' in record,
  readThreads(events) {
    const reader = new Reader();
    for (const [index, record] of events.entries())
      reader.read(reader.savedThreadOf(record), record, index);
    return reader.used();
  },
};

/** The messages that the Agent SDK yields, and `--output-format stream-json` prints. */
export const claudeStream: SessionContainer = {
  name: 'claude-stream',
  isPrinted: true,
  recognises: (record) =>
    STREAMED.test(asText(record.type)) &&
    (typeof record.session_id === 'string' || 'parent_tool_use_id' in record) &&
    (isFields(record.message) || 'subtype' in record || 'uuid' in record),
  continuesWith: ({ type, message }) => STREAMED.test(asText(type)) && isFields(message),
  readThreads(events) {
    const reader = new Reader();
    let session = nameOf(events.find(({ session_id }) => nameOf(session_id))?.session_id) ?? '';
    for (const [index, record] of events.entries()) {
      session = nameOf(record.session_id) ?? session;
      const call = nameOf(record.parent_tool_use_id);
      reader.read(reader.threadOf(call ?? session, call && session), record, index);
    }
    for (const thread of reader.threads) {
      const { parent, entries } = thread;
      if (
        parent === undefined &&
        entries.length > 0 &&
        !entries.some(({ type }) => type === 'input')
      )
        append(thread, entriesOf([promptGap], ''));
    }
    return reader.used();
  },
};

const promptGap = missing(
  "The stream does not hold the user's prompt.",
  'Scan the saved session instead, or write the prompt first, as a message of the type "user".',
);

class Reader {
  readonly threads: Thread[] = [];
  readonly #byId = new Map<string, Thread>();
  readonly #byRecord = new Map<string, Thread>();
  readonly #calls = new Map<string, { tool: string; delegation?: Delegation | undefined }>();
  readonly #read = new Set<string>();

  threadOf(id: string, parent?: string): Thread {
    const known = this.#byId.get(id);
    if (known) return known;
    const thread = { id, parent, entries: [] };
    this.threads.push(thread);
    this.#byId.set(id, thread);
    return thread;
  }

  /** The records that open a file name no session, and leave an empty thread. */
  used(): Thread[] {
    const used = this.threads.filter(({ entries }) => entries.length > 0);
    return used.length > 0 ? used : this.threads.slice(0, 1);
  }

  savedThreadOf(record: Fields): Thread {
    const session = nameOf(record.sessionId) ?? this.threads.at(-1)?.id ?? '';
    const uuid = nameOf(record.uuid);
    const earlier = this.#byRecord.get(nameOf(record.parentUuid, record.logicalParentUuid) ?? '');
    const agent = record.isSidechain === false ? undefined : nameOf(record.agentId);
    let thread: Thread;
    if (agent !== undefined) {
      thread = this.threadOf(agent, session);
      // Those that summarise a session, or answer a question about it, start with its history.
      thread.isFork ||=
        /^a(?:compact|side_question)/.test(agent) || record.type === 'fork-context-ref';
    }
    // Before subagents had ids, each was a chain of records of its own.
    else if (record.isSidechain === true)
      thread = earlier?.parent === undefined ? this.threadOf(uuid ?? '', session) : earlier;
    else if (earlier && earlier.parent === undefined && !this.#byId.has(session)) {
      // A resumed session starts with a copy of the old one, under the old id.
      thread = earlier;
      thread.aliases ??= [];
      thread.aliases.push(thread.id);
      thread.id = session;
      this.#byId.set(session, thread);
    } else thread = this.threadOf(session);
    if (uuid !== undefined) this.#byRecord.set(uuid, thread);
    return thread;
  }

  read(thread: Thread, record: Fields, index: number): void {
    const source = nameOf(record.uuid) ?? String(index);
    if (thread.parent !== undefined)
      thread.name ??= nameOf(record.attributionAgent, record.subagent_type);
    const contents = this.#contentsOf(record);
    if (record.uuid !== undefined && contents.length > 0) {
      // Compacting and resuming write some records again.
      const key = keyOf(`${thread.id}\0${source}\0${JSON.stringify(record.message ?? contents)}`);
      if (this.#read.has(key)) return;
      this.#read.add(key);
    }
    const answer = nameOf(fieldsOf(record.message).id);
    const entries = entriesOf(contents, source, record.timestamp ?? record.written_at);
    append(
      thread,
      entries.map((entry) => ({ ...entry, answer })),
    );
  }

  #contentsOf(record: Fields): Content[] {
    const type = asText(record.type);
    if (type === 'attachment') return readAttachment(record);
    if (type === 'system') return readNotice(record);
    if (type === 'api-request-shape') return readSetUp(fieldsOf(record.shape));
    if (type !== 'user' && type !== 'assistant')
      return BOOKKEEPING.test(type) || !mayHoldContent(record) ? [] : unknownRecord(type, record);
    const { role = type, content, ...rest } = fieldsOf(record.message);
    const message = readMessage(content === undefined ? { role, ...rest } : { role, content });
    if (!message) return unknownRecord(type, record);
    // A summary of the history is the model's own words, handed back in the user's role.
    if (message.role === 'assistant' || record.isCompactSummary === true)
      return answerOf(message.parts).map((part) => this.#noted(part, 'session_id' in record));
    const isHarness = record.isMeta === true || record.isSynthetic === true;
    const raw = record.toolUseResult ?? record.tool_use_result;
    return requestOf(message.parts, (text) =>
      isHuman(record.origin) ? readUserText(text, isHarness) : readRelayed(text),
    ).flatMap((part) => this.#withStanding(part, raw));
  }

  #noted(part: Content, isStreamed: boolean): Content {
    if (part.type !== 'call') return part;
    const { subagent_type, prompt } = fieldsOf(part.args);
    const delegation = /^(?:Agent|Task)$/.test(part.tool)
      ? {
          name: nameOf(subagent_type) ?? 'general-purpose',
          prompt: asText(prompt),
          thread: isStreamed ? part.id : undefined,
        }
      : undefined;
    this.#calls.set(part.id ?? '', { tool: part.tool, delegation });
    return { ...part, delegation };
  }

  #withStanding(part: Content, raw: Value): Content[] {
    if (part.type !== 'result' || part.id === undefined) return [part];
    const { tool, delegation } = this.#calls.get(part.id) ?? {};
    const { agentId, answers, content, isAsync } = fieldsOf(raw);
    if (tool === 'AskUserQuestion' && !part.failed) {
      const text = isFields(answers) ? textsIn(answers).join('\n') : part.text;
      return [
        { ...part, text: '' },
        { type: 'input', text },
      ];
    }
    if (delegation) {
      delegation.thread ??= nameOf(agentId);
      // The harness wraps a subagent's report, or its receipt, in orders of its own.
      const report = readMessage({ role: 'assistant', content: content ?? null })?.parts[0];
      if (isAsync === true) return [{ ...part, text: '' }];
      if (report?.type === 'text' && listOf(content).length === 1)
        return [{ ...part, text: report.text }];
    }
    const [text, reminders] = splitResult(part.text, tool, raw);
    return [{ ...part, text }, ...reminders];
  }
}

/** Of the harness's notices, the model is shown a command's output and the end of a background task. */
function readNotice({ subtype, content, summary, tool_use_id: call }: Fields): Content[] {
  if (subtype === 'local_command') return readUserText(asText(content));
  return subtype === 'task_notification'
    ? outside('notification', asText(summary), nameOf(call))
    : [];
}

/** The harness's own tools are part of its prompt. Those of MCP servers are outside text. */
function readSetUp({ tools }: Fields): Content[] {
  return readTools(tools)
    .filter(({ name }) => name.startsWith('mcp__'))
    .map((tool) => ({ type: 'definition', tool }));
}
