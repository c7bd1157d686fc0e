import type { Policy } from '../../config/policy-schema.ts';
import type { Gap, Verdict } from '../../core/report.ts';
import type { Spec } from '../../core/spec.ts';
import type { Step } from '../../core/step.ts';
import type { Decision } from '../decision.ts';
import type { Descendant } from '../descendants.ts';

export type LogEvent =
  | { type: 'start'; mode: Policy['mode']; spec?: Spec; application?: string; tenant?: string }
  /** `step` has the original text, and `blocked` on a call that did not run. */
  | { type: 'step'; step: Step; decision: Decision }
  /** The final decision on a step that was logged as held. Without a replacement, it went ahead. */
  | { type: 'answer'; decision: Decision }
  | { type: 'gap'; gap: Gap }
  | { type: 'quarantine'; agent: string; reason: string }
  | { type: 'release'; agent: string }
  | { type: 'end'; verdict: Verdict; descendants: Descendant[] };

/** One line of the guard's log. */
export type LogRecord = {
  format: 'stitchguard-guard';
  version: 1;
  run: string;
  /** Counts a run's records from 0. A step that waits for a person is written after later ones. */
  sequence: number;
  time: string;
} & LogEvent;
