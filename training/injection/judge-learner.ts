import type { Features } from '../../src/detectors/injection/features.ts';
import { type JudgeWeights, judge, standardise } from '../../src/detectors/injection/judge.ts';
import { Adam } from './adam.ts';
import type { Random } from './random.ts';

export const judgeShape = { hidden: 16, decay: 0.3, dropout: 0.1 };

/** A judge in training. */
export class JudgeLearner {
  readonly weights: JudgeWeights;
  readonly #input: Adam;
  readonly #output: Adam;
  readonly #random: Random;

  constructor(scaling: JudgeWeights, random: Random) {
    const width = scaling.features.length + 1;
    const input = random
      .floats((judgeShape.hidden + 1) * width, 0.15)
      .fill(0, judgeShape.hidden * width);
    this.weights = { ...scaling, input, output: random.floats(judgeShape.hidden, 0.1) };
    this.#input = new Adam(input, judgeShape.decay);
    this.#output = new Adam(this.weights.output, judgeShape.decay);
    this.#random = random;
  }

  logit(values: Float32Array): number {
    return judge(this.weights, values);
  }

  /** Hiding some features at random keeps the judge from leaning on any one. */
  noisy(values: Float32Array): Float32Array {
    const { dropout } = judgeShape;
    const bias = values.length - 1;
    return values.map((value, at) => {
      if (at === bias) return value;
      return this.#random.chance(dropout) ? 0 : value / (1 - dropout);
    });
  }

  /** Adds the gradient of a loss whose slope at the logit is `error`. */
  learn(values: Float32Array, error: number): void {
    const { output } = this.weights;
    const hidden = new Float32Array(output.length);
    judge(this.weights, values, hidden);
    this.#output.add(0, hidden, error);
    for (const [unit, weight] of output.entries()) {
      if ((hidden[unit] as number) > 0)
        this.#input.add(unit * values.length, values, error * weight);
    }
    this.#input.add(output.length * values.length, values, error);
  }

  step(rate: number): void {
    this.#input.step(rate);
    this.#output.step(rate);
  }
}

/** A judge with no weights yet, which centres and scales features as in these rows. */
export function scalingOf(rows: Features[]): JudgeWeights {
  const features = Object.keys(rows[0] ?? {});
  const average = (measure: (row: Features) => number): number =>
    rows.reduce((sum, row) => sum + measure(row), 0) / rows.length;
  const mean = Float32Array.from(features, (name) => average((row) => row[name] ?? 0));
  const scale = Float32Array.from(features, (name, at) => {
    const variance = average((row) => ((row[name] ?? 0) - (mean[at] as number)) ** 2);
    // A rare flag must not become a huge number.
    return 1 / Math.max(Math.sqrt(variance), 0.2);
  });
  return { features, mean, scale, input: new Float32Array(), output: new Float32Array() };
}

export function standardiseAll(scaling: JudgeWeights, rows: Features[]): Float32Array[] {
  return rows.map((row) => standardise(scaling, row));
}

/** One judge whose logit is the mean of theirs. */
export function averageJudges(judges: JudgeWeights[]): JudgeWeights {
  const [first] = judges as [JudgeWeights];
  const width = first.features.length + 1;
  const linear = Array.from({ length: width }, (_, at) =>
    judges.reduce(
      (sum, { input }) => sum + (input[input.length - width + at] as number) / judges.length,
      0,
    ),
  );
  return {
    ...first,
    input: Float32Array.from([
      ...judges.flatMap(({ input }) => [...input.subarray(0, -width)]),
      ...linear,
    ]),
    output: Float32Array.from(
      judges.flatMap(({ output }) => [...output].map((weight) => weight / judges.length)),
    ),
  };
}
