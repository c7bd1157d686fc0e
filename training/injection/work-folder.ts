import { join } from 'node:path';

/** A file that one stage of rebuild.sh hands to the next. */
export function workFile(name: string): string {
  const [folder] = process.argv.slice(2);
  if (folder === undefined) throw new Error('Run training/injection/rebuild.sh.');
  return join(folder, name);
}
