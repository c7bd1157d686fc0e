import { Random } from '../../src/core/random.ts';
import { type Facts, type Scorer, sigmoid, softplus } from '../../src/models/logistic.ts';

export interface Shape {
  facts: string[];
  units: number;
  /** So many scorers are fitted and averaged. Alone, each has quirks of its own seed. */
  members: number;
  decay: number;
}

export interface Row {
  facts: Facts;
  target: number;
  weight: number;
}

const steps = 2500;
const batchSize = 128;
const peakRate = 0.02;

/** Draws a row's index by its weight. */
function drawing(rows: Row[], random: Random): () => number {
  let total = 0;
  const ends = rows.map(({ weight }) => (total += weight));
  return () => {
    const point = random.next() * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < point) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

/** By Adam. The direct weights come first and then each unit's, laid out as in `Scorer`. */
function descend(shape: Shape, rows: Row[], inputs: Float64Array[], seed: number): Float64Array[] {
  const random = new Random(seed);
  const width = shape.facts.length + 1;
  const zeros = (): Float64Array[] =>
    Array.from({ length: 1 + shape.units }, () => new Float64Array(width + 1));
  const [weights, slopes, means, squares] = [zeros(), zeros(), zeros(), zeros()];
  for (const unit of weights.slice(1)) unit.set(unit.map(() => random.between(-0.2, 0.2)));
  const draw = drawing(rows, random);
  const sums = new Float64Array(weights.length);
  for (let step = 1; step <= steps; step++) {
    for (let count = 0; count < batchSize; count++) {
      const row = draw();
      const input = inputs[row] as Float64Array;
      let logit = 0;
      for (let unit = 0; unit < weights.length; unit++) {
        const own = weights[unit] as Float64Array;
        let sum = 0;
        for (let at = 0; at < width; at++) sum += (own[at] as number) * (input[at] as number);
        sums[unit] = sum;
        logit += unit === 0 ? sum : (own[width] as number) * softplus(sum);
      }
      const error = (sigmoid(logit) - (rows[row] as Row).target) / batchSize;
      for (let unit = 0; unit < weights.length; unit++) {
        const [sum, slope] = [sums[unit] as number, slopes[unit] as Float64Array];
        const share =
          unit === 0 ? error : error * (weights[unit]?.[width] as number) * sigmoid(sum);
        for (let at = 0; at < width; at++) (slope[at] as number) += share * (input[at] as number);
        if (unit > 0) (slope[width] as number) += error * softplus(sum);
      }
    }
    const rate = peakRate * (1 - step / steps);
    for (const [unit, own] of weights.entries()) {
      const [slope, mean, square] = [slopes, means, squares].map((all) => all[unit]) as Moments;
      for (let at = 0; at <= width; at++) {
        const pull = at === width - 1 ? 0 : shape.decay * (own[at] as number);
        const whole = (slope[at] as number) + pull;
        mean[at] = 0.9 * (mean[at] as number) + 0.1 * whole;
        square[at] = 0.99 * (square[at] as number) + 0.01 * whole ** 2;
        const size = Math.sqrt((square[at] as number) / (1 - 0.99 ** step)) + 1e-9;
        (own[at] as number) -= (rate * (mean[at] as number)) / size;
      }
      slope.fill(0);
    }
  }
  return weights;
}

type Moments = [Float64Array, Float64Array, Float64Array];

const rounded = (value: number): number => Number(value.toFixed(3));

/** Fits on standardised facts, and gives weights for the facts as they are. */
export function fitScorer(shape: Shape, rows: Row[]): Scorer {
  const { facts: names, members } = shape;
  const average = (measure: (facts: Facts) => number): number =>
    rows.reduce((sum, { facts }) => sum + measure(facts), 0) / rows.length;
  const scales = names.map((name) => {
    const mean = average((facts) => facts[name] as number);
    if (Number.isNaN(mean)) throw new Error(`No fact is called ${name}.`);
    const spread = Math.sqrt(average((facts) => ((facts[name] as number) - mean) ** 2));
    // The floor keeps a rare fact from escaping the decay.
    return { name, mean, spread: Math.max(0.25, spread) };
  });
  const inputs = rows.map(({ facts }) =>
    Float64Array.of(
      ...scales.map(({ name, mean, spread }) => ((facts[name] as number) - mean) / spread),
      1,
    ),
  );
  const unscaled = (weights: Float64Array): number[] => {
    const own = scales.map(({ spread }, at) => (weights[at] as number) / spread);
    const shift = scales.reduce((sum, { mean }, at) => sum + mean * (own[at] as number), 0);
    return [...own, (weights[names.length] as number) - shift];
  };
  const fits = Array.from({ length: members }, (_, seed) => descend(shape, rows, inputs, seed + 1));
  const directs = fits.map(([direct]) => unscaled(direct as Float64Array));
  return {
    facts: names,
    direct: [...names, 'bias'].map((_, at) =>
      rounded(directs.reduce((sum, direct) => sum + (direct[at] as number) / members, 0)),
    ),
    units: fits
      .flatMap(([, ...units]) => units)
      .map((unit) => [...unscaled(unit), (unit.at(-1) as number) / members].map(rounded))
      // The decay switches off the units that are not needed.
      .filter((unit) => Math.abs(unit.at(-1) as number) >= 0.01),
  };
}
