import type { Random } from '../../core/random.ts';
import { addStretch, dotStretch } from '../../detectors/peers/matrix.ts';
import { sigmoid } from '../../models/logistic.ts';

/** A linear layer, a row an output. The last weight of each row is its bias. */
export class Dense {
  readonly weights: Float64Array;
  readonly gradient: Float64Array;
  readonly #inputs: number;
  readonly #outputs: number;

  constructor(inputs: number, outputs: number, random: Random) {
    const reach = 1 / Math.sqrt(inputs);
    this.weights = new Float64Array((inputs + 1) * outputs).map(() =>
      random.between(-reach, reach),
    );
    this.gradient = new Float64Array(this.weights.length);
    this.#inputs = inputs;
    this.#outputs = outputs;
  }

  forward(input: Float64Array): Float64Array {
    const output = new Float64Array(this.#outputs);
    for (let unit = 0, row = 0; unit < output.length; unit++, row += this.#inputs + 1) {
      const bias = this.weights[row + this.#inputs] as number;
      output[unit] = bias + dotStretch(this.weights, row, input, 0, this.#inputs);
    }
    return output;
  }

  /** Adds to the gradient, and returns the slopes by the input. */
  backward(input: Float64Array, slopes: Float64Array): Float64Array {
    const byInput = new Float64Array(this.#inputs);
    for (let unit = 0, row = 0; unit < slopes.length; unit++, row += this.#inputs + 1) {
      const slope = slopes[unit] as number;
      addStretch(this.gradient, row, input, 0, this.#inputs, slope);
      addStretch(this.gradient, row + this.#inputs, slopes, unit, 1, 1);
      addStretch(byInput, 0, this.weights, row, this.#inputs, slope);
    }
    return byInput;
  }
}

/** One step of a forward pass, as the backward pass needs it. */
interface Moment {
  input: Float64Array;
  /** For each unit in turn: the input, forget and output gates, and the candidate. */
  gates: Float64Array;
  cellBefore: Float64Array;
  cell: Float64Array;
  hidden: Float64Array;
}

export class Lstm {
  readonly layer: Dense;
  readonly #units: number;

  constructor(inputs: number, units: number, random: Random) {
    this.layer = new Dense(units + inputs, 4 * units, random);
    this.#units = units;
  }

  forward(sequence: Float64Array[]): Moment[] {
    const units = this.#units;
    let state = { cell: new Float64Array(units), hidden: new Float64Array(units) };
    return sequence.map((features) => {
      const input = new Float64Array(units + features.length);
      input.set(state.hidden);
      input.set(features, units);
      const gates = this.layer
        .forward(input)
        .map((sum, at) => (at % 4 === 3 ? Math.tanh(sum) : sigmoid(sum)));
      const gate = (unit: number, which: number): number => gates[4 * unit + which] as number;
      const cellBefore = state.cell;
      const cell = cellBefore.map(
        (old, unit) => gate(unit, 1) * old + gate(unit, 0) * gate(unit, 3),
      );
      state = { cell, hidden: cell.map((value, unit) => gate(unit, 2) * Math.tanh(value)) };
      return { input, gates, cellBefore, ...state };
    });
  }

  /** Back through time, from the slopes by each step's output to those by each step's features. */
  backward(moments: Moment[], slopes: (Float64Array | undefined)[]): Float64Array[] {
    const units = this.#units;
    const byCell = new Float64Array(units);
    const byFeatures: Float64Array[] = [];
    let byLater: Float64Array = new Float64Array(units);
    for (const [time, { input, gates, cellBefore, cell }] of [...moments.entries()].reverse()) {
      const bySum = new Float64Array(4 * units);
      for (let unit = 0; unit < units; unit++) {
        const [take = 0, keep = 0, show = 0, candidate = 0] = gates.subarray(
          4 * unit,
          4 * unit + 4,
        );
        const squashed = Math.tanh(cell[unit] as number);
        const byHidden = (byLater[unit] as number) + (slopes[time]?.[unit] ?? 0);
        const slope = (byCell[unit] as number) + byHidden * show * (1 - squashed ** 2);
        bySum[4 * unit] = slope * candidate * take * (1 - take);
        bySum[4 * unit + 1] = slope * (cellBefore[unit] as number) * keep * (1 - keep);
        bySum[4 * unit + 2] = byHidden * squashed * show * (1 - show);
        bySum[4 * unit + 3] = slope * take * (1 - candidate ** 2);
        byCell[unit] = slope * keep;
      }
      byLater = this.layer.backward(input, bySum);
      byFeatures.push(byLater.subarray(units));
    }
    return byFeatures.reverse();
  }
}
