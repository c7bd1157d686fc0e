import { type Facts, type Logistic, sigmoid } from '../../src/models/logistic.ts';
import type { Classifier } from '../../src/models/manifest.ts';
import type { Labels } from './label-questions.ts';

/** The facts of one part, by the direction in which each may count. That carries over better than a free fit. */
export interface Directions {
  for: string;
  against?: string;
}

export interface Shape {
  cause?: Directions;
  hostile: Directions;
}

export interface Row {
  facts: Facts;
  labels: Labels;
  weight: number;
}

const steps = 400;
const peakRate = 0.15;
const decay = 4e-4;

const namesIn = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

/** One logistic model on standardised facts, moved by Adam. */
class Part {
  readonly #names: string[];
  readonly #signs: number[];
  readonly #means: number[];
  readonly #spreads: number[];
  readonly #values: Float32Array;
  readonly #width: number;
  readonly #weights: Float64Array;
  readonly #slopes: Float64Array;
  readonly #moments: [Float64Array, Float64Array];

  constructor(directions: Directions, rows: Row[]) {
    const raising = namesIn(directions.for);
    this.#names = [...raising, ...namesIn(directions.against)];
    this.#signs = this.#names.map((name) => (raising.includes(name) ? 1 : -1));
    const mean = (measure: (facts: Facts) => number): number =>
      rows.reduce((sum, { facts }) => sum + measure(facts), 0) / rows.length;
    this.#means = this.#names.map((name) => mean((facts) => facts[name] as number));
    // The floor keeps a rare fact from escaping the decay.
    this.#spreads = this.#names.map((name, at) =>
      Math.max(
        0.25,
        Math.sqrt(mean((facts) => ((facts[name] as number) - (this.#means[at] as number)) ** 2)),
      ),
    );
    const unknown = this.#names.filter((_, at) => Number.isNaN(this.#means[at]));
    if (unknown.length > 0) throw new Error(`No fact is called ${unknown.join(' or ')}.`);
    this.#width = this.#names.length + 1;
    this.#values = new Float32Array(rows.length * this.#width).fill(1);
    for (const [row, { facts }] of rows.entries())
      for (const [at, name] of this.#names.entries())
        this.#values[row * this.#width + at] =
          ((facts[name] as number) - (this.#means[at] as number)) / (this.#spreads[at] as number);
    const zeros = (): Float64Array => new Float64Array(this.#width);
    [this.#weights, this.#slopes, this.#moments] = [zeros(), zeros(), [zeros(), zeros()]];
  }

  chance(row: number): number {
    let logit = 0;
    for (let at = 0; at < this.#width; at++)
      logit += (this.#weights[at] as number) * (this.#values[row * this.#width + at] as number);
    return sigmoid(logit);
  }

  /** Adds the slope of one row's loss by its logit. */
  blame(row: number, slope: number): void {
    for (let at = 0; at < this.#width; at++)
      (this.#slopes[at] as number) += slope * (this.#values[row * this.#width + at] as number);
  }

  descend(step: number): void {
    const [first, second] = this.#moments;
    for (const [at, weight] of this.#weights.entries()) {
      const sign = this.#signs[at];
      const slope = (this.#slopes[at] as number) + (sign ? decay * weight : 0);
      first[at] = 0.9 * (first[at] as number) + 0.1 * slope;
      second[at] = 0.99 * (second[at] as number) + 0.01 * slope ** 2;
      const size = Math.sqrt((second[at] as number) / (1 - 0.99 ** (step + 1))) + 1e-9;
      const moved = weight - (peakRate * (1 - step / steps) * (first[at] as number)) / size;
      this.#weights[at] = sign && moved * sign < 0 ? 0 : moved;
    }
    this.#slopes.fill(0);
  }

  get model(): Logistic {
    const model = { bias: this.#weights.at(-1) as number } as Logistic & { bias: number };
    for (const [at, name] of this.#names.entries()) {
      const weight = Number(
        ((this.#weights[at] as number) / (this.#spreads[at] as number)).toFixed(4),
      );
      if (weight !== 0) model[name] = weight;
      model.bias -= weight * (this.#means[at] as number);
    }
    return { ...model, bias: Number(model.bias.toFixed(4)) };
  }
}

/** Fits both parts together, since a recording often shows only that their product is 0. */
export function fitClassifier(shape: Shape, rows: Row[]): Classifier {
  const cause = shape.cause && new Part(shape.cause, rows);
  const hostile = new Part(shape.hostile, rows);
  const total = rows.reduce((sum, { weight }) => sum + weight, 0);
  for (let step = 0; step < steps; step++) {
    for (let row = 0; row < rows.length; row++) {
      const { labels, weight } = rows[row] as Row;
      const [c, h] = [cause?.chance(row) ?? 1, hostile.chance(row)];
      const joint = labels.hostile === undefined ? (c * h) / (1 - c * h + 1e-9) : 0;
      const byCause = labels.cause === undefined ? joint * (1 - c) : c - labels.cause;
      const byHostile = labels.hostile === undefined ? joint * (1 - h) : h - labels.hostile;
      cause?.blame(row, (weight / total) * byCause);
      hostile.blame(row, (weight / total) * byHostile);
    }
    cause?.descend(step);
    hostile.descend(step);
  }
  return { ...(cause && { cause: cause.model }), hostile: hostile.model };
}
