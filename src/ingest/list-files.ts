import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { causeOf } from '../files/cause-of.ts';
import { historyIn, isUnusedSession } from './sessions/history-folders.ts';

export interface ListedFile {
  path: string;
  /** Unknown for a pipe. */
  size?: number;
  /** The folder that the user named, if the file was found in one. */
  folder?: string;
}

async function matcherOf(globs: string[]): Promise<(path: string, folder: string) => boolean> {
  const patterns = globs.map((glob) => glob.replace(/\/+$/, '')).filter(Boolean);
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const matches = picomatch(patterns, {
    dot: true,
    nonegate: true,
    windows: process.platform === 'win32',
  });
  return (path, folder) =>
    [basename(path), relative(folder, path), path, resolve(path)].some((name) => matches(name));
}

/** The files that these paths name, each once, with folders walked in the order of their names. */
export async function listFiles(
  paths: string[],
  exclude: string[] = [],
): Promise<(ListedFile | InputError)[]> {
  const found: (ListedFile | InputError)[] = [];
  const seen = new Set<string>();
  const isExcluded = await matcherOf(exclude);
  const visit = async (path: string, folder?: string): Promise<void> => {
    try {
      const stats = await stat(path);
      if (!stats.isFile() && !stats.isDirectory()) {
        if (folder === undefined) found.push({ path });
        return;
      }
      const real = await realpath(path);
      if (seen.has(real)) return;
      seen.add(real);
      if (stats.isFile()) {
        if (folder !== undefined && isUnusedSession(path, stats.size)) return;
        found.push({ path, size: stats.size, ...(folder !== undefined && { folder }) });
        return;
      }
      const before = found.length;
      for (const name of historyIn(path, (await readdir(path)).sort())) {
        const isIgnored = name.startsWith('.') || name === 'node_modules';
        const [inner, root] = [join(path, name), folder ?? path];
        if (!isIgnored && !isExcluded(inner, root)) await visit(inner, root);
      }
      if (folder === undefined && found.length === before) {
        found.push(
          new InputError({
            file: path,
            reason:
              exclude.length > 0
                ? 'the folder is empty, or all in it is excluded'
                : 'the folder is empty',
          }),
        );
      }
    } catch (cause) {
      found.push(new InputError({ file: path, reason: causeOf(cause), cause }));
    }
  };
  for (const path of new Set(paths)) {
    if (path === '-') found.push({ path });
    else await visit(path);
  }
  return found;
}
