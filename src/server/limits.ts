const mebibyte = 1024 * 1024;

export const limits = {
  /** One request of spans or one upload, after decompression. */
  bodyBytes: 64 * mebibyte,
  /** A guard's question. */
  questionBytes: mebibyte,
  /** The ids of an upload's runs that wait for analysis. */
  waitingBytes: 8 * mebibyte,
  /** Any other request. */
  formBytes: 64 * 1024,
  /** All requests under way: the largest body and some more, stored before an exporter gives up. */
  inFlightBytes: 80 * mebibyte,
  /** The spans of one run. */
  runBytes: 256 * mebibyte,
  uploadRuns: 10_000,
  liveStreams: 1000,
  pendingApprovals: 10_000,
  /** How long after its question's end a yes can be taken: one given at the last moment is on its way. */
  collectMs: 1000,
  exceptions: 1000,
  /** The destinations and texts that incidents block. */
  blocks: 10_000,
  /** A guard's look-up of what it has read. */
  recallBytes: 2 * mebibyte,
  /** The newest stored runs that are analysed again when an exception is added or undone. */
  rereadRuns: 10_000,
};

export function inMebibytes(bytes: number): string {
  return `${Math.round(bytes / mebibyte)} MiB`;
}
