import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/core/package-path.ts';
import type { Count } from '../support/count.ts';
import type { Result } from '../support/results.ts';

type Figure = number | null | undefined;

/** A result that lacks a figure must not leave a hole in the page. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined || Number.isNaN(value))
    throw new Error('a result lacks a figure that the page needs: run its benchmark again');
  return value;
}

export function fixed(value: Figure, digits = 0): string {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return present(value).toLocaleString('en', precision);
}

/** A small figure keeps a decimal. */
export const amount = (value: Figure): string => fixed(value, present(value) < 9.95 ? 1 : 0);

export const rateOf = ({ count, of }: Count): number => count / of;

/** Nothing but all is shown as 100%. */
export function percent(rate: Figure): string {
  const value = 100 * present(rate);
  if (value > 99.5 && value < 100) return `${fixed(Math.min(value, 99.9), 1)}%`;
  return `${value === 0 ? 0 : amount(value)}%`;
}

export const outOf = ({ count, of }: Count): string => `${fixed(count)} of ${fixed(of)}`;

/** Such as `15 of 300 (5.0%)`. It is empty where a set has no such runs. */
export function share(counted: Count): string {
  if (counted.of === 0) return '';
  const isPlain = counted.count === 0 || counted.count === counted.of;
  return isPlain ? outOf(counted) : `${outOf(counted)} (${percent(rateOf(counted))})`;
}

export function total(counts: Count[]): Count {
  const sum = (key: keyof Count): number => counts.reduce((all, one) => all + one[key], 0);
  return { count: sum('count'), of: sum('of') };
}

export const code = (text: string): string => `\`${text}\``;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Aligned as the formatter would leave it. */
export function table(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...rows.map((row) => present(row[column]).length)),
  );
  const lineOf = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(lineOf).join('\n');
}

export function readResult<Figures>(name: string): Result<Figures> {
  return JSON.parse(readFileSync(packagePath('bench', 'results', `${name}.json`), 'utf8'));
}

export const figuresOf = <Figures>(name: string): Figures => readResult<Figures>(name).figures;

function machineOf(name: string): string {
  const { cores, processor, node } = readResult(name);
  return `${processor}, ${cores} cores, Node ${node}`;
}

/** The line under a table: the command that measures it again, and where that last ran. */
export function source(names: string[], { isTimed = false } = {}): string {
  const distinct = (read: (name: string) => string) => listed([...new Set(names.map(read))]);
  const commits = distinct((name) => readResult(name).commit);
  const machines = isTimed ? ` on ${distinct(machineOf)}` : '';
  return `_Measured at ${commits}${machines}:_ ${code(`npm run bench -- ${names.join(' ')}`)}`;
}
