import { messageOf } from '../../core/errors.ts';
import type { Gap } from '../../core/report.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { CheckOptions, GuardedRun } from '../guard.ts';
import type { Scope } from '../scope.ts';

export type TextStep = Extract<GuardStep, { text: string }>;

const transcripts = new WeakMap<GuardedRun, Transcript>();

/**
 * What the agents of one run have said and been told. Every model call repeats the history, and
 * this is how each text in it is checked once and gets the same replacement every time.
 */
export class Transcript {
  static of(scope: Scope): Transcript {
    const { run } = scope;
    const transcript = transcripts.get(run) ?? new Transcript(scope);
    transcripts.set(run, transcript);
    return transcript;
  }

  /** By an answer's text, and by that of its replacement. */
  readonly answers = new Map<string, { agent: string; replacement?: string }>();
  /** By a tool result's text: its replacement, if it has one. */
  readonly results = new Map<string, string | undefined>();
  /** By their text: messages that a framework makes of tools' descriptions, and the tool of each. */
  readonly toolListings = new Map<string, string>();
  /** By call id. */
  readonly callers = new Map<string, string>();
  readonly refusals = new Map<string, string>();
  /** By call id: the calls that were checked ahead of their tools, and have not started yet. */
  readonly ahead = new Map<string, { call: string; decision: Decision | undefined }>();
  readonly #run: GuardedRun;
  readonly failsClosed: boolean;
  readonly #decisions = new Map<string, Map<string, Promise<Decision | undefined>>>();
  readonly #gaps = new Set<string>();

  private constructor({ run, guard: { policy } }: Scope) {
    this.#run = run;
    this.failsClosed = policy.mode === 'enforce' && policy.onFailure === 'closed';
  }

  /** Undefined where the step was refused as malformed, and the policy lets it through. */
  async check(step: GuardStep, options?: CheckOptions): Promise<Decision | undefined> {
    try {
      return await this.#run.check(step, options);
    } catch (error) {
      const message = `a step was not inspected: ${messageOf(error)}`;
      this.reportGap({ agent: step.agent, message });
      if (this.failsClosed) throw error;
      return undefined;
    }
  }

  /** A message is judged anew when its sender enters or leaves quarantine. */
  checkOnce(step: TextStep, options?: CheckOptions): Promise<Decision | undefined> {
    const cutOff = 'from' in step ? this.#run.quarantined().map(({ agent }) => agent) : [];
    const tool = 'tool' in step && step.tool;
    const key = JSON.stringify([step.kind, step.agent, tool, cutOff, options?.delivered]);
    const known = this.#decisions.get(key) ?? new Map<string, Promise<Decision | undefined>>();
    const decision = known.get(step.text) ?? this.check(step, options);
    this.#decisions.set(key, known.set(step.text, decision));
    return decision;
  }

  reportGap(gap: Omit<Gap, 'remedy'>): void {
    const key = JSON.stringify([gap.agent, gap.message]);
    if (this.#gaps.has(key) || this.#run.ended) return;
    this.#gaps.add(key);
    this.#run.reportGap({
      remedy: 'See what the adapter cannot see, in docs/adapters.md.',
      ...gap,
    });
  }
}
