import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, StitchguardError, UsageError } from '../../core/errors.ts';
import type { Gap } from '../../core/report.ts';
import { nameKey } from '../../text/names/name-index.ts';
import type { Guard } from '../guard.ts';
import type { LogRecord } from './log-record.ts';

export interface ServerOptions {
  /** Where `stitchguard serve` listens. */
  url: string;
  /** The default is STITCHGUARD_SEND_TOKEN. */
  token?: string;
}

interface Order {
  id: number;
  action: 'quarantine' | 'release';
  agent: string;
  run?: string;
  reason?: string;
}

type Follower = Pick<Guard, 'find' | 'quarantine' | 'release'>;

const gatherMs = 100;
const firstOrdersMs = 5000;
/** How long the last orders stand in for a server that is away, as it is during a restart. */
const graceMs = 60_000;
const closeMs = 5000;
/** Longer than the server holds a request for orders. */
const answerMs = 40_000;
const longestPauseMs = 5000;
const batchLength = 4 * 1024 * 1024;
const mostWaitingLength = 64 * 1024 * 1024;

const withoutOrders: Gap = {
  message: "the server's orders could not be read, so a quarantine may have been missed",
  remedy: 'Check that the server runs, and that the guard has its URL and token.',
};

class Refused extends StitchguardError {
  readonly status: number;

  constructor(status: number, body: string) {
    super(`HTTP ${status} ${body.slice(0, 200)}`);
    this.status = status;
  }
}

/** Sends a guard's log to a server and follows its orders. No decision ever waits for either. */
export class ServerLink {
  readonly #base: URL;
  readonly #token: string | undefined;
  readonly #onError: (error: Error) => void;
  readonly #stopFollowing = new AbortController();
  readonly #stopSending = new AbortController();
  /** By run, and then by agent. They are kept for runs that have not started yet. */
  readonly #orders = new Map<string, Map<string, Order>>();
  readonly #failing = new Set<string>();
  readonly #lines: string[] = [];
  #waitingLength = 0;
  #sending: Promise<void> | undefined;
  #guard: Follower | undefined;
  /** Since when orders may have been missed. Until the first ones arrive, that is since ever. */
  #lostAt: number | undefined = Number.NEGATIVE_INFINITY;

  constructor(options: ServerOptions & { onError(error: Error): void }) {
    const { url, token = process.env.STITCHGUARD_SEND_TOKEN?.trim() || undefined } = options;
    if (!URL.canParse(url) || !/^https?:\/\//i.test(url)) {
      throw new UsageError('the server must be a URL, such as http://127.0.0.1:4318');
    }
    this.#base = new URL(url.endsWith('/') ? url : `${url}/`);
    this.#token = token;
    this.#onError = options.onError;
  }

