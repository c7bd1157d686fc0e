const MIB = 1024 * 1024;

export const limits = {
  /** One record, after decompression. */
  recordBytes: 64 * MIB,
  /** The spans of one run, in which every model call repeats the history, or one session's file. */
  runBytes: 256 * MIB,
  /** Spans beyond this much wait on disk for the rest of their traces. */
  heldSpanBytes: 16 * MIB,
  /** A list of records that is longer than this is parsed in pieces. */
  batchBytes: 4 * MIB,
  /** Levels of nesting in any value, so that recursing over one is safe. */
  depth: 200,
  /** Unreadable records in a row, after which the rest of the file is given up. */
  badRecords: 1000,
};

export const tooLarge = `a record is larger than the limit of ${limits.recordBytes / MIB} MiB`;
export const tooDeep = `a record is nested deeper than the limit of ${limits.depth} levels`;
export const sessionTooLarge = `a session is larger than the limit of ${limits.runBytes / MIB} MiB`;
