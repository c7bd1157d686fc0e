/**
 * Finds the conversation that a request continues. A wrong guess costs context and never a check:
 * whatever a conversation has not seen of a history is read in full.
 */
import { LRUCache } from 'lru-cache';
import type { Fields } from '../../ingest/values/fields.ts';
import type { Guard } from '../guard.ts';
import { Conversation, heardIn, itemsOf } from './conversation.ts';
import { Handovers } from './handovers.ts';
import { isFromModel } from './items.ts';
import type { Labels } from './labels.ts';
import { idMark, isUnique, marksIn } from './marks.ts';
import type { Protocol } from './protocol.ts';
import { SharedRun } from './shared-run.ts';
import { storedIdOf } from './stored-history.ts';

export interface Incoming {
  request: Fields;
  protocol: Protocol;
  labels: Labels;
  /** The size of its body. */
  bytes: number;
}

const mostConversations = 2000;
const mostBytes = 256 * 1024 * 1024;
const idleMs = 3600_000;
/** A client may add a few messages of its own in the model's name, after the model's last. */
const lookBack = 32;

export class Conversations {
  readonly guard: Guard;
  readonly handovers = new Handovers();
  readonly #byMark = new Map<string, Set<Conversation>>();
  readonly #runs = new Map<string, SharedRun>();
  /** With the keys that each has in `#byMark`. A run ends when its last conversation is dropped. */
  readonly #open = new LRUCache<Conversation, { keys: Set<string>; bytes: number }>({
    max: mostConversations,
    maxSize: mostBytes,
    sizeCalculation: ({ bytes }) => Math.min(mostBytes, bytes + 1),
    ttl: idleMs,
    ttlAutopurge: true,
    noDisposeOnSet: true,
    dispose: ({ keys }, conversation) => this.#drop(conversation, keys),
  });

  constructor(guard: Guard) {
    this.guard = guard;
  }

  conversationOf({ request, protocol, labels, bytes }: Incoming): Conversation {
    const items = itemsOf(request, protocol);
    const stored = storedIdOf(request);
    const [holder] = stored === undefined ? [] : this.#marked(idMark(stored), labels);
    const conversation = holder ?? this.#continued(items, labels) ?? this.#start(items, labels);
    const { keys = new Set<string>(), bytes: before = 0 } = this.#open.get(conversation) ?? {};
    this.#open.set(conversation, { keys, bytes: stored === undefined ? bytes : before + bytes });
    conversation.awaited = [];
    this.handovers.forget(conversation);
    return conversation;
  }

  /** Makes a conversation known by the marks of its latest reply. */
  mark(conversation: Conversation, marks: string[]): void {
    const keys = this.#open.peek(conversation)?.keys;
    if (!keys) return;
    conversation.awaited = marks;
    for (const mark of marks) {
      const key = keyOf(mark, conversation.client);
      keys.add(key);
      this.#byMark.set(key, (this.#byMark.get(key) ?? new Set()).add(conversation));
    }
  }

  /** The provider's copy of this stored conversation now holds something that was never read here. */
  markUnseen(stored: string): void {
    const mark = idMark(stored);
    for (const { shared } of this.#byMark.get(mark) ?? []) shared.recorded.delete(mark);
  }

  isOpen(conversation: Conversation): boolean {
    return this.#open.has(conversation) && !conversation.shared.run.ended;
  }

  close(): void {
    this.#open.clear();
  }

  #marked(mark: string, { client, tenant, run }: Labels): Conversation[] {
    return [...(this.#byMark.get(keyOf(mark, client)) ?? [])].filter(
      ({ shared }) =>
        !shared.run.ended &&
        shared.tenant === tenant &&
        (run === undefined || shared.run.id === run),
    );
  }

  #continued(items: Fields[], labels: Labels): Conversation | undefined {
    for (let at = items.length - 1, tried = 0; at >= 0 && tried < lookBack; at--) {
      const item = items[at] ?? {};
      const id = item.role === undefined && typeof item.id === 'string' ? [idMark(item.id)] : [];
      const marks = [...(isFromModel(item) ? marksIn(item) : []), ...id];
      if (marks.length > 0) tried++;
      for (const mark of marks) {
        const found = pick(this.#marked(mark, labels), { mark, items, at });
        if (found) return found;
      }
    }
    return undefined;
  }

  #start(items: Fields[], { client, tenant, run, session }: Labels): Conversation {
    const opening = items.some(isFromModel) ? [] : heardIn(items);
    const handover = this.handovers.find(client, opening);
    const [id, linked] = [run ?? session, handover?.from.shared];
    let shared = id === undefined ? linked : this.#runs.get(id);
    if (!shared || shared.run.ended) {
      shared = new SharedRun(this.guard, id, tenant);
      this.#runs.set(shared.run.id, shared);
    }
    return new Conversation({
      shared,
      client,
      caller: shared === linked ? handover?.caller : undefined,
    });
  }

  #drop(conversation: Conversation, keys: Set<string>): void {
    for (const key of keys) {
      const others = this.#byMark.get(key);
      others?.delete(conversation);
      if (others?.size === 0) this.#byMark.delete(key);
    }
    this.handovers.forget(conversation);
    conversation.release();
    const { shared } = conversation;
    if (shared.run.ended && this.#runs.get(shared.run.id) === shared)
      this.#runs.delete(shared.run.id);
  }
}

/** A random id holds across credentials, which some providers change every few minutes. */
const keyOf = (mark: string, client: string): string =>
  isUnique(mark) ? mark : `${client} ${mark}`;

/** Many conversations may have had the same reply, so what was said before it must fit too. */
function pick(
  candidates: Conversation[],
  { mark, items, at }: { mark: string; items: Fields[]; at: number },
): Conversation | undefined {
  if (candidates.length === 0 || (candidates.length === 1 && isUnique(mark))) return candidates[0];
  const [before, after] = [heardIn(items.slice(0, at)), heardIn(items.slice(at))];
  const fitting = candidates.filter(({ heard }) => before.every((text) => heard.has(text)));
  return (
    fitting.find(({ awaited }) => awaited.includes(mark)) ??
    // The request is a second try.
    fitting.find(({ heard }) => after.every((text) => heard.has(text))) ??
    (isUnique(mark) ? candidates.at(-1) : undefined)
  );
}
