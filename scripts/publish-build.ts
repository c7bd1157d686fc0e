// Moves a finished build into a folder from which programs may be running. They load parts of
// their own build late, under names that hold a hash, so those files stay for a while.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

interface BuildRecord {
  /** A digest of what it was built from. */
  sources: string;
  files: string[];
  /** The files of earlier builds, each with the time at which it was replaced. */
  retired: Record<string, number>;
}

const recordName = 'build.json';
const ignoreName = '.npmignore';
const keptMilliseconds = 30 * 24 * 60 * 60 * 1000;

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

function recordOf(target: string): BuildRecord | undefined {
  const path = join(target, recordName);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

export function isBuiltFrom(target: string, sources: string): boolean {
  const record = recordOf(target);
  return (
    record?.sources === sources && record.files.every((file) => existsSync(join(target, file)))
  );
}

export function publishBuild(options: { fresh: string; target: string; sources: string }): void {
  const { fresh, target, sources } = options;
  const files = filesIn(fresh);
  function move(file: string): void {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    renameSync(join(fresh, file), join(target, file));
  }
  function write(file: string, text: string): void {
    writeFileSync(join(fresh, file), text);
    move(file);
  }

  // New names first: an entry point must never name a file that is not there yet.
  const replacing = files.filter((file) => existsSync(join(target, file)));
  for (const file of files) if (!replacing.includes(file)) move(file);
  for (const file of replacing) move(file);

  const retired: BuildRecord['retired'] = {};
  const earlier = recordOf(target)?.retired;
  const current = new Set([...files, recordName, ignoreName]);
  for (const file of filesIn(target).filter((file) => !current.has(file))) {
    const since = earlier?.[file] ?? Date.now();
    if (Date.now() - since > keptMilliseconds) rmSync(join(target, file));
    else retired[file] = since;
  }
  write(ignoreName, [recordName, ...Object.keys(retired)].map((file) => `/${file}\n`).join(''));
  write(recordName, JSON.stringify({ sources, files, retired } satisfies BuildRecord));
}
