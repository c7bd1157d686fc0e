import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { UsageError } from '../../core/errors.ts';

/** The oldest versions that have every hook. They are package.json's, and CI tests on them. */
export const floors = {
  '@langchain/core': '1.1.21',
  '@langchain/langgraph': '1.1.2',
  '@openai/agents': '0.11.8',
  langchain: '1.2.20',
};

/**
 * Refuses a framework that is too old, since package managers may only warn of one. In a bundle
 * there is no version to read, and the adapters' own checks remain.
 */
export function requirePeers(names: (keyof typeof floors)[], from = import.meta.url): void {
  for (const name of names) {
    // Not every package exports its package.json.
    const folders = (from && createRequire(from).resolve.paths(name)) || [];
    const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
    if (!manifest) continue;
    const { version } = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string };
    if (version.localeCompare(floors[name], 'en', { numeric: true }) >= 0) continue;
    throw new UsageError(
      `${name} ${version} is too old to guard: install ${floors[name]} or later`,
    );
  }
}
