import type { Gap } from '../../core/report.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { Guard } from '../guard.ts';
import type { Ground } from '../policy/grounds.ts';
import type { RunHandle } from '../run-handle.ts';

/**
 * The run of a connection. A client stays connected for days, so when the guard ends an idle run,
 * the next step starts another, which is told the task and the tools again.
 */
export class ConnectionRun {
  readonly #guard: Guard;
  readonly #onDecision: (step: GuardStep, decision: Decision) => void;
  readonly #setting = new Map<string, GuardStep>();
  readonly #gaps = new Set<string>();
  #run: RunHandle | undefined;

  constructor(options: {
    guard: Guard;
    task: GuardStep | undefined;
    onDecision(step: GuardStep, decision: Decision): void;
  }) {
    this.#guard = options.guard;
    this.#onDecision = options.onDecision;
    if (options.task) this.#setting.set('', options.task);
  }

  async check(step: GuardStep, imposed: Ground[] = []): Promise<Decision> {
    const decision = await (await this.#open()).checkWith(step, imposed);
    if (step.kind === 'tool-definition') this.#setting.set(step.tool, step);
    this.#onDecision(step, decision);
    return decision;
  }

  async reportGap(gap: Gap): Promise<void> {
    const run = await this.#open();
    if (!this.#gaps.has(gap.message)) run.reportGap(gap);
    this.#gaps.add(gap.message);
  }

  /** For a notice, which may quote what either side sent. */
  mask(text: string): string {
    return this.#run && !this.#run.ended ? this.#run.live.mask(text) : maskSecrets(text);
  }

  async #open(): Promise<RunHandle> {
    if (this.#run && !this.#run.ended) return this.#run;
    const run = this.#guard.start() as RunHandle;
    this.#run = run;
    this.#gaps.clear();
    await Promise.all([...this.#setting.values()].map((step) => run.check(step)));
    return run;
  }
}
