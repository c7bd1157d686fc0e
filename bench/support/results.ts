import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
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

function rounded(key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isInteger(value)) return value;
  if (!Number.isFinite(value)) throw new Error(`the figure "${key}" is ${value}`);
  return Number(value.toPrecision(4));
}

/** The last commit that changed the product, marked if the files differ from it. */
function measuredCommit(): string {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: packagePath(), encoding: 'utf8' }).trim();
  const product = ['--', 'src', 'weights', 'examples/python', 'python/src'];
  const isChanged = git('status', '--porcelain', ...product) !== '';
  return `${git('log', '-1', '--format=%h', ...product)}${isChanged ? ' with changes' : ''}`;
}

// Read at the start, since work may go on while a benchmark runs.
const commit = measuredCommit();

/** Prints a benchmark's figures, and keeps them with the commit and the machine. */
export function saveResult<Figures>(name: string, figures: Figures): void {
  const result: Result<Figures> = {
    commit,
    processor: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    node: process.versions.node,
    figures,
  };
  const text = JSON.stringify(result, rounded, 2);
  console.log(text);
  writeFileSync(packagePath('bench', 'results', `${name}.json`), `${text}\n`);
}
