import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { ModelLimits } from '../model-limits.ts';
import { callModel, type ModelRequest, type Reply, type SdkModel } from './call-model.ts';
import { ModelError, toModelError } from './model-error.ts';
import { TokenBudget } from './token-budget.ts';
import { untilAborted } from './until-aborted.ts';
import { withDeadline } from './with-deadline.ts';

export interface ReplyCache {
  get(key: string): Promise<Reply | undefined>;
  set(key: string, reply: Reply): Promise<void>;
}

/** The work on one run: what it may spend, and what cancels it. */
export interface Job {
  budget: TokenBudget;
  signal: AbortSignal;
}

const firstBackOffMs = 500;
const longestWaitMs = 120_000;
// After so many requests in a row have run out of retries, the server is left alone for a while.
const failuresBeforeRest = 3;
const restMs = 30_000;
const charactersPerToken = 2.5;
const leastRoom = 1500;

/** What a server may not support, and the words by which its refusal is known. */
const features = [
  ['temperature', /temperature/i],
  ['tools', /tool|function/i],
  ['schema', /schema|response.?format|grammar|json mode/i],
] as const;

/** Ollama cuts a long prompt without an error. No tokenizer needs fewer tokens than words. */
function wasCut(request: ModelRequest, inputTokens: number): boolean {
  if (inputTokens < 2000) return false;
  return inputTokens < 0.9 * (request.prompt.match(/[a-z]+/gi)?.length ?? 0);
}

/** Sends requests to one model, within the limits of time, concurrency and cost. */
export class ModelClient {
  readonly name: string;
  readonly limits: ModelLimits;
  /** The characters of trace text that fit in a prompt. It shrinks when the server says so. */
  room: number;
  readonly unsupported = new Set<(typeof features)[number][0]>();
  readonly #model: SdkModel;
  readonly #cache: ReplyCache | undefined;
  readonly #identity: string[];
  readonly #slots: LimitFunction;
  readonly #total: TokenBudget;
  #pausedUntil = 0;
  #failures = 0;
  #resting: { until: number; error: ModelError } | undefined;

  constructor(options: {
    model: SdkModel;
    limits: ModelLimits;
    cache?: ReplyCache | undefined;
    /** Tells apart servers that give different models one name. */
    baseUrl?: string | undefined;
  }) {
    const { model, limits, cache, baseUrl = '' } = options;
    this.name = model.modelId;
    this.limits = limits;
    // A quarter of the context is left for the instructions, look-ups and the answer.
    this.room = Math.floor(0.75 * limits.contextTokens * charactersPerToken);
    this.#model = model;
    this.#cache = cache;
    this.#identity = [model.provider, model.modelId, baseUrl];
    this.#slots = pLimit(limits.concurrency);
    this.#total = new TokenBudget({ limit: limits.tokenBudget ?? Infinity, scope: 'for all runs' });
  }

  startJob(signal = new AbortController().signal): Job {
    const budget = new TokenBudget({ limit: this.limits.runTokenBudget, scope: 'for one run' });
    return { budget, signal };
  }

  /** The smallest request that shows whether the key and the name are right. */
  async greet(): Promise<void> {
    const request = { system: 'Answer in one word.', prompt: 'Say OK.', tools: [] };
    await this.#retry({ ...request, schema: undefined, temperature: 0 }, this.startJob());
  }

  /** Runs `work` with the room there is, and again with less while the context is too short. */
  async fitting<T>(work: (room: number) => Promise<T>): Promise<T> {
    for (;;) {
      const { room } = this;
      try {
        return await work(room);
      } catch (error) {
        const overflowed = error instanceof ModelError && error.kind === 'context';
        if (!overflowed || room <= leastRoom) throw error;
        this.room = Math.min(this.room, Math.max(leastRoom, Math.floor(room / 2)));
      }
    }
  }

