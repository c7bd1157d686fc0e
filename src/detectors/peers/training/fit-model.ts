import type { Random } from '../../../core/random.ts';
import { sigmoid } from '../../../models/logistic.ts';
import type { GraphInput } from '../graph-input.ts';
import type { Matrix } from '../matrix.ts';
import { Tape } from '../tape.ts';

/** A graph, and for each of its agents whether it is an attacker. */
export interface Sample {
  input: GraphInput;
  attackers: boolean[];
}

/** Anything that can be fitted. `random` is given in training only. */
export interface Model {
  weights: Matrix[];
  logitsOf(tape: Tape, input: GraphInput, random?: Random): Matrix;
}

const batchSize = 16;
const peakRate = 4e-3;
const weightDecay = 0.5;
const [momentumDecay, varianceDecay] = [0.9, 0.99];
// Far above the usual value, so that a phrase seen once is not learned as fast as a common one.
const varianceFloor = 3e-4;

/** The mean cross-entropy of one graph, and its derivative by each logit. */
export function lossOf(logits: Matrix, attackers: boolean[]) {
  let loss = 0;
  const gradient = logits.values.map((logit, agent) => {
    const target = attackers[agent] ? 0.99 : 0.005;
    loss += Math.max(logit, 0) - logit * target + Math.log1p(Math.exp(-Math.abs(logit)));
    return (sigmoid(logit) - target) / logits.rows;
  });
  return { loss: loss / logits.rows, gradient };
}

/** One weight under AdamW. The step it returns uses up the gradient. */
function optimise(weight: Matrix): (rate: number, step: number) => void {
  const { values } = weight;
  const gradient = new Float64Array(values.length);
  const momentum = new Float64Array(values.length);
  const variance = new Float64Array(values.length);
  weight.gradient = gradient;
  return (rate, step) => {
    const warmth = 1 / (1 - varianceDecay ** step);
    for (let at = 0; at < values.length; at++) {
      const slope = (gradient[at] as number) / batchSize;
      const drift = momentumDecay * (momentum[at] as number) + (1 - momentumDecay) * slope;
      const noise = varianceDecay * (variance[at] as number) + (1 - varianceDecay) * slope * slope;
      // Numbers that decay for long enough become subnormal, and very slow.
      momentum[at] = Math.abs(drift) < 1e-30 ? 0 : drift;
      variance[at] = noise < 1e-60 ? 0 : noise;
      const change = drift / (Math.sqrt(noise * warmth) + varianceFloor);
      values[at] = (values[at] as number) * (1 - rate * weightDecay) - rate * change;
    }
    gradient.fill(0);
  };
}

/** Trains `model` in place, yielding the mean loss after each epoch. */
export function* fitModel(options: {
  model: Model;
  samples: Sample[];
  epochs: number;
  random: Random;
}): Generator<number> {
  const { model, samples, epochs, random } = options;
  const updates = model.weights.map(optimise);
  const steps = epochs * Math.ceil(samples.length / batchSize);
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    let total = 0;
    const order = random.shuffled(samples);
    for (let start = 0; start < order.length; start += batchSize) {
      for (const { input, attackers } of order.slice(start, start + batchSize)) {
        const tape = new Tape();
        const logits = model.logitsOf(tape, input, random);
        const { loss, gradient } = lossOf(logits, attackers);
        tape.backward(logits, gradient);
        total += loss;
      }
      const rate = peakRate * (1 - step++ / steps);
      for (const update of updates) update(rate, step);
    }
    yield total / samples.length;
  }
  for (const weight of model.weights) weight.gradient = undefined;
}
