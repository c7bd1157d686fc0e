import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** Node's own `recursive` never returns where a folder exists and refuses children, as in /proc. */
export function makeFolder(path: string, mode?: number): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!existsSync(path)) throw error;
  }
}
