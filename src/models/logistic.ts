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
export function factOf(groups: readonly Facts[], name: string): number {
  return groups.find((group) => name in group)?.[name] ?? 0;
}

function weigh(weights: number[], values: Float64Array): number {
  let sum = weights[values.length] as number;
  for (let at = 0; at < values.length; at++)
    sum += (weights[at] as number) * (values[at] as number);
  return sum;
}

/** For each fact of a scorer: its last value, and the group that had it, which will have it again. */
const inputs = new WeakMap<Scorer, { values: Float64Array; places: Int8Array }>();

function valuesFor(scorer: Scorer, groups: readonly Facts[]): Float64Array {
  const { length } = scorer.facts;
  let input = inputs.get(scorer);
  if (!input) {
    input = { values: new Float64Array(length), places: new Int8Array(length) };
    inputs.set(scorer, input);
  }
  const { values, places } = input;
  for (let at = 0; at < length; at++) {
    const name = scorer.facts[at] as string;
    let value = groups[places[at] as number]?.[name];
    if (value === undefined) {
      places[at] = groups.findIndex((group) => name in group);
      value = groups[places[at] as number]?.[name];
      if (value === undefined) throw new Error(`the weights expect a fact "${name}"`);
    }
    values[at] = value;
  }
  return values;
}

export function logitOf(scorer: Scorer, groups: readonly Facts[]): number {
  const { direct, units } = scorer;
  const values = valuesFor(scorer, groups);
  let logit = weigh(direct, values);
  for (const unit of units)
    logit += (unit[values.length + 1] as number) * softplus(weigh(unit, values));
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
