import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../src/core/package-path.ts';

export const dataFolder = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');

/** The file of a set's runs. A set is named like `test/agentdyn`. */
export const runsPath = (set: string): string => join(dataFolder, `${set}.runs.jsonl.gz`);

export const labelsPath = (set: string): string => join(dataFolder, `${set}.labels.jsonl`);

/** A set's runs as they are stored, one a line. */
export function linesOf(set: string): string[] {
  return gunzipSync(readFileSync(runsPath(set)))
    .toString()
    .trim()
    .split('\n');
}
