import type { Random } from '../../core/random.ts';
import { addStretch, dotStretch } from '../../detectors/peers/matrix.ts';
import { Dense, Lstm } from './lstm.ts';

export type Sequence = Float64Array[];

const units = 16;
const batchSize = 8;
const peakRate = 0.01;
const varianceDecay = 0.95;

/** Squeezes a sequence into one vector and unrolls it again. It does badly on what it has not seen. */
export class Autoencoder {
  readonly layers: Dense[];
  readonly #encoder: Lstm;
  readonly #decoder: Lstm;
  readonly #readOut: Dense;
  readonly #random: Random;

  constructor(width: number, random: Random) {
    this.#encoder = new Lstm(width, units, random);
    this.#decoder = new Lstm(units, units, random);
    this.#readOut = new Dense(units, width, random);
    this.#random = random;
    this.layers = [this.#encoder.layer, this.#decoder.layer, this.#readOut];
  }

  /** The mean squared error of the reconstruction. With `learn`, its slopes go to the gradients. */
  errorOf(sequence: Sequence, learn = false): number {
    const read = this.#encoder.forward(sequence);
    const code = read.at(-1)?.hidden ?? new Float64Array(units);
    const written = this.#decoder.forward(sequence.map(() => code));
    let error = 0;
    const slopes = written.map(({ hidden }, time) => {
      const misses = this.#readOut.forward(hidden);
      const count = sequence.length * misses.length;
      addStretch(misses, 0, sequence[time] as Float64Array, 0, misses.length, -1);
      error += dotStretch(misses, 0, misses, 0, misses.length) / count;
      return learn
        ? this.#readOut.backward(
            hidden,
            misses.map((miss) => (2 * miss) / count),
          )
        : undefined;
    });
    if (!learn) return error;
    const byCode = new Float64Array(units);
    for (const part of this.#decoder.backward(written, slopes))
      addStretch(byCode, 0, part, 0, units, 1);
    this.#encoder.backward(
      read,
      read.map((_, time) => (time === read.length - 1 ? byCode : undefined)),
    );
    return error;
  }

  /** RMSProp on random batches. */
  train(sequences: Sequence[], batches: number): void {
    const states = this.layers.map((layer) => ({
      layer,
      variance: new Float64Array(layer.weights.length),
    }));
    for (let batch = 0; batch < batches; batch++) {
      for (let item = 0; item < batchSize; item++) this.errorOf(this.#random.pick(sequences), true);
      const rate = peakRate * (1 - batch / batches);
      for (const { layer, variance } of states) {
        const { weights, gradient } = layer;
        for (let at = 0; at < weights.length; at++) {
          const slope = gradient[at] as number;
          const noise = varianceDecay * (variance[at] as number) + (1 - varianceDecay) * slope ** 2;
          variance[at] = noise;
          weights[at] = (weights[at] as number) - (rate * slope) / (Math.sqrt(noise) + 1e-6);
        }
        gradient.fill(0);
      }
    }
  }
}
