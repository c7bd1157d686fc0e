import {
  type AgentStatus,
  type Entry,
  type Evidence,
  type EvidenceRole,
  evidenceRoles,
  type Gap,
  type Hop,
  type Stakes,
  type Threat,
} from './report.ts';
import type { Rule } from './rule.ts';
import type { Step } from './step.ts';

/** Where an attack came in, how it travelled, and what it did to the agents on its way. */
export interface Attribution {
  entry?: Entry;
  path?: Hop[];
  statuses?: { agent: string; status: AgentStatus }[];
}

/** What a detector saw. Its quotes stand under their roles: `source`, `route`, `action`, `context`. */
export interface Signal extends Partial<Record<EvidenceRole, Evidence[]>> {
  rule: Rule;
  /** Where it differs from the rule's. */
  threat?: Threat;
  /**
   * 0 to 100. From 45 it becomes a finding, and from V an alert. A lower one only moves the scores,
   * which rank runs and tell the cascade what is unsettled.
   */
  confidence: number;
  stakes: Stakes;
  /** The detector's own doubt, where low stakes keep `confidence` from showing it. */
  unsure?: boolean;
  /** The step that it is about, which gives the agent and the chunk. */
  step: Step;
  /** Of a rule's signals with one key, only the strongest counts. The default is the step's id. */
  key?: string;
  message: string;
  notes?: string[];
  /** Where there is more to say than the rule's remedy. */
  help?: string;
  attribution?: Attribution;
}

/** A signal's quotes in the order in which they tell its story. */
export function evidenceOf(signal: Signal): Evidence[] {
  return evidenceRoles.flatMap((role) => signal[role]?.map((item) => ({ ...item, role })) ?? []);
}

/** What an analysis outside the built-in detectors, such as a language model's, adds to a run. */
export interface Opinion {
  signals: Signal[];
  gaps: Gap[];
  /** Words for chunks, by chunk id. Their scores come from the signals. */
  chunks?: Map<string, { explanation: string; issues: string[]; summary: string }>;
  /** The run's confidence is the higher of this and the built-in one. */
  confidence?: number;
  summary?: string;
  tokens?: number;
  elapsedMs?: number;
}