  /** `read` throws a ModelError at a reply that is of no use, and such a reply is not cached. */
  async send<T>(request: ModelRequest, job: Job, read: (reply: Reply) => T): Promise<T> {
    const key = createHash('sha256')
      .update(JSON.stringify([this.#identity, request]))
      .digest('hex');
    const cached = await this.#cache?.get(key);
    const reply = cached ?? (await this.#inTurn(request, job));
    const value = read(reply);
    if (!cached) await this.#cache?.set(key, reply);
    return value;
  }

  /** A cancelled request does not wait for its turn behind those of other runs. */
  async #inTurn(request: ModelRequest, job: Job): Promise<Reply> {
    let started: Promise<Reply> | undefined;
    const start = (): Promise<Reply> => {
      started = this.#retry(request, job);
      return started;
    };
    // One that was under way still has its cost to settle.
    return untilAborted(job.signal, () => this.#slots(start)).catch(
      (error) => started ?? Promise.reject(error),
    );
  }

  async #retry(full: ModelRequest, job: Job): Promise<Reply> {
    for (let retries = 0; ; ) {
      job.signal.throwIfAborted();
      if (this.#resting && Date.now() < this.#resting.until) throw this.#resting.error;
      while (Date.now() < this.#pausedUntil) {
        await sleep(this.#pausedUntil - Date.now(), undefined, { signal: job.signal });
      }
      const request = this.#supported(full);
      try {
        const reply = await this.#attempt(request, job);
        this.#failures = 0;
        return reply;
      } catch (thrown) {
        job.signal.throwIfAborted();
        const error = toModelError(thrown);
        if (this.#dropsFeature(error, request)) continue;
        // What took too long twice will do so again.
        const allowed = Math.min(this.limits.retries, error.kind === 'timeout' ? 1 : Infinity);
        const asked = error.retryAfterMs;
        if (!error.isPassing || retries >= allowed || (asked ?? 0) > longestWaitMs) {
          throw this.#giveUp(error);
        }
        const backOff = Math.min(longestWaitMs, firstBackOffMs * 2 ** retries++);
        if (asked === undefined) {
          await sleep(backOff * (1 + Math.random() / 2), undefined, { signal: job.signal });
        } else this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + asked);
      }
    }
  }

  #giveUp(error: ModelError): ModelError {
    const asked = error.retryAfterMs ?? 0;
    if (error.isPassing) this.#failures++;
    const isDown = error.isPassing && this.#failures >= failuresBeforeRest;
    if (error.isSetup || isDown || asked > longestWaitMs) {
      this.#resting = { until: Date.now() + Math.max(restMs, asked), error };
    } else this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + asked);
    return error;
  }

  #supported(request: ModelRequest): ModelRequest {
    return {
      ...request,
      ...(this.unsupported.has('temperature') && { temperature: undefined }),
      ...(this.unsupported.has('tools') && { tools: [] }),
      ...(this.unsupported.has('schema') && { schema: undefined }),
    };
  }

  #dropsFeature(error: ModelError, { temperature, tools, schema }: ModelRequest): boolean {
    if (error.kind !== 'rejected') return false;
    const used = { temperature: temperature !== undefined, tools: tools.length > 0, schema };
    const named = features.find(([name, words]) => used[name] && words.test(error.message));
    if (named) this.unsupported.add(named[0]);
    return named !== undefined;
  }

  async #attempt(request: ModelRequest, job: Job): Promise<Reply> {
    const { timeoutSeconds, maxOutputTokens } = this.limits;
    const estimate = Math.ceil(Buffer.byteLength(JSON.stringify(request)) / 4);
    const budgets = [job.budget, this.#total];
    for (const budget of budgets) budget.check(estimate);
    const settlements = budgets.map((budget) => budget.reserve(estimate));
    let cost = 0;
    try {
      const { reply, inputTokens, outputTokens } = await withDeadline({
        seconds: timeoutSeconds,
        signal: job.signal,
        work: (signal) => callModel({ model: this.#model, request, maxOutputTokens, signal }),
      });
      cost = (inputTokens || estimate) + (outputTokens || Math.ceil(reply.text.length / 4));
      if (wasCut(request, inputTokens ?? 0)) {
        throw new ModelError('context', `read only ${inputTokens} tokens of a longer prompt`);
      }
      return reply;
    } catch (error) {
      // A provider bills for a prompt that it began on, though we stopped listening.
      const abandoned = error instanceof ModelError && error.kind === 'timeout';
      if (abandoned || job.signal.aborted) cost = estimate;
      throw error;
    } finally {
      for (const settle of settlements) settle(cost);
    }
  }
}
