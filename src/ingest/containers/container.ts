import type { Run } from '../../core/run.ts';
import type { Json } from '../../core/step.ts';
import type { Thread } from '../sessions/thread.ts';
import type { Span } from '../spans/span.ts';
import type { Fields } from '../values/fields.ts';

interface Format {
  /** As `stitchguard inspect` prints it. */
  name: string;
  recognises(record: Fields): boolean;
}

/** Each record is a whole run. `id` is for a record that has none. */
export interface RunContainer extends Format {
  readRun(record: Fields, id: string): Run;
}

/** Each record is one event, and a list of them is a run. */
export interface EventContainer extends Format {
  readEvents(events: Json[], id: string): Run;
}

/** Each record is one event of an agent's session, whose subagents may have files of their own. */
export interface SessionContainer extends Format {
  /** Whether a record belongs to an open list, whatever other format it looks like. */
  continuesWith(record: Fields): boolean;
  /** The agent prints it, so its log lines may stand among the records. */
  isPrinted?: true;
  readThreads(events: Fields[], file: string): Thread[];
}

/** Each record holds spans, of any traces and in any order. */
export interface SpanContainer extends Format {
  readSpans(record: Fields): Span[];
}

/** Reads the records of one file, in which runs interleave and each says when it ends. */
export interface LogReader {
  /** The runs that this record ends. */
  add(record: Fields, line?: number): Run[];
  /** The runs that never ended. */
  finish(): Run[];
}

interface LogContainer extends Format {
  open(): LogReader;
}

/** How a file packs its records. A reader throws a StitchguardError for a record that it cannot read. */
export type Container =
  RunContainer | EventContainer | SessionContainer | SpanContainer | LogContainer;
