import { setTimeout as sleep } from 'node:timers/promises';
import { StitchguardError } from '../../core/errors.ts';
import type { Owner } from '../../core/owner.ts';
import type { Gap } from '../../core/report.ts';
import type { Exception } from '../../core/settings.ts';
import type { Recall } from '../../flow/stored/recall.ts';
import { nameKey } from '../../text/names/name-index.ts';
import type { Approver } from '../approval/question.ts';
import type { Guard } from '../guard.ts';
import { Blocklist } from '../policy/blocklist.ts';
import type { LogRecord } from './log-record.ts';
import { askQueue } from './server-approvals.ts';
import { pauseAfter, Refused, reasonOf, ServerClient } from './server-client.ts';
import { ServerRecall } from './server-recall.ts';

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
const batchLength = 4 * 1024 * 1024;
const mostWaitingLength = 64 * 1024 * 1024;

const withoutOrders: Gap = {
  message: "the server's orders could not be read, so a quarantine may have been missed",
  remedy: 'Check that the server runs, and that the guard has its URL and token.',
};

/** Sends a guard's log to a server, and follows its orders, exceptions and blocks. */
export class ServerLink {
  readonly #client: ServerClient;
  readonly #onError: (error: Error) => void;
  readonly #stopFollowing = new AbortController();
  readonly #stopSending = new AbortController();
  /** By run, and then by agent. They are kept for runs that have not started yet. */
  readonly #orders = new Map<string, Map<string, Order>>();
  readonly #failing = new Set<string>();
  readonly #lines: string[] = [];
  #exceptions: { version: string; list: Exception[] } = { version: '', list: [] };
  #blocks = { version: '', blocklist: new Blocklist([]) };
  readonly #recall: ServerRecall;
  #waitingLength = 0;
  #sending: Promise<void> | undefined;
  #guard: Follower | undefined;
  /** Since when orders may have been missed. Until the first ones arrive, that is since ever. */
  #lostAt: number | undefined = Number.NEGATIVE_INFINITY;

  constructor(options: ServerOptions & { onError(error: Error): void }) {
    const { url, token = process.env.STITCHGUARD_SEND_TOKEN?.trim() || undefined } = options;
    this.#client = new ServerClient(url, token);
    this.#recall = new ServerRecall(this.#client);
    this.#onError = options.onError;
  }

  /** The server's exceptions, as last heard of. */
  readonly exceptions = (): Exception[] => this.#exceptions.list;

  /** What the server's incidents block, as last heard of. */
  get blocklist(): Blocklist {
    return this.#blocks.blocklist;
  }

  /** Asks what earlier runs stored. An outage leaves a gap of its own, and holds up no step. */
  recallFor(run: string, owner: Owner | undefined): Recall {
    return async (reading) => (this.outage ? [] : this.#recall.ask({ run, owner, reading }));
  }

  /** Puts a question in the server's queue, and waits for a person's answer or its expiry. */
  readonly ask: Approver = (question, { signal, timeoutSeconds }) =>
    askQueue(this.#client, question, {
      signals: [signal, this.#stopFollowing.signal],
      timeoutSeconds,
    });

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
        const after = this.#lostAt === undefined ? `&after=${known}` : '';
        const path = `v1/orders?exceptions=${this.#exceptions.version}&blocks=${this.#blocks.version}${after}`;
        const { revision, orders, exceptions, blocks } = JSON.parse(
          await this.#client.request(path, signal),
        );
        if (exceptions) this.#exceptions = exceptions;
        if (blocks)
          this.#blocks = { version: blocks.version, blocklist: new Blocklist(blocks.list) };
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
        await pauseAfter(failures++, signal);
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
        const text = this.#lines.slice(0, count).join('');
        await this.#client.request('v1/guard-log', signal, { type: 'application/jsonl', text });
        failures = 0;
        this.#failing.delete(what);
      } catch (error) {
        this.#report(what, error);
        const isHopeless = error instanceof Refused && [400, 413].includes(error.status);
        if (!isHopeless) {
          await pauseAfter(failures++, signal);
          continue;
        }
      }
      this.#lines.splice(0, count);
      this.#waitingLength -= length;
    }
    this.#sending = undefined;
  }

  /** Once for each outage. */
  #report(what: string, cause: unknown): void {
    if (this.#failing.has(what)) return;
    this.#failing.add(what);
    this.#onError(
      new StitchguardError(`cannot ${what} ${this.#client.origin}: ${reasonOf(cause)}`, { cause }),
    );
  }
}
