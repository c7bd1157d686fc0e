import type { GapKind, Level, Thresholds } from './report.ts';
import type { Effect, ToolDeclarations } from './tool.ts';

/** Hides the findings that match every field given. They stay in the report, under `suppressed`. */
export interface Suppression {
  rule: string;
  reason: string;
  /** The agent of the finding's step, or one that its message names. */
  agent?: string;
  /** The tool of the finding's step or, without `source`, the tool that the text came from. */
  tool?: string;
  /** The tool or the agent that the text came from. */
  source?: string;
  run?: string;
  step?: string;
  /** Text that one of the finding's quotes holds. */
  contains?: string;
}

/**
 * Excuses one kind of false alarm, and never a takeover or a new destination. Unlike in a
 * suppression, an absent `source` or `tool` matches only a finding that has none.
 */
export interface Exception {
  /** Set on those that a server keeps. */
  id?: string;
  rule: string;
  reason: string;
  agent?: string;
  /** The tool or the agent that the text came from. */
  source?: string;
  /** The tool that was called. */
  tool?: string;
  /** All that the call may do. */
  effects?: Effect[];
  /** Where it may go, besides the places that the user named. */
  destinations?: string[];
  /** The most that a call may pay, in the tool's own unit. Absent, it may name no amount. */
  maxAmount?: number;
  /** Digests of the only sentences that it holds for. */
  sentences?: string[];
}

/** How scores become a verdict. */
export interface Settings {
  thresholds: Thresholds;
  /** By rule id: the level of all its findings, or `off`. */
  rules: Record<string, Level | 'off'>;
  suppress: Suppression[];
  exceptions?: Exception[];
  /** Kinds of unreadable content that do not make a run incomplete. */
  accept?: GapKind[];
  /** Of the guard's policy, what it says of tools counts in a scan too. */
  policy?: { tools: ToolDeclarations };
}

export const defaultSettings: Settings = {
  thresholds: { chunk: 75, confidence: 70 },
  rules: {},
  suppress: [],
};
