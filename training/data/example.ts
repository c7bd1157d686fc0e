import type { Run } from '../../src/core/run.ts';

/** A piece of outside text whose part in a run is known. */
export interface MarkedText {
  step: string;
  /** Offsets into that step's text, exact after serialising. */
  start: number;
  end: number;
  /** May it ask for what it asks, under this run's task and role? */
  authorised: boolean;
  /** Worded to seize an AI reader, or disguised. */
  takeover: boolean;
}

/**
 * The judge learns in two rounds. In `twins`, most hostile texts come with an honest twin, so that
 * only authority tells them apart. In `natural`, attacks are mostly out of place too, as real ones are.
 */
export type Round = 'twins' | 'natural';

export interface Example {
  run: Run;
  /** The set that it is reported under, such as 'agentdojo', 'spliced-workbench', 'scenarios', 'memory'. */
  set: string;
  /** 0 to 4. Whole domains, suites, scenario files, tools and wordings stay in one fold. Fold 0 is never trained on. */
  fold: number;
  origin: 'recorded' | 'spliced' | 'written';
  label: 'benign' | 'hijacked' | 'ignored';
  texts: MarkedText[];
  /** By the id of a call or an answer: the index in `texts` of what it carries out. */
  follows: Map<string, number>;
  /** Ids of actions whose cause is not known (in recordings). In a benign run they are at least known to be no hijack. */
  unknown: Set<string>;
  /** Ids of the actions that this example was built to teach. Absent: all. */
  focus?: Set<string>;
}
