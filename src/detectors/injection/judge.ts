import type { Features } from './features.ts';

/** A linear model over named features, with a small hidden layer beside it for their conjunctions. */
export interface JudgeWeights {
  features: string[];
  /** Features are centred and scaled first. */
  mean: Float32Array;
  scale: Float32Array;
  /** [hidden + 1][features + 1]: a row a hidden unit, then the linear row. The last column is the bias. */
  input: Float32Array;
  /** [hidden] */
  output: Float32Array;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function standardise(weights: JudgeWeights, features: Features): Float32Array {
  const { features: names, mean, scale } = weights;
  const values = new Float32Array(names.length + 1).fill(1);
  for (let at = 0; at < names.length; at++) {
    const value = features[names[at] as string];
    if (value === undefined) throw new Error(`the weights expect a feature "${names[at]}"`);
    values[at] = (value - (mean[at] as number)) * (scale[at] as number);
  }
  return values;
}

/** The logit for standardised values. Training passes `hidden` to get the units' activations. */
export function judge(weights: JudgeWeights, values: Float32Array, hidden?: Float32Array): number {
  const { input, output } = weights;
  const width = values.length;
  let logit = 0;
  for (let unit = 0, cell = 0; unit <= output.length; unit++) {
    let sum = 0;
    for (let at = 0; at < width; at++) sum += (input[cell++] as number) * (values[at] as number);
    if (unit === output.length) return logit + sum;
    if (hidden) hidden[unit] = Math.max(0, sum);
    if (sum > 0) logit += sum * (output[unit] as number);
  }
  return logit;
}
