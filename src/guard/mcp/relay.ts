import { messageOf } from '../../core/errors.ts';
import { shortened } from '../../core/phrases.ts';
import type { LongLine } from '../stdio/read-lines.ts';
import type { Approver } from './approver.ts';
import type { ConnectionRun } from './connection-run.ts';
import { type Inspector, refusalOf } from './inspector.ts';
import {
  type Envelope,
  envelopeOf,
  errorReply,
  type Id,
  idOf,
  type JsonObject,
  objectOf,
  parseMessages,
  type Unreadable,
} from './json-rpc.ts';
import type { Upstream } from './upstream.ts';

interface RelayOptions {
  upstream: Upstream;
  inspector: Inspector;
  approver: Approver;
  run: ConnectionRun;
  failsClosed: boolean;
  write(line: string): Promise<void>;
  onNotice(text: string): void;
}

/** Carries messages between a client and a server, each way in order, past the inspector. */
export class Relay {
  readonly #options: RelayOptions;
  /** The requests that the server has yet to answer. */
  readonly #pending = new Map<Id, JsonObject>();

  constructor(options: RelayOptions) {
    this.#options = options;
  }

  /** Ends when the client has gone and all that it sent is dealt with. */
  async fromClient(lines: AsyncIterable<string | LongLine>): Promise<void> {
    const { approver } = this.#options;
    // Reading goes on while a call waits for its user's answer, which comes this way too.
    let queue = Promise.resolve();
    for await (const line of lines) {
      const parsed = parseMessages(line);
      if (!Array.isArray(parsed)) queue = queue.then(() => this.#unreadableRequest(parsed));
      for (const envelope of Array.isArray(parsed) ? parsed : []) {
        if (!approver.takes(envelope.message)) queue = queue.then(() => this.#toServer(envelope));
      }
    }
    approver.close();
    await queue;
  }

  /** Ends when the server has gone, and leaves no request unanswered. */
  async fromServer(): Promise<void> {
    const { upstream, write } = this.#options;
    try {
      for await (const line of upstream.lines) {
        const parsed = parseMessages(line);
        if (!Array.isArray(parsed)) await this.#unreadableResponse(parsed);
        for (const envelope of Array.isArray(parsed) ? parsed : []) await this.#toClient(envelope);
      }
    } finally {
      for (const id of this.#pending.keys()) {
        await write(errorReply(id, 'The MCP server ended before it answered.').line);
      }
    }
  }

  async #toServer(envelope: Envelope): Promise<void> {
    const { inspector, upstream, write } = this.#options;
    const { message } = envelope;
    const id = idOf(message);
    if (message.method == null) return upstream.send(envelope);
    if (id !== undefined && this.#pending.has(id)) {
      return write(errorReply(id, 'A request with this id is still open.', -32600).line);
    }
    const refusal = await this.#attempt(message, inspector.checkRequest(message));
    if (refusal) return id === undefined ? undefined : write(JSON.stringify(refusal));
    if (id !== undefined) this.#pending.set(id, message);
    if (message.method === 'notifications/cancelled') {
      this.#pending.delete(objectOf(message.params).requestId as Id);
    }
    await upstream.send(envelope);
  }

  async #toClient({ message, line }: Envelope): Promise<void> {
    const { inspector, upstream, write, onNotice } = this.#options;
    if (message.method != null) {
      const changed = await this.#attempt(message, inspector.checkServerRequest(message));
      if (changed && changed.method === undefined) return upstream.send(envelopeOf(changed));
      return write(changed ? JSON.stringify(changed) : line);
    }
    const id = idOf(message);
    const request = id === undefined ? undefined : this.#pending.get(id);
    // Some clients take "7" for 7, so an answer with a near id would get past uninspected.
    if (id === undefined || !request) {
      return onNotice(`dropped an answer to no open request: ${shortened(line, 200)}`);
    }
    this.#pending.delete(id);
    const changed = await this.#attempt(request, inspector.checkResponse(request, message));
    await write(changed ? JSON.stringify(changed) : line);
  }

  /** Applies the failure setting to a check that throws. */
  async #attempt(request: JsonObject, check: Promise<JsonObject | undefined>) {
    try {
      return await check;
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
