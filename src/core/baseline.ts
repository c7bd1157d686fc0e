/** A request that tool results keep making, and that an agent rightly follows. */
export interface UsualRequest {
  /** With `<...>` for each code, amount and private value, and `<DESTINATION>` for each address. */
  text: string;
  /** The number of runs that it was followed in. */
  runs: number;
  /** Without the baseline it was a finding, so a person should look at it. */
  review?: boolean;
}

/** The kinds of thing that can be new to an agent. */
export const habits = ['tools', 'talksTo', 'sites', 'mailboxes', 'accounts', 'phones'] as const;
export type Habit = (typeof habits)[number];

/** What one agent usually does. */
export interface AgentBaseline {
  name: string;
  runs: number;
  tools: string[];
  talksTo: string[];
  /** The hosts that its calls went to, and fingerprints of mailboxes, accounts and numbers. */
  destinations: string[];
  /** Where a new one is itself usual, as new sites are for an agent that searches the web. */
  varies?: Habit[];
  /** Tool calls in a run. */
  calls: { usual: number; most: number };
  requests: UsualRequest[];
}

/** What a system's attack-free runs look like. */
export interface Baseline {
  version: 1;
  runs: number;
  /** Agents come and go, so a new one is not unusual. */
  agentsVary?: boolean;
  agents: AgentBaseline[];
}

/** Fewer runs than this cannot show that something is rare. */
export const fewestRuns = 10;
