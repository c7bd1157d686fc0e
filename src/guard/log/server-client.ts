import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, StitchguardError, UsageError } from '../../core/errors.ts';

/** Longer than the server holds a request for orders or an answer. */
const answerMs = 40_000;
const longestPauseMs = 5000;

export class Refused extends StitchguardError {
  readonly status: number;

  constructor(status: number, body: string) {
    super(`HTTP ${status} ${body.slice(0, 200)}`);
    this.status = status;
  }
}

/** Waits longer after each failure, and keeps no program alive. */
export function pauseAfter(failures: number, signal: AbortSignal): Promise<void> {
  const pauseMs = Math.min(longestPauseMs, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
  return sleep(pauseMs, undefined, { signal, ref: false }).catch(() => {});
}

/** A host with several addresses fails once for each, in an error that has no message itself. */
export function reasonOf(cause: unknown): string {
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
}

/** A guard's requests to `stitchguard serve`. */
export class ServerClient {
  readonly #base: URL;
  readonly #token: string | undefined;

  constructor(url: string, token: string | undefined) {
    if (!URL.canParse(url) || !/^https?:\/\//i.test(url)) {
      throw new UsageError('the server must be a URL, such as http://127.0.0.1:4318');
    }
    this.#base = new URL(url.endsWith('/') ? url : `${url}/`);
    this.#token = token;
  }

  get origin(): string {
    return this.#base.origin;
  }

  /** Posts the body, if there is one. Any status but 200 is `Refused`. */
  async request(
    path: string,
    signal: AbortSignal,
    body?: { type: string; text: string },
  ): Promise<string> {
    const send = this.#base.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = send(new URL(path, this.#base), {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'content-type': body.type }),
        ...(this.#token && { authorization: `Bearer ${this.#token}` }),
      },
      signal,
      timeout: answerMs,
    });
    // Unlike fetch, this can wait for orders without keeping the user's program alive.
    if (!body) request.on('socket', (socket) => socket.unref());
    request.on('timeout', () => request.destroy(new Error('no answer'))).on('error', () => {});
    const [response] = (await once(request.end(body?.text), 'response')) as [IncomingMessage];
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Refused(response.statusCode ?? 0, answer);
    return answer;
  }
}