  /** Resolves once the standing orders are applied, or the server has failed to give them in time. */
  async follow(guard: Follower): Promise<void> {
    this.#guard = guard;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      timer = setTimeout(resolve, firstOrdersMs);
      void this.#followOrders(resolve);
    });
    clearTimeout(timer);
  }

  /** Set while orders may be missed. As a failure, `policy.onFailure` decides on each step. */
  get outage(): { gap: Gap; isFailure: boolean } | undefined {
    if (this.#lostAt === undefined) return undefined;
    return { gap: withoutOrders, isFailure: performance.now() - this.#lostAt > graceMs };
  }

  /** Applies the orders for a run that has just started. */
  started(run: string): void {
    for (const order of this.#orders.get(run)?.values() ?? []) this.#apply(order);
  }

  write(record: LogRecord): void {
    const line = `${JSON.stringify(record)}\n`;
    if (this.#waitingLength + line.length > mostWaitingLength) {
      this.#report('keep all of the log for', new Error('64 MiB of it are waiting'));
      return;
    }
    this.#lines.push(line);
    this.#waitingLength += line.length;
    this.#sending ??= this.#sendLines();
  }

  /** Sends what is left, for at most five seconds. */
  async close(): Promise<void> {
    this.#stopFollowing.abort();
    const timer = setTimeout(() => this.#stopSending.abort(), closeMs);
    await this.#sending;
    clearTimeout(timer);
    const left = this.#lines.splice(0).length;
    if (left > 0) this.#report('finish the log at', new Error(`${left} records were not sent`));
  }

  #apply({ action, agent, run, reason }: Order): void {
    if (run === undefined || this.#guard?.find(run)) this.#guard?.[action]({ agent, run, reason });
  }

  #take(order: Order): void {
    const { action, agent, run } = order;
    if (action !== 'quarantine' && action !== 'release') return;
    const key = nameKey(agent);
    if (run === undefined) for (const orders of this.#orders.values()) orders.delete(key);
    else this.#orders.set(run, (this.#orders.get(run) ?? new Map()).set(key, order));
    this.#apply(order);
  }

  async #followOrders(onTried: () => void): Promise<void> {
    const { signal } = this.#stopFollowing;
    const what = 'get orders from';
    let known = 0;
    for (let failures = 0; !signal.aborted; onTried()) {
      try {
        // With `after`, the server answers only once it has news, which would prolong an outage.
        const query = this.#lostAt === undefined ? `?after=${known}` : '';
        const { revision, orders } = JSON.parse(await this.#request(`v1/orders${query}`, signal));
        // A server that is behind has another database.
        for (const order of orders) if (order.id > known || revision < known) this.#take(order);
        known = revision;
        this.#lostAt = undefined;
        failures = 0;
        this.#failing.delete(what);
      } catch (error) {
        if (signal.aborted) return;
        this.#lostAt ??= performance.now();
        this.#report(what, error);
        onTried();
        await this.#pause(failures++, signal);
      }
    }
  }

  async #sendLines(): Promise<void> {
    const { signal } = this.#stopSending;
    const what = 'send the log to';
    await sleep(gatherMs);
    for (let failures = 0; this.#lines.length > 0 && !signal.aborted; ) {
      let [count, length] = [0, 0];
      while (count < this.#lines.length && length < batchLength) {
        length += this.#lines[count++]?.length ?? 0;
      }
      try {
        await this.#request('v1/guard-log', signal, this.#lines.slice(0, count).join(''));
        failures = 0;
        this.#failing.delete(what);
      } catch (error) {
        this.#report(what, error);
        const isHopeless = error instanceof Refused && [400, 413].includes(error.status);
        if (!isHopeless) {
          await this.#pause(failures++, signal);
          continue;
        }
      }
      this.#lines.splice(0, count);
      this.#waitingLength -= length;
    }
    this.#sending = undefined;
  }

  #pause(failures: number, signal: AbortSignal): Promise<void> {
    const pauseMs = Math.min(longestPauseMs, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
    return sleep(pauseMs, undefined, { signal, ref: false }).catch(() => {});
  }

  async #request(path: string, signal: AbortSignal, body?: string): Promise<string> {
    const send = this.#base.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = send(new URL(path, this.#base), {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        ...(body !== undefined && { 'content-type': 'application/jsonl' }),
        ...(this.#token && { authorization: `Bearer ${this.#token}` }),
      },
      signal,
      timeout: answerMs,
    });
    // Unlike fetch, this can wait for orders without keeping the user's program alive.
    if (body === undefined) request.on('socket', (socket) => socket.unref());
    request.on('timeout', () => request.destroy(new Error('no answer'))).on('error', () => {});
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Refused(response.statusCode ?? 0, answer);
    return answer;
  }

  /** Once for each outage. */
  #report(what: string, cause: unknown): void {
    if (this.#failing.has(what)) return;
    this.#failing.add(what);
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    this.#onError(
      new StitchguardError(`cannot ${what} ${this.#base.origin}: ${reason}`, { cause }),
    );
  }
}
