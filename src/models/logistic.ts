/** Named numbers. A model's weights record the names that it was fitted on. */
export type Facts = Record<string, number>;

/** A logistic model, with one hidden layer beside it for the facts that count only together. */
export interface Scorer {
  facts: string[];
  /** A weight for each fact, and then the bias. */
  direct: number[];
  /** For each hidden unit: the same, and then the weight of its output. */
  units: number[][];
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function softplus(value: number): number {
  return Math.max(0, value) + Math.log1p(Math.exp(-Math.abs(value)));
}

/** Facts stay in the groups that they are worked out in, since merging them costs more than scoring. */
function find(groups: readonly Facts[], name: string): number | undefined {
  for (let at = groups.length - 1; at >= 0; at--) {
    const value = groups[at]?.[name];
    if (value !== undefined) return value;
  }
  return undefined;
}

/** A fact from the last group that has it, or 0. */
export function factOf(groups: readonly Facts[], name: string): number {
  return find(groups, name) ?? 0;
}

function weigh(weights: number[], values: Float64Array, count: number): number {
  let sum = weights[count] as number;
  for (let at = 0; at < count; at++) sum += (weights[at] as number) * (values[at] as number);
  return sum;
}

let values = new Float64Array(0);

export function logitOf({ facts: names, direct, units }: Scorer, groups: readonly Facts[]): number {
  const count = names.length;
  if (values.length < count) values = new Float64Array(count);
  for (let at = 0; at < count; at++) {
    const value = find(groups, names[at] as string);
    if (value === undefined) throw new Error(`the weights expect a fact "${names[at]}"`);
    values[at] = value;
  }
  let logit = weigh(direct, values, count);
  for (const unit of units)
    logit += (unit[count + 1] as number) * softplus(weigh(unit, values, count));
  return logit;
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
