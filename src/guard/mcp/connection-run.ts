import { setImmediate, setTimeout } from 'node:timers/promises';
import { messageOf } from '../../core/errors.ts';
import type { Gap } from '../../core/report.ts';
import type { LedgerEntry } from '../../flow/ledger.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { Guard } from '../guard.ts';
import type { Ground } from '../policy/grounds.ts';
import type { RunHandle } from '../run-handle.ts';
import { type CarryLimits, carryLimits, carryOver, sizeOf } from './carry-over.ts';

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
  tenant?: string | undefined;
  task?: GuardStep | undefined;
  onDecision?(step: GuardStep, decision: Decision): void;
  /** Leave a question open, for `answer`. */
  defer?: boolean;
  limits?: CarryLimits;
}

/** Longer than a proxy waits for a person. */
const questionMs = 6 * 60_000;
const stepsAtOnce = 8;
const pauseMs = 10;

/**
 * The run of a connection. A client stays connected for days, so when the guard ends an idle run,
 * the next step starts another, which is told the task and the tools again. A run that has grown
 * large is succeeded by one that also inherits its latest steps, so memory levels off.
 */
export class ConnectionRun implements ProxyRun {
  readonly #options: ConnectionRunOptions;
  readonly #setting = new Map<string, GuardStep>();
  readonly #gaps = new Set<string>();
  /** When each question that waits for `answer` was asked. */
  readonly #questions = new Map<string, number>();
  #run: RunHandle | undefined;
  /** How many of the run's steps have been measured or were inherited, and the size of the former. */
  #read = { steps: 0, size: 0 };
  #checks = 0;
  #move: Promise<void> | undefined;

  constructor(options: ConnectionRunOptions) {
    this.#options = options;
    if (options.task) this.#setting.set('', options.task);
  }

  async check(step: GuardStep, imposed: Ground[] = []): Promise<Decision> {
    const { defer } = this.#options;
    this.#checks++;
    const decision = await this.#open()
      .then((run) => run.checkWith(step, imposed, { defer }))
      .finally(() => this.#checks--);
    if (defer && decision.question) this.#questions.set(decision.question.id, Date.now());
    if (step.kind === 'tool-definition') this.#setting.set(step.tool, step);
    this.#options.onDecision?.(step, decision);
    this.#moveIfLarge();
    return decision;
  }

  async answer(question: string, approved: boolean | undefined): Promise<Decision | undefined> {
    const run = await this.#open();
    this.#questions.delete(question);
    return approved === undefined ? undefined : run.answer(question, approved);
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

  /** Resolves once a move to a fresh run, if one is under way, is over. */
  async settled(): Promise<void> {
    await this.#move;
  }

  async #guard(): Promise<Guard> {
    const { guard } = this.#options;
    return typeof guard === 'function' ? guard() : guard;
  }

  async #open(): Promise<RunHandle> {
    const guard = await this.#guard();
    if (this.#run && !this.#run.ended) return this.#run;
    const run = guard.start({ tenant: this.#options.tenant }) as RunHandle;
    this.#adopt(run);
    await this.#tellSetting(run);
    return run;
  }

  #adopt(run: RunHandle): void {
    this.#run = run;
    this.#read = { steps: run.live.entries.length, size: 0 };
    this.#gaps.clear();
  }

  async #tellSetting(run: RunHandle): Promise<void> {
    const { defer } = this.#options;
    await Promise.all([...this.#setting.values()].map((step) => run.check(step, { defer })));
  }

  #moveIfLarge(): void {
    const [run, read, { limits = carryLimits }] = [this.#run, this.#read, this.#options];
    if (!run || run.ended || this.#move) return;
    for (const { step } of run.live.entries.slice(read.steps)) read.size += sizeOf(step);
    read.steps = run.live.entries.length;
    if (read.size < limits.run) return;
    read.size = 0;
    this.#move = this.#moveFrom(run, limits)
      .catch((error) => {
        if (run.ended) return;
        const message = `the connection could not move to a fresh run: ${messageOf(error)}`;
        run.reportGap({ message, remedy: 'Connect anew, to free its memory.', minor: true });
      })
      .finally(() => {
        this.#move = undefined;
      });
  }

  /** The old run decides until the new one has caught up. If either ends meanwhile, `live` throws. */
  async #moveFrom(old: RunHandle, limits: CarryLimits): Promise<void> {
    while (this.#isBusy()) await setTimeout(pauseMs);
    let seen = old.live.entries.length;
    const { kept, gap } = carryOver({ id: old.id, entries: old.live.entries }, limits);
    const next = (await this.#guard()).start({ tenant: this.#options.tenant }) as RunHandle;
    try {
      await this.#tellSetting(next);
      next.reportGap(gap);
      for (let due: LedgerEntry[] = kept; due.length > 0; ) {
        for (const [at, entry] of due.entries()) {
          if (old.ended) return;
          await next.live.inherit(entry, old.id);
          if (at % stepsAtOnce === stepsAtOnce - 1) await setImmediate();
        }
        while (this.#isBusy()) await setTimeout(pauseMs);
        due = old.live.entries.slice(seen);
        seen += due.length;
      }
      next.live.quarantines.inherit(old.live.quarantines);
      this.#adopt(next);
    } finally {
      void (this.#run === next ? old : next).end();
    }
  }

  /** Whether some step's fate is still open. */
  #isBusy(): boolean {
    for (const [id, askedAt] of this.#questions)
      if (Date.now() - askedAt > questionMs) this.#questions.delete(id);
    return !this.#run?.ended && this.#checks + this.#questions.size > 0;
  }
}
