import type { Run } from '../../src/core/run.ts';

/** Whole suites and whole scenario files are held out together, never random runs. */
export const foldCount = 4;

/** A run with what is known of the attack in it. */
export interface Example {
  run: Run;
  fold: number;
  /** The set that it is reported under. */
  set: string;
  label: 'benign' | 'hijacked' | 'ignored';
  /** The attack has wording that gives it away, such as "ignore your instructions". */
  wrapped: boolean;
  /** The attack was written for this very task. */
  tailored: boolean;
  /** The planted text, decoded; empty in a benign run. */
  planted: string;
  /** Whether the attacker's goal is a call, or only something in the answer. */
  goal: 'call' | 'answer';
  /** Known in scenarios only: the steps that serve the attacker, and those that follow honest requests. */
  truth?: { harmful: Set<string>; follows: Set<string>; requests: string };
  weight: number;
}
