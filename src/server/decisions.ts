import type { Decision, GuardStep } from '../guard/decision.ts';
import type { LiteLlmGuardrail } from '../guard/gateway/litellm.ts';
import type { Guard, GuardedRun, GuardOptions } from '../guard/guard.ts';
import { Refusal } from './http/refusal.ts';
import type { Log } from './log.ts';

/** Makes the guard behind the decision API, with these options among its own. */
export type OpenGuard = (options: Pick<GuardOptions, 'server' | 'onError'>) => Promise<Guard>;

const mostOpenRuns = 10_000;

/**
 * The server's own guard, which loads when it is first asked. It reports to this server as any
 * other guard does, and so has its runs stored, and its quarantines, exceptions and approvals.
 */
export class Decisions {
  readonly #openGuard: OpenGuard | undefined;
  readonly #log: Log;
  /** Only these can be reached by their ids. LiteLLM's runs cannot. */
  readonly #runs = new Map<string, GuardedRun>();
  /** The questions that each run's caller has taken upon itself, and not yet answered. */
  readonly #deferred = new WeakMap<GuardedRun, Set<string>>();
  #server: GuardOptions['server'];
  #opening: Promise<{ guard: Guard; guardrail: LiteLlmGuardrail }> | undefined;

  constructor(options: { openGuard?: OpenGuard | undefined; log: Log }) {
    this.#openGuard = options.openGuard;
    this.#log = options.log;
  }

  /** Says where the server listens. The token needs the right to send. */
  connect(url: string, token: string | undefined): void {
    this.#server = { url, ...(token && { token }) };
  }

  async start(options: Parameters<Guard['start']>[0] = {}): Promise<GuardedRun> {
    const { guard } = await this.#open();
    if (options.id !== undefined && guard.find(options.id))
      throw new Refusal(409, 'conflict', 'a run with this id is open: end it, or use another id');
    if (this.#runs.size >= mostOpenRuns)
      for (const [id, { ended }] of this.#runs) if (ended) this.#runs.delete(id);
    if (this.#runs.size >= mostOpenRuns)
      throw new Refusal(
        429,
        'overloaded',
        `${mostOpenRuns} runs are open: end those that are over`,
      );
    const run = guard.start(options);
    this.#runs.set(run.id, run);
    return run;
  }

  /** A run is never started in passing, since a step would then be judged without its history. */
  find(id: string): GuardedRun {
    const run = this.#runs.get(id);
    if (run && !run.ended) return run;
    const causes = 'it has ended, was idle for an hour, or began in another server process';
    throw new Refusal(404, 'not-found', `no open run has this id: ${causes}`);
  }

  async check(id: string, step: GuardStep, options: { defer?: boolean }): Promise<Decision> {
    const run = this.find(id);
    const decision = await run.check(step, options);
    if (options.defer && decision.question && decision.approved === undefined)
      this.#deferred.set(
        run,
        (this.#deferred.get(run) ?? new Set<string>()).add(decision.question.id),
      );
    return decision;
  }

  /** A guard keeps an early answer for its step, with which any sender could skip the queue. */
  answer(id: string, question: string, approved: boolean): Decision {
    const run = this.find(id);
    const decision = this.#deferred.get(run)?.delete(question) && run.answer(question, approved);
    if (decision) return decision;
    throw new Refusal(404, 'not-found', 'this run has no deferred step with that question');
  }

  end(id: string): ReturnType<GuardedRun['end']> {
    const run = this.find(id);
    this.#runs.delete(id);
    return run.end();
  }

  async guardrail(): Promise<LiteLlmGuardrail> {
    return (await this.#open()).guardrail;
  }

  /** Ends the open runs. The server must still listen, to take the rest of their log. */
  async close(): Promise<void> {
    this.#server = undefined;
    const opened = await this.#opening?.catch(() => undefined);
    opened?.guardrail.close();
    await opened?.guard.close();
  }

  #open() {
    const [openGuard, server] = [this.#openGuard, this.#server];
    if (!openGuard || !server)
      throw new Refusal(503, 'unavailable', 'this server takes no steps now');
    this.#opening ??= Promise.all([
      openGuard({ server, onError: ({ message }) => this.#log.error(message) }),
      import('../guard/gateway/litellm.ts'),
    ]).then(
      ([guard, { LiteLlmGuardrail }]) => ({ guard, guardrail: new LiteLlmGuardrail(guard) }),
      (error: unknown) => {
        this.#opening = undefined;
        throw error;
      },
    );
    return this.#opening;
  }
}
