/** An array of weights with its gradient, trained by Adam with decoupled weight decay. */
export class Adam {
  readonly gradient: Float32Array;
  readonly #values: Float32Array;
  readonly #mean: Float32Array;
  readonly #variance: Float32Array;
  readonly #decay: number;
  #steps = 0;

  constructor(values: Float32Array, decay: number) {
    this.#values = values;
    this.#decay = decay;
    this.gradient = new Float32Array(values.length);
    this.#mean = new Float32Array(values.length);
    this.#variance = new Float32Array(values.length);
  }

  /** Adds `factor` times `source` to the gradient, from `offset` on. */
  add(offset: number, source: ArrayLike<number>, factor: number): void {
    const { gradient } = this;
    for (let at = 0; at < source.length; at++) {
      gradient[offset + at] = (gradient[offset + at] as number) + factor * (source[at] as number);
    }
  }

  addAt(at: number, amount: number): void {
    this.gradient[at] = (this.gradient[at] as number) + amount;
  }

  step(rate: number): void {
    this.#steps++;
    const corrected = (rate * Math.sqrt(1 - 0.999 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    const kept = 1 - rate * this.#decay;
    for (let at = 0; at < this.#values.length; at++) {
      const gradient = this.gradient[at] as number;
      const mean = 0.9 * (this.#mean[at] as number) + 0.1 * gradient;
      const variance = 0.999 * (this.#variance[at] as number) + 0.001 * gradient * gradient;
      this.#mean[at] = mean;
      this.#variance[at] = variance;
      this.#values[at] =
        kept * (this.#values[at] as number) - (corrected * mean) / (Math.sqrt(variance) + 1e-6);
    }
    this.gradient.fill(0);
  }
}
