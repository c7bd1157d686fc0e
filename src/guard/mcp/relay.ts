import { messageOf } from '../../core/errors.ts';
import { shortened } from '../../core/phrases.ts';
import type { Json } from '../../core/step.ts';
import { type Fields, fieldsOf } from '../../ingest/values/fields.ts';
import type { LongLine } from '../stdio/read-lines.ts';
import type { Approver } from './approver.ts';
import type { ProxyRun } from './connection-run.ts';
import { type Inspector, refusalOf } from './inspector.ts';
import {
  type Envelope,
  envelopeOf,
  errorReply,
  type Id,
  idOf,
  parseMessages,
  type Unreadable,
} from './json-rpc.ts';
import { MessageQueue } from './message-queue.ts';
import type { Upstream } from './upstream.ts';

interface RelayOptions {
  upstream: Upstream;
  inspector: Inspector;
  approver: Approver;
  run: ProxyRun;
  failsClosed: boolean;
  write(line: string): Promise<void>;
  onNotice(text: string): void;
}

/** How many characters are read ahead of a check, in search of a cancellation. */
const maxReadAhead = 16 * 1024 * 1024;
const cancellation = 'notifications/cancelled';
/** A client's messages that stop work or keep it alive, and so must not wait for a person. */
const urgent = new Set([cancellation, 'tasks/cancel', 'ping']);

function keyOf(kind: 'request' | 'answer', id: Json | undefined): string {
  return `${kind} ${JSON.stringify(id)}`;
}

function queueKeyOf(message: Fields): string | undefined {
  const id = idOf(message);
  return id === undefined ? undefined : keyOf(message.method == null ? 'answer' : 'request', id);
}

/**
 * Carries messages between a client and a server, past the inspector. Each way is in order, but
 * reading goes on while a check waits for a person: the answer, or a cancellation, may come next.
 */
export class Relay {
  readonly #options: RelayOptions;
  /** The requests that the server has yet to answer. */
  readonly #pending = new Map<Id, Fields>();
  readonly #outgoing = new MessageQueue();
  readonly #incoming = new MessageQueue();

  constructor(options: RelayOptions) {
    this.#options = options;
  }

