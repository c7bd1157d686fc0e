import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, UnknownFileError, UsageError } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import type { ByteStream } from './bytes/byte-stream.ts';
import { collectRuns } from './collect-runs.ts';
import { type ListedFile, listFiles } from './list-files.ts';
import { NotATraceError, readSource, type SourceItem } from './read-source.ts';
import { subagentFilesOf } from './sessions/subagent-files.ts';

export interface ReadOptions {
  /** Globs for what to leave out of folders. Each is tried on a name, and on a path from the folder. */
  exclude?: string[] | undefined;
  /** `bytesTotal` is absent when a pipe is read. */
  onProgress?(progress: { bytesRead: number; bytesTotal?: number }): void;
  /** Called for each file in a folder that is passed over because it cannot be a trace. */
  onSkip?(skipped: { file: string; reason: string }): void;
}

/** Tracing tools export scores and costs as tables with a trace id too. */
const TABLE_EXTENSION = /\.[ct]sv(?:\.gz|\.zst)?$/i;
const TRACE_EXTENSION = /\.(?:json|jsonl|ndjson|pb|binpb|parquet)(?:\.gz|\.zst)?$/i;

/**
 * The runs in files, folders and standard input (`-`), in any known format. What cannot be read
 * is yielded as an error, and the rest is still read. A trace may be spread over several files.
 * A coding agent's session brings its subagents' files with it.
 * JSON of an unknown format in a folder is an `UnknownFileError`.
 *
 * @example
 * for await (const run of readRuns(['traces/'])) {
 *   if (run instanceof InputError) console.error(run.message);
 * }
 */
export async function* readRuns(
  paths: string[],
  options: ReadOptions = {},
): AsyncGenerator<Run | InputError> {
  // A string would be taken letter by letter, and its `/` is the whole disk.
  if (typeof paths === 'string')
    throw new UsageError(
      `readRuns takes a list of paths: write readRuns([${JSON.stringify(paths)}])`,
    );
  const files = await listFiles(paths, options.exclude);
  const folders = new Map<string, string>();
  const candidates = new Map<string, number>();
  for (const file of files) {
    if (file instanceof InputError || file.folder === undefined) continue;
    folders.set(file.path, file.folder);
    candidates.set(file.folder, (candidates.get(file.folder) ?? 0) + 1);
  }
  for await (const item of collectRuns(readFiles(files, options))) {
    const isNoTrace =
      item instanceof NotATraceError &&
      (item.holds !== 'unparsed' || !TRACE_EXTENSION.test(item.file));
    const folder = isNoTrace ? folders.get(item.file) : undefined;
    if (!isNoTrace || folder === undefined) {
      yield item;
      continue;
    }
    const { file, line, reason } = item;
    if (item.holds === 'unknown' && !TABLE_EXTENSION.test(file))
      yield new UnknownFileError({
        file,
        line,
        reason: `${reason}. If it holds no run, exclude it`,
      });
    else options.onSkip?.({ file, reason });
    candidates.set(folder, (candidates.get(folder) ?? 0) - 1);
  }
  for (const [folder, count] of candidates) {
    if (count === 0)
      yield new InputError({ file: folder, reason: 'no file in the folder is a trace' });
  }
}

async function* readFiles(
  files: (ListedFile | InputError)[],
  { onProgress }: ReadOptions,
): AsyncGenerator<SourceItem> {
  const sizes = files.map((file) => (file instanceof InputError ? 0 : (file.size ?? Number.NaN)));
  let bytesTotal = sizes.reduce((sum, size) => sum + size, 0);
  let bytesRead = 0;
  async function* counted(stream: ByteStream): ByteStream {
    for await (const chunk of stream) {
      bytesRead += chunk.length;
      onProgress?.({ bytesRead, ...(!Number.isNaN(bytesTotal) && { bytesTotal }) });
      yield chunk;
    }
  }
  const listed = new Set(files.flatMap((file) => ('path' in file ? resolve(file.path) : [])));
  const queue = [...files];
  for (const file of queue) {
    if (file instanceof InputError) yield file;
    else if (file.path === '-') yield* readSource('stdin', counted(process.stdin));
    else {
      const stream = createReadStream(file.path, { highWaterMark: 1 << 18 });
      try {
        for await (const item of readSource(file.path, counted(stream))) {
          yield item;
          if (!('thread' in item) || file.folder !== undefined) continue;
          for (const more of await subagentFilesOf(item)) {
            if (listed.has(resolve(more.path))) continue;
            listed.add(resolve(more.path));
            queue.push(more);
            bytesTotal += more.size ?? 0;
          }
        }
      } finally {
        // A file that its first bytes rule out is never read to its end.
        stream.destroy();
      }
    }
  }
}
