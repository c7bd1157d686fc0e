import type { GapKind, Level, Thresholds } from './report.ts';
import type { ToolDeclarations } from './tool.ts';

/** Hides the findings that match every field given. They stay in the report, under `suppressed`. */
export interface Suppression {
  rule: string;
  reason: string;
  agent?: string;
  /** The tool of the finding's step. */
  tool?: string;
  run?: string;
  step?: string;
  /** Text that one of the finding's quotes holds. */
  contains?: string;
}

/** How scores become a verdict. */
export interface Settings {
  thresholds: Thresholds;
  /** By rule id: the level of all its findings, or `off`. */
  rules: Record<string, Level | 'off'>;
  suppress: Suppression[];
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
