const mebibyte = 1024 * 1024;

export const limits = {
  /** One request of spans or one upload, after decompression. */
  bodyBytes: 64 * mebibyte,
  /** Any other request. */
  formBytes: 64 * 1024,
  /** All requests under way: the largest body and some more, stored before an exporter gives up. */
  inFlightBytes: 80 * mebibyte,
  /** The spans of one run. */
  runBytes: 256 * mebibyte,
  uploadRuns: 10_000,
  liveStreams: 1000,
};

export function inMebibytes(bytes: number): string {
  return `${Math.round(bytes / mebibyte)} MiB`;
}
