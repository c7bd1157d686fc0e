import { groupBy } from '../core/group-by.ts';
import { Random } from '../core/random.ts';
import { type Figure, quantile } from './metrics.ts';

const resamples = 1000;

/** A figure and its 95% interval, which is null with fewer than two tasks. */
export interface Estimate {
  value: Figure;
  interval: [low: number, high: number] | null;
}

/** Items by task, in an order that does not depend on the order of the input. */
export function tasksOf<T extends { task: string }>(items: T[]): T[][] {
  return [...groupBy(items, ({ task }) => task)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => group);
}

/** Percentile intervals for every figure of `measure`, from resampling whole tasks. */
export function bootstrap<T extends { task: string }, Name extends string>(
  items: T[],
  measure: (sample: T[]) => Record<Name, Figure>,
): Record<Name, Estimate> {
  const tasks = tasksOf(items);
  // A fixed seed, so that one input gives one interval.
  const random = new Random(1);
  const replicates = Array.from({ length: tasks.length < 2 ? 0 : resamples }, () => {
    const sample: T[] = [];
    for (let drawn = 0; drawn < tasks.length; drawn++) {
      for (const item of random.pick(tasks)) sample.push(item);
    }
    return measure(sample);
  });
  const estimates = Object.entries<Figure>(measure(items)).map(([name, value]) => {
    const values = replicates.flatMap((figures) => figures[name as Name] ?? []);
    const [low, high] = [quantile(values, 0.025), quantile(values, 0.975)];
    return [name, { value, interval: low === null || high === null ? null : [low, high] }];
  });
  return Object.fromEntries(estimates);
}
