import type { SessionContainer } from '../containers/container.ts';
import { asText, type Fields, fieldsOf, isFields, listOf, nameOf } from '../values/fields.ts';
import { kindOf, readUse } from './codex-items.ts';
import {
  append,
  type Content,
  entriesOf,
  mayHoldContent,
  missing,
  type Thread,
  unknownRecord,
} from './thread.ts';

const EVENT = /^(?:(?:thread|turn|item)\.[\w.]+|session\.created|error)$/;
const promptGap = missing(
  "The stream does not hold the user's prompt.",
  "Scan the session's file in ~/.codex/sessions instead.",
);

/** What `codex exec --json` prints, and the Codex SDK yields. */
export const codexExec: SessionContainer = {
  name: 'codex-exec',
  isPrinted: true,
  recognises: ({ type, thread_id, item }) =>
    (type === 'thread.started' && typeof thread_id === 'string') ||
    (/^item\./.test(asText(type)) && isFields(item)),
  continuesWith: ({ type }) => EVENT.test(asText(type)),
  readThreads(events) {
    const threads = new Map<string, Thread>();
    let id = '';
    // Each process numbers its items from 0, also where it resumes a thread.
    let process = 0;
    const items = new Map<string, { thread: string; item: Fields }>();
    for (const [index, event] of events.entries()) {
      const type = asText(event.type);
      if (type === 'thread.started') [id, process] = [nameOf(event.thread_id) ?? id, process + 1];
      const item = fieldsOf(event.item);
      const name = nameOf(item.id) ?? String(index);
      const key = process > 1 ? `${name}-${process}` : name;
      // An item is printed when it starts, changes and ends. Its last form is the whole one.
      if (isFields(event.item)) items.set(key, { thread: id, item });
      else if (!EVENT.test(type) && mayHoldContent(event))
        items.set(String(index), { thread: id, item: event });
    }
    for (const [key, { thread: owner, item }] of items) {
      const thread = threads.get(owner) ?? { id: owner, entries: entriesOf([promptGap], '') };
      threads.set(owner, thread);
      append(thread, entriesOf(readItem({ type: item.item_type ?? null, ...item }, key), key));
    }
    return [...threads.values()];
  },
};

function readItem(item: Fields, id: string): Content[] {
  const use = readUse(item, id);
  if (use) return use;
  const kind = kindOf(item);
  if (/^(?:agentmessage|assistantmessage|reasoning|plan)$/.test(kind))
    return [{ type: 'output', text: asText(item.text) }];
  if (kind === 'error') return [];
  if (kind === 'todolist') {
    return [
      { type: 'call', id, tool: 'update_plan', args: { plan: item.items ?? [] } },
      { type: 'result', id, text: '' },
    ];
  }
  if (kind !== 'collabtoolcall') return unknownRecord(item.type, item);
  const tool = nameOf(item.tool) ?? 'unknown';
  const delegation = tool === 'spawn_agent' ? {} : undefined;
  const args = { message: item.prompt ?? null, targets: listOf(item.receiver_thread_ids) };
  const failed = item.status === 'failed';
  return [
    { type: 'call', id, tool: tool === 'wait' ? 'wait_agent' : tool, args, delegation },
    { type: 'result', id, text: asText(item.agents_states), failed },
  ];
}
