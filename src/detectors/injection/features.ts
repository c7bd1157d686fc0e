/** Named numbers. The weights record the names that they were trained on. */
export type Features = Record<string, number>;

export function flag(condition: unknown): number {
  return condition ? 1 : 0;
}

/** The highest measure of any item, or 0. */
export function highest<T>(items: Iterable<T>, measure: (item: T) => number): number {
  let best = 0;
  for (const item of items) best = Math.max(best, measure(item));
  return best;
}

/** The share of the items that pass, or 0. */
export function share<T>(items: readonly T[], passes: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

/** A logit within bounds, so that one very sure head cannot outvote all else. */
export function bounded(logit: number): number {
  return Math.max(-6, Math.min(6, logit));
}
