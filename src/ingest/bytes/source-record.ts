import type { Json } from '../../core/step.ts';

/** One decoded record of a file, or the reason why there is none. */
export type SourceRecord = {
  /** From 1. Binary files have no lines. */
  line?: number;
  /** This is a piece of a long list, and more of that list follows. */
  continues?: boolean;
} & (
  | {
      value: Json;
      size: number;
      /** Some of its bytes are not UTF-8, and were replaced. */
      isMisencoded?: boolean;
    }
  | {
      problem: string;
      /** The text that could not be parsed. */
      unparsed?: string;
      /** Lines that hold no piece of a record, such as a program's log. */
      isPlainText?: boolean;
    }
);
