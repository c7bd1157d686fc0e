import { UsageError } from '../core/errors.ts';
import type { Owner } from '../core/owner.ts';
import type { Gap, Report } from '../core/report.ts';
import type { Spec } from '../core/spec.ts';
import { mayEmbed, readEmbedded } from '../text/attachments/read-embedded.ts';
import type { Decision, GuardStep } from './decision.ts';
import type { Descendant } from './descendants.ts';
import type { CheckOptions, GuardedRun, Quarantine, RunOutcome } from './guard.ts';
import { LiveRun, type Setup, type Terms } from './live-run.ts';
import type { Ground } from './policy/grounds.ts';

/** What a caller holds of a run. Once the run has ended, holding it keeps only the outcome alive. */
export class RunHandle implements GuardedRun {
  readonly id: string;
  readonly #onEnd: (outcome: Promise<RunOutcome>) => void;
  readonly #idle: NodeJS.Timeout;
  readonly #checks = new Set<Promise<unknown>>();
  #state: { live: LiveRun } | { outcome: Promise<RunOutcome> };
  /** The latest step that waits for its PDFs, or for those of a step before it. */
  #reading: Promise<GuardStep> | undefined;

  constructor(options: {
    id: string;
    spec: Spec | undefined;
    owner: Owner | undefined;
    setup: Setup;
    onEnd: (outcome: Promise<RunOutcome>) => void;
  }) {
    const { id, spec, owner, setup, onEnd } = options;
    this.id = id;
    this.#onEnd = onEnd;
    this.#state = { live: new LiveRun({ id, spec, owner, setup }) };
    this.#idle = setTimeout(() => {
      if (this.#checks.size > 0) this.#idle.refresh();
      else void this.end();
    }, setup.idleSeconds * 1000).unref();
  }

  get ended(): boolean {
    return 'outcome' in this.#state;
  }

  get live(): LiveRun {
    if ('live' in this.#state) return this.#state.live;
    throw new UsageError(`run ${this.id} has ended: start another`);
  }

  check(step: GuardStep, options?: CheckOptions): Promise<Decision> {
    return this.checkWith(step, [], options);
  }

  answer(question: string, approved: boolean): Decision | undefined {
    this.#idle.refresh();
    return this.live.answer(question, approved === true);
  }

  async checkWith(step: GuardStep, imposed: Ground[], options?: CheckOptions): Promise<Decision> {
    const checking = this.#inTurn(this.live, step, { ...options, imposed });
    this.#idle.refresh();
    this.#checks.add(checking);
    try {
      return await checking;
    } finally {
      this.#checks.delete(checking);
    }
  }

  reportGap(gap: Gap): void {
    this.live.reportGap(gap);
  }

  report(): Report {
    return this.live.report();
  }

  descendants(): Descendant[] {
    return this.live.descendants();
  }

  quarantined(): Quarantine[] {
    return this.live.quarantined();
  }

  end(): Promise<RunOutcome> {
    if ('outcome' in this.#state) return this.#state.outcome;
    const { live } = this.#state;
    const outcome = Promise.allSettled(this.#checks).then(() => live.end());
    clearTimeout(this.#idle);
    this.#state = { outcome };
    this.#onEnd(outcome);
    return outcome;
  }

  async #inTurn(live: LiveRun, step: GuardStep, terms: Terms): Promise<Decision> {
    if (!this.#reading && !hasFiles(step)) return live.check(step, terms);
    const reading = Promise.resolve(this.#reading).then(async () => {
      if (!hasFiles(step)) return step;
      const { text, gaps } = await readEmbedded(step.text);
      for (const gap of gaps) live.reportGap({ ...gap, agent: step.agent });
      return { ...step, text };
    });
    this.#reading = reading;
    const read = await reading;
    if (this.#reading === reading) this.#reading = undefined;
    return live.check(read, terms);
  }
}

/** The step has not been validated yet. */
function hasFiles(step: GuardStep): step is Extract<GuardStep, { text: string }> {
  const { text } = Object(step);
  return typeof text === 'string' && mayEmbed(text);
}
