import type { Finding } from '../core/report.ts';
import type { Step, ToolCallStep } from '../core/step.ts';
import { maskFinding } from '../text/secrets/mask-report.ts';
import type { Masker } from '../text/secrets/masker.ts';
import type { Question } from './approval/question.ts';
import { type Action, actions, type Reason } from './reason.ts';

type Loosened<S> = S extends Step
  ? Omit<S, 'id' | 'chunk' | 'callId' | 'blocked'> & { id?: string; chunk?: string } & Extra<S>
  : never;

type Extra<S> = S extends ToolCallStep
  ? { callId?: string }
  : S extends { kind: 'tool-result' }
    ? { callId?: string }
    : unknown;

/**
 * Something that an agent is about to read, say or do. Ids are optional: the guard numbers steps,
 * pairs a result with its tool's oldest open call, and starts a chunk after an agent's answer.
 */
export type GuardStep = Loosened<Step>;

export type { Action, Reason };

/** Offsets into the step's text, in UTF-16 code units. */
export interface Cut {
  start: number;
  end: number;
}

/** The guard's answer to one step. It is plain JSON. */
export interface Decision {
  /** The step's id. */
  step: string;
  /** What was done or, in observe mode, what would have been. */
  action: Action;
  /**
   * All that a caller must obey. Absent: go on unchanged. For text: pass this on in its place. For
   * a call: do not run it, and hand this to the agent as its result.
   */
  replacement?: string;
  reasons: Reason[];
  /** What the detectors found at this step, whether or not the policy acts on it. */
  findings: Finding[];
  /** With `remove`: the passages that were cut. */
  removed?: Cut[];
  /** With `ask`, in enforce mode: what a person is asked. */
  question?: Question;
  /** With `ask`: the person's answer. Absent where nobody answered, which counts as no. */
  approved?: boolean;
}

/** The decision as it may be shown. Its replacement is for the agent, and stays as it is. */
export function maskDecision(decision: Decision, masker: Masker): Decision {
  return {
    ...decision,
    reasons: maskReasons(decision.reasons, masker),
    findings: decision.findings.map((finding) => maskFinding(finding, masker)),
  };
}

export function maskReasons(reasons: Reason[], { mask }: Masker): Reason[] {
  return reasons.map((reason) => ({ ...reason, message: mask(reason.message) }));
}

export function strictest(reasons: Reason[]): Action {
  return actions.findLast((action) => reasons.some((one) => one.action === action)) ?? 'allow';
}

/** Whether the decision keeps the whole step from happening, if it is enforced. */
export function stops({ action, approved }: Pick<Decision, 'action' | 'approved'>): boolean {
  return action === 'ask' ? approved !== true : action !== 'allow' && action !== 'remove';
}
