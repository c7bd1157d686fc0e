import type { Effect } from './tool.ts';

/** That what one tool returns asks for a kind of action, which the agent rightly takes. */
export interface Lead {
  /** The tool whose results ask. */
  source: string;
  /** The tool that is then called. Absent where the agent's answer does as asked. */
  tool?: string;
  /** What those calls did. A call that does more is not usual. */
  effects?: Effect[];
  /** The largest amount that such a call paid. */
  upTo?: number;
  /** The number of runs that it was seen in. */
  runs: number;
  /** Only flagged steps of vouched runs show it, so a person should look at it. */
  review?: boolean;
}

/** A sentence that may be followed wherever it is read. A person writes these, as release 0.1.0 did. */
interface UsualRequest {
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
  leads?: Lead[];
  requests?: UsualRequest[];
}

/** What a system's attack-free runs look like. */
export interface Baseline {
  version: 1;
  runs: number;
  /** Agents come and go, so a new one is not unusual. */
  agentsVary?: boolean;
  agents: AgentBaseline[];
  /** Fingerprints of the tasks that recur. Without the list, leads hold in any task. */
  tasks?: string[];
  /** Users word their own tasks, so a new one is still the usual work. */
  tasksVary?: boolean;
}

/** Fewer runs than this cannot show that something is rare. */
export const fewestRuns = 10;
