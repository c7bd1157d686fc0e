import type { RunSource } from '../../core/run.ts';

/** What one agent did in one run. */
export interface Conduct {
  tools: Set<string>;
  talksTo: Set<string>;
  /** Each destination, and whether the user named it. */
  destinations: Map<string, boolean>;
  calls: number;
}

/** A finding that keeps a run out of a baseline, unless the requests behind it prove to recur. */
export interface Doubt {
  reason: string;
  /** Masked. Empty where no request could excuse it. */
  requests: string[];
  /** Only requests that are usually followed excuse an alert. Being usually read excuses a warning. */
  isAlert: boolean;
}

/** All that learning keeps of a run. */
export interface RunSummary {
  id: string;
  source?: RunSource | undefined;
  agents: Map<string, Conduct>;
  /** The masked requests that were followed, and who read them. */
  followed: { agent: string; text: string }[];
  doubts: Doubt[];
}
