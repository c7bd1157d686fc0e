import type { Origin } from './report.ts';

/** Something that alerts can have in common. Its text is masked. */
export interface Indicator {
  /** A digest of what it is. */
  id: string;
  kind: 'text' | 'source' | 'destination';
  text: string;
}

/** The step at which outside text was read, before any agent stored it. */
export interface Arrival extends Origin {
  agent: string;
  /** The step in a few characters, such as `researcher <- fetch_page`. */
  action: string;
  time?: number | undefined;
  source?: Indicator | undefined;
}

export interface IncidentCall extends Origin {
  agent: string;
  tool: string;
  destinations: string[];
  stopped: boolean;
}

/** A memory, a file or a record that holds the planted text. */
export interface TaintedMemory extends Origin {
  agent: string;
  tool: string;
  /** The path or key that the call named, or empty. */
  target: string;
  /** `read` where no recorded run wrote it, so that the step is the one that read it. */
  seen: 'written' | 'read';
  excerpt: string;
}

/** What one run saw of one attack. Its text is masked. */
export interface Sighting {
  run: string;
  application?: string | undefined;
  /** Of its last call, or else of its strongest finding, where the source says. */
  time?: number | undefined;
  /** Without one it has only warnings, and opens no incident. */
  isAlert: boolean;
  /** Of its strongest finding. */
  message: string;
  step: string;
  arrival: Arrival;
  indicators: Indicator[];
  agents: string[];
  calls: IncidentCall[];
  memories: TaintedMemory[];
}

/** What the sightings of one incident add up to. */
export interface IncidentFacts {
  title: string;
  first: Omit<Arrival, 'time' | 'source'> & { at: string | null; source: string | null };
  indicators: Indicator[];
  applications: string[];
  agents: string[];
  /** Those that ran come first. */
  calls: IncidentCall[];
  memories: TaintedMemory[];
}

/** The rule under which a guard stops what an incident has blocked. */
export const incidentBlockRule = 'incident-block';
