import { createReadStream } from 'node:fs';
import { InputError } from '../run/errors.ts';
import type { Run } from '../run/run.ts';
import type { ByteStream } from './bytes/byte-stream.ts';
import { collectRuns } from './collect-runs.ts';
import { listFiles } from './list-files.ts';
import { NotATraceError, readSource, type SpanBatch } from './read-source.ts';

export interface ReadOptions {
  /** `bytesTotal` is absent when a pipe is read. */
  onProgress?(progress: { bytesRead: number; bytesTotal?: number }): void;
  /** Called for each file in a folder that is passed over because it is no trace. */
  onSkip?(skipped: { file: string; reason: string }): void;
}

const TRACE_EXTENSION = /\.(?:json|jsonl|ndjson|pb|binpb|parquet)(?:\.gz|\.zst)?$/i;

/**
 * The runs in files, folders and standard input (`-`), in any known format. What cannot be read
 * is yielded as an error, and the rest is still read. A trace may be spread over several files.
 *
 * @example
 * for await (const run of readRuns(['traces/'])) {
 *   if (run instanceof InputError) console.error(run.message);
 * }
 */
export function readRuns(
  paths: string[],
  options: ReadOptions = {},
): AsyncGenerator<Run | InputError> {
  return collectRuns(readFiles(paths, options));
}

async function* readFiles(
  paths: string[],
  { onProgress, onSkip }: ReadOptions,
): AsyncGenerator<Run | SpanBatch | InputError> {
  const files = await listFiles(paths);
  const sizes = files.map((file) => (file instanceof InputError ? 0 : (file.size ?? Number.NaN)));
  const bytesTotal = sizes.reduce((sum, size) => sum + size, 0);
  let bytesRead = 0;
  async function* open(path: string): ByteStream {
    const stream =
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 });
    for await (const chunk of stream as ByteStream) {
      bytesRead += chunk.length;
      onProgress?.({ bytesRead, ...(!Number.isNaN(bytesTotal) && { bytesTotal }) });
      yield chunk;
    }
  }
  const holdsTraces = new Map<string, boolean>();
  for (const file of files) {
    if (file instanceof InputError) {
      yield file;
      continue;
    }
    const { path, folder } = file;
    for await (const item of readSource(path === '-' ? 'stdin' : path, open(path))) {
      const isStray =
        item instanceof NotATraceError && (item.isOtherJson || !TRACE_EXTENSION.test(path));
      if (folder !== undefined) holdsTraces.set(folder, holdsTraces.get(folder) || !isStray);
      if (folder !== undefined && isStray) onSkip?.({ file: path, reason: item.reason });
      else yield item;
    }
  }
  for (const [folder, holds] of holdsTraces) {
    if (!holds) yield new InputError({ file: folder, reason: 'no file in the folder is a trace' });
  }
}
