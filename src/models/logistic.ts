/** Named numbers. A model's weights record the names that it was fitted on. */
export type Facts = Record<string, number>;

/** A weight for each fact that it uses, and one for `bias`. */
export type Logistic = Record<string, number>;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function chanceOf(model: Logistic, facts: Facts): number {
  let logit = 0;
  for (const name in model) {
    const value = name === 'bias' ? 1 : facts[name];
    if (value === undefined) throw new Error(`the weights expect a fact "${name}"`);
    logit += value * (model[name] as number);
  }
  return sigmoid(logit);
}

export function flag(condition: unknown): number {
  return condition ? 1 : 0;
}

/** A logit within bounds, so that one very sure network cannot outvote all else. */
export function bounded(logit: number): number {
  return Math.max(-6, Math.min(6, logit));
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