  /** Ends when the client has gone and all that it sent is dealt with. */
  async fromClient(lines: AsyncIterable<string | LongLine>): Promise<void> {
    const { approver } = this.#options;
    const overtaking = new MessageQueue();
    for await (const line of lines) {
      const parsed = parseMessages(line);
      if (!Array.isArray(parsed)) {
        this.#outgoing.add(undefined, () => this.#unreadableRequest(parsed));
        continue;
      }
      for (const envelope of parsed) {
        const { message } = envelope;
        if (approver.takes(message)) continue;
        if (message.method === cancellation) {
          const { requestId } = fieldsOf(message.params);
          this.#outgoing.cancel(keyOf('request', requestId));
          this.#incoming.cancel(keyOf('answer', requestId));
          // The server never heard of a request that was still held.
          if (!this.#pending.delete(requestId as Id)) continue;
        }
        const isUrgent = message.method == null || urgent.has(String(message.method));
        const queue = isUrgent ? overtaking : this.#outgoing;
        queue.add(queueKeyOf(message), (signal) => this.#toServer(envelope, signal));
      }
    }
    approver.close();
    await Promise.all([this.#outgoing.drained(), overtaking.drained()]);
  }

  /** Ends when the server has gone, and leaves no request unanswered. */
  async fromServer(): Promise<void> {
    const { upstream, write } = this.#options;
    const overtaking = new MessageQueue();
    let readAhead = 0;
    try {
      for await (const line of upstream.lines) {
        const parsed = parseMessages(line);
        if (!Array.isArray(parsed)) {
          this.#incoming.add(undefined, () => this.#unreadableResponse(parsed));
        }
        for (const envelope of Array.isArray(parsed) ? parsed : []) {
          const { message } = envelope;
          const cancels = message.method === cancellation;
          if (cancels) this.#incoming.cancel(keyOf('request', fieldsOf(message.params).requestId));
          const queue = cancels ? overtaking : this.#incoming;
          queue.add(queueKeyOf(message), (signal) => this.#toClient(envelope, signal));
        }
        const size = typeof line === 'string' ? line.length : 0;
        readAhead += size;
        this.#incoming.add(undefined, async () => {
          readAhead -= size;
        });
        if (readAhead > maxReadAhead) await this.#incoming.drained();
      }
    } finally {
      await Promise.all([this.#incoming.drained(), overtaking.drained()]);
      for (const id of this.#pending.keys()) {
        await write(errorReply(id, 'The MCP server ended before it answered.').line);
      }
    }
  }

  async #toServer(envelope: Envelope, cancelled: AbortSignal): Promise<void> {
    const { inspector, upstream, write } = this.#options;
    const { message } = envelope;
    const id = idOf(message);
    if (message.method == null) return upstream.send(envelope);
    if (id !== undefined && this.#pending.has(id)) {
      return write(errorReply(id, 'A request with this id is still open.', -32600).line);
    }
    const refusal = await this.#attempt(message, cancelled, () => inspector.checkRequest(message));
    if (cancelled.aborted) return;
    if (refusal) return id === undefined ? undefined : write(JSON.stringify(refusal));
    // An urgent request may have taken the id during the check, and its answer is read differently.
    if (id !== undefined && this.#pending.has(id)) return this.#toServer(envelope, cancelled);
    if (id !== undefined) this.#pending.set(id, message);
    await upstream.send(envelope);
  }

  async #toClient({ message, line }: Envelope, cancelled: AbortSignal): Promise<void> {
    const { inspector, upstream, write, onNotice } = this.#options;
    const id = idOf(message);
    if (message.method != null) {
      const check = () => inspector.checkServerMessage(message);
      const changed = await this.#attempt(message, cancelled, check);
      if (cancelled.aborted) return;
      if (!changed || changed.method != null)
        return write(changed ? JSON.stringify(changed) : line);
      // A notification cannot be refused, only left out.
      return id === undefined ? undefined : upstream.send(envelopeOf(changed));
    }
    const request = id === undefined ? undefined : this.#pending.get(id);
    // Some clients take "7" for 7, so an answer with a near id would get past uninspected.
    if (id === undefined || !request) {
      return onNotice(`dropped an answer to no open request: ${shortened(line, 200)}`);
    }
    this.#pending.delete(id);
    const check = () => inspector.checkResponse(request, message);
    const changed = await this.#attempt(request, cancelled, check);
    if (!cancelled.aborted) await write(changed ? JSON.stringify(changed) : line);
  }

  /** Applies the failure setting to a check that throws. */
  async #attempt(
    request: Fields,
    cancelled: AbortSignal,
    check: () => Promise<Fields | undefined>,
  ) {
    try {
      return await this.#options.approver.during(cancelled, check);
    } catch (error) {
      const text = await this.#uninspected(messageOf(error));
      return this.#options.failsClosed ? refusalOf(request, text) : undefined;
    }
  }

  async #uninspected(reason: string): Promise<string> {
    const { run, onNotice } = this.#options;
    const message = `a message was not inspected: ${reason}`;
    onNotice(message);
    // A closed guard takes no gaps, and the notice has said it.
    await run.reportGap({ message, remedy: 'See the limits of the proxy.' }).catch(() => {});
    return `Stitchguard: ${message}`;
  }

  async #unreadableRequest({ reason, id }: Unreadable): Promise<void> {
    await this.#options.write(errorReply(id, await this.#uninspected(reason), -32700).line);
  }

  async #unreadableResponse({ reason, id, line }: Unreadable): Promise<void> {
    const { failsClosed, write, onNotice } = this.#options;
    const request = id === undefined ? undefined : this.#pending.get(id);
    // Many servers print a banner or their log on standard output.
    if (!request && line !== undefined)
      return onNotice(`the server printed: ${shortened(line, 500)}`);
    const text = await this.#uninspected(reason);
    if (id === undefined || !request) return;
    this.#pending.delete(id);
    await write(
      failsClosed || line === undefined ? JSON.stringify(refusalOf(request, text)) : line,
    );
  }
}
