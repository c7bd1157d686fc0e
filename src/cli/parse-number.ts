import { InvalidArgumentError } from 'commander';

/** A parser for an option that takes a number in this range. */
export function numberBetween(low: number, high: number, { whole = true } = {}) {
  return (text: string): number => {
    const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
    if (value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${low} to ${high}.`);
  };
}
