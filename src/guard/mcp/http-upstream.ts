import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../core/errors.ts';
import { shortened } from '../../core/phrases.ts';
import type { Json } from '../../core/step.ts';
import { type Fields, fieldsOf } from '../../ingest/values/fields.ts';
import { type Envelope, errorReply, type Id, idOf, isStateless } from './json-rpc.ts';
import { paramHeaders } from './param-headers.ts';
import { SessionSetUp } from './session-set-up.ts';
import { closeGraceMs, type Upstream } from './upstream.ts';

interface Exchange {
  method: Json;
  /** In revision 2026-07-28, closing a request's stream is what cancels it. */
  abort: AbortController | undefined;
  /** Takes the response to a request of the proxy's own, which the client never sees. */
  take?(response: Fields): void;
}

function reasonOf(error: unknown): string {
  if (!(error instanceof SdkHttpError)) {
    return messageOf(error instanceof Error ? (error.cause ?? error) : error);
  }
  const { status } = error;
  const hint = status === 401 || status === 403 ? ' (give credentials with --header)' : '';
  // Two sentences, so that cutting a hostile body leaves the status.
  return `HTTP ${status}${hint}. It said: ${shortened(error.message, 300)}`;
}

/** A server on streamable HTTP, in either generation of the protocol. */
export class HttpUpstream implements Upstream {
  readonly lines = new PassThrough({ objectMode: true });
  readonly #transport: StreamableHTTPClientTransport;
  readonly #onNotice: (text: string) => void;
  readonly #open = new Map<Id, Exchange>();
  readonly #schemas = new Map<Json | undefined, Json | undefined>();
  readonly #started: Promise<void>;
  readonly #setUp = new SessionSetUp();
  /** Resolves when there is a session to send in. It is absent once the server has dropped that. */
  #session: Promise<void> | undefined = Promise.resolve();

  constructor(options: { url: URL; headers: Headers; onNotice(text: string): void }) {
    const { url, headers, onNotice } = options;
    this.#onNotice = onNotice;
    this.#transport = new StreamableHTTPClientTransport(url, { requestInit: { headers } });
    this.#transport.onmessage = (message) => this.#receive(message as Fields);
    this.#started = this.#transport.start();
  }

  async send({ message }: Envelope): Promise<void> {
    await this.#started;
    const { method, params } = message;
    const id = idOf(message);
    this.#setUp.note(message);
    // A request may be answered only when its work is done, and others must not wait for that.
    if (id !== undefined && method) return void this.#request(id, message);
    if (method === 'notifications/cancelled') {
      const cancelled = fieldsOf(params).requestId as Id;
      const abort = this.#open.get(cancelled)?.abort;
      this.#open.delete(cancelled);
      if (abort) return abort.abort();
    }
    await this.#transport
      .send(message as JSONRPCMessage)
      .catch((error) => this.#onNotice(`the server did not take a message: ${reasonOf(error)}`));
  }

  async close(): Promise<void> {
    const deadline = performance.now() + closeGraceMs;
    while (this.#open.size > 0 && performance.now() < deadline) await setTimeout(20);
    // The server drops a session by itself in the end, so a failure here loses nothing.
    const ended = this.#transport.terminateSession().catch(() => {});
    await Promise.race([ended, setTimeout(closeGraceMs, undefined, { ref: false })]);
    await this.#transport.close();
    this.lines.end();
  }

  async #request(id: Id, message: Fields, take?: Exchange['take']): Promise<void> {
    const { method = null } = message;
    const params = fieldsOf(message.params);
    const isModern = isStateless(message);
    const exchange = { method, abort: isModern ? new AbortController() : undefined, take };
    this.#open.set(id, exchange);
    const fail = (reason: string): void => {
      if (this.#open.get(id) !== exchange) return;
      this.#receive(errorReply(id, `The MCP server did not answer: ${reason}`).message);
    };
    const schema = isModern && method === 'tools/call' ? this.#schemas.get(params.name) : undefined;
    const post = async (): Promise<void> => {
      // It may have been cancelled while it waited for a session.
      if (this.#open.get(id) !== exchange) return;
      await this.#transport.send(message as JSONRPCMessage, {
        headers: Object.fromEntries(paramHeaders(schema, params.arguments)),
        requestSignal: exchange.abort?.signal,
        onRequestStreamEnd: () => fail('it closed the stream'),
      });
    };
    try {
      await (take || method === 'initialize' ? post() : this.#inSession(post));
    } catch (error) {
      fail(reasonOf(error));
    }
  }

  /** A 404 says that the session has ended and the request did not run, so it is sent once more. */
  async #inSession(post: () => Promise<void>): Promise<void> {
    const session = this.#openSession();
    await session;
    const hasId = this.#transport.sessionId !== undefined;
    try {
      await post();
    } catch (error) {
      if (!hasId || !(error instanceof SdkHttpError) || error.status !== 404) throw error;
      // Of several requests that fail together, only the first starts a new one.
      if (this.#session === session) this.#session = undefined;
      await this.#openSession();
      await post();
    }
  }

  #openSession(): Promise<void> {
    this.#session ??= this.#setUp
      .repeat({
        ask: (request) =>
          new Promise((take) => {
            const id = `stitchguard-${randomUUID()}`;
            void this.#request(id, { ...request, id }, take);
          }),
        tellServer: (notification) => this.#transport.send(notification as JSONRPCMessage),
        tellClient: (notification) => this.#receive(notification),
      })
      .then(
        () => this.#onNotice('the server had ended the session, and a new one was started'),
        (error) => {
          this.#session = undefined;
          throw error;
        },
      );
    return this.#session;
  }

  #receive(message: Fields): void {
    const id = message.method ? undefined : idOf(message);
    const { method, take } = (id !== undefined && this.#open.get(id)) || {};
    if (id !== undefined) this.#open.delete(id);
    const { protocolVersion, tools } = fieldsOf(message.result);
    if (method === 'initialize' && typeof protocolVersion === 'string') {
      this.#transport.setProtocolVersion(protocolVersion);
    }
    if (method === 'tools/list' && Array.isArray(tools)) {
      for (const { name, inputSchema } of tools.map(fieldsOf)) this.#schemas.set(name, inputSchema);
    }
    if (take) take(message);
    else if (!this.lines.writableEnded) this.lines.write(JSON.stringify(message));
  }
}
