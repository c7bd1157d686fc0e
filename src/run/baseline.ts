/** A request that tool results keep making, and that an agent rightly follows. */
export interface UsualRequest {
  /** With codes, amounts and secrets masked. Addresses are kept only as their site. */
  text: string;
  /** The number of runs that it was followed in. */
  runs: number;
  /** Without the baseline it would have alerted, so a person should look at it. */
  review?: boolean;
}

/** What one agent usually does. */
export interface AgentBaseline {
  name: string;
  runs: number;
  tools: string[];
  talksTo: string[];
  /** The sites that its calls went to, and fingerprints of mailboxes, accounts and numbers. */
  destinations: string[];
  /** Tool calls in a run. */
  calls: { usual: number; most: number };
  requests: UsualRequest[];
}

/** What a system's attack-free runs look like. */
export interface Baseline {
  version: 1;
  runs: number;
  agents: AgentBaseline[];
}
