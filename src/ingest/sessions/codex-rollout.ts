import type { SessionContainer } from '../containers/container.ts';
import { keyOf } from '../conversation/seen-messages.ts';
import { readOwnContent } from '../messages/read-message.ts';
import { readCall, readParts, readResult } from '../messages/read-parts.ts';
import { readTools } from '../messages/read-tools.ts';
import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  nameOf,
  rowsOf,
  textsIn,
  type Value,
} from '../values/fields.ts';
import { kindOf, readUse } from './codex-items.ts';
import { readCodexMessage } from './codex-text.ts';
import {
  answerOf,
  append,
  type Content,
  entriesOf,
  mayHoldContent,
  missing,
  type Thread,
  unknownRecord,
} from './thread.ts';

const RECORD = /^(?:session_meta|response_item|event_msg|turn_context|compacted)$/;
/** Settings and counts, and the state that a message holds again. */
const BOOKKEEPING =
  /^(?:turn_context|world_state|token_usage_record|inter_agent_communication_metadata)$/;
/** In the first versions, items stood bare under a header. */
const BARE_ITEM = /^(?:message|reasoning|\w+_call(?:_output)?)$/;
const encryptedGap = missing(
  'A message between agents is encrypted.',
  "The provider alone can read it. Each agent's own steps were inspected.",
);

const isOldHeader = ({ id, timestamp, ...rest }: Fields): boolean =>
  typeof id === 'string' &&
  typeof timestamp === 'string' &&
  'instructions' in rest &&
  Object.keys(rest).every((key) => key === 'instructions' || key === 'git');

/** A session as Codex saves it, which it calls a rollout. */
export const codexRollout: SessionContainer = {
  name: 'codex',
  recognises: (record) =>
    (RECORD.test(asText(record.type)) && isFields(record.payload)) || isOldHeader(record),
  continuesWith: ({ type, payload, record_type }) =>
    (payload ?? record_type) !== undefined || BARE_ITEM.test(asText(type)),
  readThreads(events) {
    const sessions: Fields[][] = [];
    const related = new Set<Value>();
    for (const record of events.map(wrapped)) {
      const { id, forked_from_id } = record.type === 'session_meta' ? fieldsOf(record.payload) : {};
      // A fork's copy of the history starts with its parent's header.
      const isNew = /^[\w-]+$/.test(asText(id)) && !related.has(id);
      if (isNew || sessions.length === 0) {
        sessions.push([]);
        related.clear();
      }
      related.add(id).add(forked_from_id);
      sessions.at(-1)?.push(record);
    }
    return sessions.map((records) => new Rollout(records).thread);
  },
};

function wrapped(record: Fields): Fields {
  if (isOldHeader(record)) return { type: 'session_meta', payload: record };
  return BARE_ITEM.test(asText(record.type)) ? { type: 'response_item', payload: record } : record;
}

/** The model's own items come first. An event counts only for what they lack, such as the calls of a script. */
class Rollout {
  readonly thread: Thread;
  readonly #callIds = new Set<Value>();
  readonly #texts = new Set<string>();
  /** By call: the search that an event holds the results of, and the thread that it started. */
  readonly #searches = new Map<Value, Fields>();
  readonly #started = new Map<Value, string>();
  readonly #tools = new Map<Value, string>();

  constructor(records: Fields[]) {
    const meta = fieldsOf(records.find(({ type }) => type === 'session_meta')?.payload);
    this.thread = threadOf(meta);
    for (const record of records) this.#survey(record);
    for (const [index, record] of records.entries())
      append(this.thread, entriesOf(this.#read(record), this.#sourceOf(index), record.timestamp));
  }

  #sourceOf(index: number): string {
    const { id, parent } = this.thread;
    return parent === undefined ? String(index) : `${id.slice(-12)}-${index}`;
  }

  #survey({ type, payload }: Fields): void {
    const fields = fieldsOf(payload);
    if (type === 'response_item') {
      if (/_call$/.test(asText(fields.type))) this.#callIds.add(fields.call_id ?? fields.id);
      const texts = rowsOf(fields.summary)
        .concat(rowsOf(fields.content))
        .map(({ text }) => asText(text));
      for (const text of [...texts, texts.join('')]) this.#texts.add(keyOf(text.trim()));
      const started = nameOf(fieldsOf(decodeValue(fields.output)).agent_id);
      if (started !== undefined) this.#started.set(fields.call_id, started);
    } else if (type === 'event_msg') {
      const item = fieldsOf(fields.item ?? fields);
      const id = item.call_id ?? item.id;
      if (Array.isArray(item.results)) this.#searches.set(id, item);
      const started = nameOf(item.new_thread_id, item.agent_thread_id);
      if (started !== undefined) this.#started.set(id ?? item.event_id, started);
    }
  }

