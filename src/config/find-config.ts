import { existsSync } from 'node:fs';
import { UsageError } from '../core/errors.ts';
import { listed } from '../core/phrases.ts';

export const defaultConfigName = 'stitchguard.yaml';
const configNames = [defaultConfigName, 'stitchguard.yml', 'stitchguard.json'];

/** The config file in the working folder, if there is one. */
export function findConfig(): string | undefined {
  const found = configNames.filter((name) => existsSync(name));
  if (found.length > 1) {
    throw new UsageError(`found ${listed(found)}: keep one, or choose one with --config`);
  }
  return found[0];
}
