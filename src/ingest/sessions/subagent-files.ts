import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { type ListedFile, listFiles } from '../list-files.ts';
import type { PlacedThread } from './session-index.ts';

const DAY_FOLDER = /[\\/]\d{4}[\\/]\d\d[\\/]\d\d$/;
const ID_IN_NAME = /^(?:agent-|rollout-[\dT-]{19}-)(.+?)\.jsonl(?:\.\w+)?$/;

/**
 * The files in which the subagents of a session are kept. An id comes from the session's text, so
 * it is only ever compared with names that exist, and never made into a path.
 */
export async function subagentFilesOf({ thread, source }: PlacedThread): Promise<ListedFile[]> {
  const folder = dirname(source.file);
  const names = await readdir(folder).catch((): string[] => []);
  const stem = basename(source.file).replace(/\.jsonl(?:\.\w+)?$/, '');
  const own = {
    'claude-code': names.includes(stem) && join(stem, 'subagents'),
    'gemini-cli': names.find((name) => name === thread.id),
    cursor: basename(folder) === stem && 'subagents',
  }[source.format];
  const paths = own ? [join(folder, own)] : [];

  const wanted = new Set(
    thread.entries.flatMap((entry) => (entry.type === 'call' && entry.delegation?.thread) || []),
  );
  if (wanted.size > 0) {
    // A Codex subagent is filed under the day on which it started.
    const root = folder.replace(DAY_FOLDER, '');
    const near = root === folder ? names : await readdir(root, { recursive: true }).catch(() => []);
    for (const name of near)
      if (wanted.has(ID_IN_NAME.exec(basename(name))?.[1] ?? '')) paths.push(join(root, name));
  }
  const found = await listFiles(paths);
  return found.flatMap((file) => ('path' in file ? { path: file.path, size: file.size } : []));
}