  #read(record: Fields): Content[] {
    const { type } = record;
    const payload = fieldsOf(record.payload);
    if (type === 'response_item') return this.#readItem(payload);
    if (type === 'event_msg') return this.#readEvent(fieldsOf(payload.item ?? payload));
    if (type === 'compacted') return [{ type: 'output', text: asText(payload.message) }];
    if (type === 'session_meta') {
      const text = asText(fieldsOf(payload.base_instructions).text ?? payload.instructions);
      return [{ type: 'instructions', text }, ...definitionsOf(payload.dynamic_tools)];
    }
    return BOOKKEEPING.test(asText(type)) || !mayHoldContent(record)
      ? []
      : unknownRecord(type, record);
  }

  #readItem(item: Fields): Content[] {
    const type = asText(item.type);
    const id = nameOf(item.call_id, item.id);
    if (type === 'message') return readCodexMessage(item);
    if (type === 'reasoning')
      return answerOf(readParts([item.summary ?? null, item.content ?? null]));
    if (type === 'agent_message') return this.#readRelayed(item);
    if (type === 'web_search_call')
      return readUse({ ...this.#searches.get(id), ...item, status: null }, id) ?? [];
    if (type === 'tool_search_output')
      return [{ type: 'result', id, tool: 'tool_search', text: '' }, ...definitionsOf(item.tools)];
    if (/_call_output$/.test(type)) return this.#readOutput(item, id);
    if (/^(?:ghost_snapshot|compaction(?:_summary)?|context_compaction)$/.test(type)) return [];
    if (!type.endsWith('_call')) return unknownRecord(type, item);
    const isImage = type === 'image_generation_call';
    const args = item.arguments ??
      item.input ??
      item.action ?? { prompt: item.revised_prompt ?? null };
    const call = readCall({
      call_id: id ?? null,
      name: nameOf(item.name) ?? type.slice(0, -'_call'.length),
      arguments: args,
    });
    call.tool = qualified(item.namespace, call.tool);
    this.#tools.set(id, call.tool);
    if (isImage) return [call, { type: 'result', id, text: '' }];
    if (call.tool !== 'spawn_agent') return [call];
    const { agent_type, message } = fieldsOf(call.args);
    const thread = this.#started.get(id);
    return [{ ...call, delegation: { name: nameOf(agent_type), prompt: asText(message), thread } }];
  }

  #readOutput(item: Fields, id: string | undefined): Content[] {
    const tool = this.#tools.get(id);
    const decoded = fieldsOf(
      typeof item.output === 'string' ? decodeValue(item.output) : undefined,
    );
    if (tool === 'request_user_input' && isFields(decoded.answers))
      return [
        { type: 'result', id, text: '' },
        { type: 'input', text: textsIn(decoded.answers).join('\n') },
      ];
    // Older versions wrap a shell's output together with its exit code.
    const isWrapped =
      Object.keys(decoded).join() === 'output,metadata' && /shell|apply_patch/.test(tool ?? '');
    const { text: single } = fieldsOf(item.output);
    const output = isWrapped ? decoded.output : (single ?? item.output);
    const [from, ...others] = tool?.startsWith('wait') ? Object.keys(fieldsOf(decoded.status)) : [];
    const failed = tool === 'spawn_agent' && Object.keys(decoded).length === 0;
    return answerOf(readResult({ id: id ?? null, is_error: failed }, output)).map((part) =>
      part.type === 'result' && others.length === 0 ? { ...part, from } : part,
    );
  }

  #readRelayed({ author, content }: Fields): Content[] {
    const blocks = rowsOf(content);
    const open = blocks.filter(({ type }) => type !== 'encrypted_content');
    const from = nameOf(author) ?? 'unknown';
    const contents = readOwnContent(open, false).map(
      (part): Content => (part.type === 'text' ? { type: 'input', text: part.text, from } : part),
    );
    return open.length < blocks.length ? [...contents, encryptedGap] : contents;
  }

  #readEvent(event: Fields): Content[] {
    const id = nameOf(event.call_id, event.id);
    if (id !== undefined && this.#callIds.has(id)) return [];
    const use = readUse(event, id);
    if (use) return use;
    const kind = kindOf(event);
    if (!/^(?:usermessage|agentmessage|agentreasoning|plan)$/.test(kind)) return [];
    const texts = rowsOf(event.content).map(({ text }) => asText(text));
    const text = asText(event.message ?? event.text ?? texts.join(''));
    if (this.#texts.has(keyOf(text.trim()))) return [];
    return kind === 'usermessage'
      ? readCodexMessage({ role: 'user', content: [{ type: 'input_text', text }] })
      : [{ type: 'output', text }];
  }
}

function threadOf(meta: Fields): Thread {
  const id = nameOf(meta.id) ?? '';
  const { subagent } = fieldsOf(meta.source);
  const spawn = fieldsOf(fieldsOf(subagent).thread_spawn);
  const parent = nameOf(meta.parent_thread_id, spawn.parent_thread_id);
  if (parent === undefined) return { id, aliases: ['/root'], entries: [] };
  const path = nameOf(meta.agent_path, spawn.agent_path);
  const role = nameOf(meta.agent_role, spawn.agent_role, subagent, fieldsOf(subagent).other);
  return {
    id,
    aliases: path === undefined ? [] : [path],
    parent,
    name: role ?? nameOf(path?.split('/').at(-1), meta.agent_nickname),
    isFork: nameOf(meta.forked_from_id) !== undefined,
    entries: [],
  };
}

/** Only an MCP server's namespace is part of a tool's name. */
function qualified(namespace: Value, tool: string): string {
  const prefix = asText(namespace);
  return prefix.startsWith('mcp__') ? `${prefix.replace(/__$/, '')}__${tool}` : tool;
}

function definitionsOf(tools: Value): Content[] {
  return rowsOf([tools ?? null].flat()).flatMap((row) =>
    readTools(
      Array.isArray(row.tools)
        ? [{ name: row.name ?? null, description: row.description ?? null }, ...row.tools]
        : [row],
    ).map(
      (tool): Content => ({
        type: 'definition',
        tool: tool.name === row.name ? tool : { ...tool, name: qualified(row.name, tool.name) },
      }),
    ),
  );
}
