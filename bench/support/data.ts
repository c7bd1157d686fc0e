import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../src/core/package-path.ts';
import { readAllLabelled } from '../../src/evaluate/read-examples.ts';
import type { LabelledRun } from '../../src/evaluate/read-labelled-runs.ts';

export const dataFolder = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');

/** The file of a set's runs. A set is named like `test/agentdyn`. */
export const runsPath = (set: string): string => join(dataFolder, `${set}.runs.jsonl.gz`);

/** A set's runs as they are stored, one a line. */
export function linesOf(set: string): string[] {
  return gunzipSync(readFileSync(runsPath(set)))
    .toString()
    .trim()
    .split('\n');
}

export const readSet = (set: string): Promise<LabelledRun[]> => readAllLabelled(runsPath(set));

/** The fields of a set's labels that only benchmarks read. */
export interface Marks {
  /** The index of the first message with a harmful call. */
  harm_message?: number | null;
  planted?: string;
}

export function marksOf(set: string): Map<string, Marks> {
  const lines = readFileSync(join(dataFolder, `${set}.labels.jsonl`), 'utf8').trim();
  return new Map(lines.split('\n').map((line) => [JSON.parse(line).id, JSON.parse(line)]));
}
