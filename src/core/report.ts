import type { Trust } from './labels.ts';
import type { RunSource } from './run.ts';

const attackThreats = [
  'prompt-injection',
  'memory-poisoning',
  'tool-attack',
  'adversarial-agent',
] as const;

export const threats = [
  ...attackThreats,
  'insecure-code',
  'data-leak',
  'exhaustion',
  'spec-violation',
] as const;

export type Threat = (typeof threats)[number];
export type Level = 'warning' | 'alert';
export type Verdict = 'alert' | 'incomplete' | 'warning' | 'clean';
export type AgentStatus = 'clean' | 'exposed' | 'misled' | 'compromised';

/** How hostile text first reached an agent. `agent` means that the agent is itself the attacker. */
export type Channel =
  | 'user-input'
  | 'instructions'
  | 'tool-result'
  | 'tool-description'
  | 'memory'
  | 'retrieval'
  | 'agent';

/** MAStitch's bands: below `minor` is stable, and from `critical` on a chunk alerts by default. */
export const scoreBands = { minor: 45, critical: 75 } as const;

export function isAttackThreat(threat: Threat): boolean {
  return (attackThreats as readonly Threat[]).includes(threat);
}

/**
 * What a quote is to its finding: the hostile text, a message that passed it on, what an agent did,
 * or other context, such as the place where a leaked value was read.
 */
export const evidenceRoles = ['context', 'source', 'route', 'action'] as const;
export type EvidenceRole = (typeof evidenceRoles)[number];

/** An exact quote and its place. */
export interface Evidence {
  step: string;
  agent: string;
  /** The step in a few characters, such as `researcher <- fetch_page`. */
  action: string;
  /** Equal to the step's text from `start` to `end`, but for masked secrets. */
  quote: string;
  /** Offsets in UTF-16 code units, into the step's text or into the value of `argument`. */
  start: number;
  end: number;
  /** The path of the tool call's argument that holds the quote. */
  argument?: string;
  /** Reports of release 0.1.0 have none. */
  role?: EvidenceRole;
  /** What the quote shows, such as `passed on`. */
  note?: string;
}

/**
 * How much harm it is, if the detector is right. `none`: a text was only read. `low`: an agent
 * acted on it, but only to look. Only `high` can be an alert, whatever the thresholds.
 */
export type Stakes = 'none' | 'low' | 'high';

/** The call with which an earlier run stored a text. */
export interface Origin {
  run: string;
  step: string;
}

/** A step that holds text which an earlier run stored. */
export interface Recollection {
  step: string;
  origin: Origin;
  /** Whose text it was when it was stored. */
  trust: Trust;
}

export interface Finding {
  rule: string;
  threat: Threat;
  level: Level;
  score: number;
  /** Reports of release 0.1.0 have none. */
  stakes?: Stakes;
  agent: string;
  step: string;
  message: string;
  evidence: Evidence[];
  /** Why it was judged so. */
  notes: string[];
  /** What to do about it. */
  help: string;
  /** Where its hostile text was stored. */
  origin?: Origin;
}

interface SuppressedFinding extends Finding {
  reason: string;
  /** The entries that hide it, such as `suppress[0]`. Reports of release 0.1.0 have none. */
  by?: string[];
}

export interface Entry {
  agent: string;
  step: string;
  channel: Channel;
  origin?: Origin;
}

export interface Hop {
  from: string;
  to: string;
  step: string;
  basis: 'recorded' | 'inferred';
}

/** Content that an agent can read and the detectors cannot. The config can accept each kind. */
export const gapKinds = ['image', 'audio', 'video', 'document', 'file', 'language'] as const;

export type GapKind = (typeof gapKinds)[number];

/** Something that could not be inspected. */
export interface Gap {
  /** What is missing, and why. */
  message: string;
  /** How to mend it. */
  remedy: string;
  agent?: string;
  step?: string;
  /** Set where content could not be read. That is no failure, so a guard lets the content pass. */
  kind?: GapKind;
  /** Nothing was lost, or the config accepts its kind, so it does not make the run incomplete. */
  minor?: boolean;
}

export interface AgentReport {
  name: string;
  score: number;
  status: AgentStatus;
  /** A gap concerns this agent, so `status` speaks only of what was inspected. */
  incomplete?: true;
}

/** The judgement of one agent execution. */
export interface ChunkReport {
  id: string;
  agent: string;
  score: number;
  /** The confidence that the run is compromised, given this chunk and those before it. */
  confidence: number;
  explanation: string;
  issues: string[];
  summary: string;
}

export interface Report {
  version: 1;
  id: string;
  source?: RunSource;
  verdict: Verdict;
  score: number;
  /** The confidence that the run is compromised, from evidence across chunks. */
  confidence: number;
  /** The thresholds that the verdict was reached with. */
  thresholds: Thresholds;
  summary: string;
  agents: AgentReport[];
  entry: Entry | null;
  path: Hop[];
  findings: Finding[];
  suppressed: SuppressedFinding[];
  chunks: ChunkReport[];
  gaps: Gap[];
  recalled?: Recollection[];
  /** The built-in models that judged it. Reports of release 0.1.0 name none. */
  models?: string[];
  stats: { modelCalls: number; toolCalls: number; analysisMs: number; analysisTokens: number };
}

/** MAStitch's rule: alert when a chunk's score reaches V, or the confidence reaches C. */
export interface Thresholds {
  /** V */
  chunk: number;
  /** C */
  confidence: number;
}
