import type { Usual } from '../baseline/match/usual.ts';
import type { Gap } from '../core/report.ts';
import type { Rule } from '../core/rule.ts';
import type { Signal } from '../core/signal.ts';
import type { Spec } from '../core/spec.ts';
import type { Step } from '../core/step.ts';
import type { FlowLedger } from '../flow/ledger.ts';

/** What a detector knows of the run that it watches. */
export interface RunContext {
  spec: Spec | undefined;
  /** What the user's baseline says is usual, if they gave one. */
  usual?: Usual;
  /** Where everything came from and what each call does, up to and including the current step. */
  ledger: FlowLedger;
  /** An agent's highest score so far from the detectors' `inspect`. */
  scoreOf(agent: string): number;
  /** Says that something could not be inspected, which makes the run incomplete. */
  reportGap(gap: Gap): void;
}

/** One detector's view of one run. It keeps whatever it needs of earlier steps. */
export interface Watcher {
  /** Runs the models that `inspect` will need for this step. Only here may a detector wait. */
  prepare?(step: Step): Promise<void>;
  /** Called once a step, in order. Its time must not grow with the length of the run. */
  inspect(step: Step): Signal[];
  /** Its present opinion of the whole history. Called for each report, and replaces the last one. */
  conclude?(): Signal[];
}

export interface Detector {
  /** For the gap that it leaves if it fails. */
  name: string;
  /** It does not run if the user has turned each of these off. One that only gives gaps has none. */
  rules: Rule[];
  /** The id of the learned model that it rests on, for the report. */
  model?: string;
  watch(context: RunContext): Watcher;
}
