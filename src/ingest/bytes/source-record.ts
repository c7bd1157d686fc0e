import type { Json } from '../../core/step.ts';

/** One decoded record of a file, or the reason why there is none. */
export type SourceRecord = {
  /** From 1. Binary files have no lines. */
  line?: number;
  /** This is a piece of a long list, and more of that list follows. */
  continues?: boolean;
} & (
  | { value: Json; size: number }
  | {
      problem: string;
      /** Set for a fault that is an error even in a file that may be no trace. */
      cause?: unknown;
      /** The text that could not be parsed. */
      unparsed?: string;
      /** Lines that hold no piece of a record, such as a program's log. */
      isPlainText?: boolean;
    }
);
