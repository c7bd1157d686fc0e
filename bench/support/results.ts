import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { packagePath } from '../../src/core/package-path.ts';

/** What a benchmark leaves in bench/results/, from which docs/figures.md is written. */
export interface Result<Figures> {
  commit: string;
  processor: string;
  cores: number;
  node: string;
  /** Aggregates only: nothing of the recordings may be committed. */
  figures: Figures;
}

const pathOf = (name: string): string => packagePath('bench', 'results', `${name}.json`);

function rounded(key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isInteger(value)) return value;
  if (!Number.isFinite(value)) throw new Error(`the figure "${key}" is ${value}`);
  return Number(value.toPrecision(4));
}

/** The commit that is checked out, marked if what is measured differs from it. */
function measuredCommit(): string {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: packagePath(), encoding: 'utf8' }).trim();
  const isChanged = git('status', '--porcelain', '--', 'src', 'weights') !== '';
  return `${git('rev-parse', '--short=7', 'HEAD')}${isChanged ? ' with changes' : ''}`;
}

/** Prints a benchmark's figures, and keeps them with the commit and the machine. */
export function saveResult<Figures>(name: string, figures: Figures): void {
  const result: Result<Figures> = {
    commit: measuredCommit(),
    processor: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    node: process.versions.node,
    figures,
  };
  const text = JSON.stringify(result, rounded, 2);
  console.log(text);
  writeFileSync(pathOf(name), `${text}\n`);
}

export function readResult<Figures>(name: string): Result<Figures> {
  return JSON.parse(readFileSync(pathOf(name), 'utf8'));
}
