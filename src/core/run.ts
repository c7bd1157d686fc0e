import type { Owner } from './owner.ts';
import type { Gap } from './report.ts';
import type { Spec } from './spec.ts';
import type { Step } from './step.ts';

/** Where a run was read from. */
export interface RunSource {
  file: string;
  /** The line, from 1, on which its first record starts. */
  line?: number;
  format: string;
}

/** One recorded run of a system, whatever format it came in. */
export interface Run {
  id: string;
  /** In the order in which they happened. */
  steps: Step[];
  /** What the recording lacks. */
  gaps: Gap[];
  modelCalls: number;
  toolCalls: number;
  /** The configuration that the recording itself declares, such as a crew's agents and tasks. */
  spec?: Spec;
  owner?: Owner | undefined;
  source?: RunSource;
}
