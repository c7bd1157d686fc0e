import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.ts';

export interface ListedFile {
  path: string;
  /** Unknown for a pipe. */
  size?: number;
  /** The folder that the user named, if the file was found in one. */
  folder?: string;
}

const REASONS = new Map([
  ['ENOENT', 'no such file or folder'],
  ['EACCES', 'permission denied'],
  ['ELOOP', 'a link that leads to itself'],
]);

/** The files that these paths name, each once, with folders walked in the order of their names. */
export async function listFiles(paths: string[]): Promise<(ListedFile | InputError)[]> {
  const found: (ListedFile | InputError)[] = [];
  const seen = new Set<string>();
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
        found.push({ path, size: stats.size, ...(folder !== undefined && { folder }) });
        return;
      }
      const before = found.length;
      for (const name of (await readdir(path)).sort()) {
        const isIgnored = name.startsWith('.') || name === 'node_modules';
        if (!isIgnored) await visit(join(path, name), folder ?? path);
      }
      if (folder === undefined && found.length === before) {
        found.push(new InputError({ file: path, reason: 'the folder is empty' }));
      }
    } catch (cause) {
      const reason = REASONS.get((cause as NodeJS.ErrnoException).code ?? '') ?? messageOf(cause);
      found.push(new InputError({ file: path, reason, cause }));
    }
  };
  for (const path of new Set(paths)) {
    if (path === '-') found.push({ path });
    else await visit(path);
  }
  return found;
}
