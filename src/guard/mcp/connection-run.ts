import type { Gap } from '../../core/report.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { Guard } from '../guard.ts';
import type { Ground } from '../policy/grounds.ts';
import type { RunHandle } from '../run-handle.ts';

/** What a proxy needs of its run, which is its own or one that it shares. */
export interface ProxyRun {
  check(step: GuardStep, imposed?: Ground[]): Promise<Decision>;
  reportGap(gap: Gap): Promise<void>;
  /** For a notice, which may quote what either side sent. */
  mask(text: string): string;
}

interface ConnectionRunOptions {
  /** The resident process gives a function, since it opens a new guard when its config changes. */
  guard: Guard | (() => Promise<Guard>);
  task?: GuardStep | undefined;
  onDecision?(step: GuardStep, decision: Decision): void;
  /** Leave a question open, for `answer`. */
  defer?: boolean;
}

/**
 * The run of a connection. A client stays connected for days, so when the guard ends an idle run,
 * the next step starts another, which is told the task and the tools again.
 */
export class ConnectionRun implements ProxyRun {
  readonly #options: ConnectionRunOptions;
  readonly #setting = new Map<string, GuardStep>();
  readonly #gaps = new Set<string>();
  #run: RunHandle | undefined;

  constructor(options: ConnectionRunOptions) {
    this.#options = options;
    if (options.task) this.#setting.set('', options.task);
  }

  async check(step: GuardStep, imposed: Ground[] = []): Promise<Decision> {
    const { defer } = this.#options;
    const decision = await (await this.#open()).checkWith(step, imposed, { defer });
    if (step.kind === 'tool-definition') this.#setting.set(step.tool, step);
    this.#options.onDecision?.(step, decision);
    return decision;
  }

  async answer(question: string, approved: boolean): Promise<Decision | undefined> {
    return (await this.#open()).answer(question, approved);
  }

  async reportGap(gap: Gap): Promise<void> {
    const run = await this.#open();
    if (!this.#gaps.has(gap.message)) run.reportGap(gap);
    this.#gaps.add(gap.message);
  }

  mask(text: string): string {
    return this.#run && !this.#run.ended ? this.#run.live.mask(text) : maskSecrets(text);
  }

  end(): void {
    void this.#run?.end();
  }

  async #open(): Promise<RunHandle> {
    const { guard: given, defer } = this.#options;
    const guard = typeof given === 'function' ? await given() : given;
    if (this.#run && !this.#run.ended) return this.#run;
    const run = guard.start() as RunHandle;
    this.#run = run;
    this.#gaps.clear();
    await Promise.all([...this.#setting.values()].map((step) => run.check(step, { defer })));
    return run;
  }
}
