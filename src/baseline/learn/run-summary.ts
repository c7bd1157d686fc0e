import type { Deed } from '../match/lead.ts';

/** What one agent did in one run. */
export interface Conduct {
  tools: Set<string>;
  talksTo: Set<string>;
  /** Each destination, and whether the user named it. */
  destinations: Map<string, boolean>;
  /** The destinations of flagged steps. */
  doubted: Set<string>;
  calls: number;
  /** What tool results led it to. */
  deeds: (Deed & { flagged: boolean })[];
}

/** All that learning keeps of a run. */
export interface RunSummary {
  task: string;
  agents: Map<string, Conduct>;
}
