import { addStretch, dotStretch, type Matrix, product, zeros } from './matrix.ts';

/** Puts each row of a matrix into one of `count` groups. */
export interface Groups {
  of: ArrayLike<number>;
  count: number;
}

/**
 * The operations of the network. Each one whose input carries a gradient also records how to pass
 * derivatives back, so one definition serves inference, training and attribution.
 */
export class Tape {
  readonly #steps: (() => void)[] = [];

  /** Adds to the gradient of every matrix that `output` came from, given that of `output`. */
  backward(output: Matrix, gradient: ArrayLike<number>): void {
    output.gradient?.set(gradient);
    for (const step of this.#steps.toReversed()) step();
  }

  multiply(x: Matrix, weights: Matrix): Matrix {
    const { columns } = weights;
    const y = product(x, weights);
    return this.#record(y, [x, weights], (dy) => {
      const [dx, dw] = [x.gradient, weights.gradient];
      for (let row = 0, cell = 0; row < x.rows; row++) {
        for (let inner = 0; inner < x.columns; inner++, cell++) {
          const value = x.values[cell] as number;
          if (dw && value) addStretch(dw, inner * columns, dy, row * columns, columns, value);
          if (!dx) continue;
          const part = dotStretch(dy, row * columns, weights.values, inner * columns, columns);
          dx[cell] = (dx[cell] as number) + part;
        }
      }
    });
  }

  /** `a + factor * b`. A `b` of one row is added to every row. */
  add(a: Matrix, b: Matrix, factor = 1): Matrix {
    const y = { rows: a.rows, columns: a.columns, values: a.values.slice() };
    const { length } = b.values;
    for (let at = 0; at < y.values.length; at += length) {
      addStretch(y.values, at, b.values, 0, length, factor);
    }
    return this.#record(y, [a, b], (dy) => {
      if (a.gradient) addStretch(a.gradient, 0, dy, 0, dy.length, 1);
      for (let at = 0; b.gradient && at < dy.length; at += length) {
        addStretch(b.gradient, 0, dy, at, length, factor);
      }
    });
  }

  /** ReLU, or with a `leak` LeakyReLU. */
  rectify(x: Matrix, leak = 0): Matrix {
    const y = zeros(x.rows, x.columns);
    for (let at = 0; at < y.values.length; at++) {
      const value = x.values[at] as number;
      y.values[at] = value > 0 ? value : leak * value;
    }
    return this.#record(y, [x], (dy) => {
      for (let at = 0; x.gradient && at < dy.length; at++) {
        const slope = (x.values[at] as number) > 0 ? 1 : leak;
        x.gradient[at] = (x.gradient[at] as number) + slope * (dy[at] as number);
      }
    });
  }

  /** Multiplies each cell by a factor that counts as a constant. */
  scale(x: Matrix, factorOf: () => number): Matrix {
    const y = zeros(x.rows, x.columns);
    const factors = new Float64Array(x.values.length);
    for (let at = 0; at < factors.length; at++) {
      factors[at] = factorOf();
      y.values[at] = (x.values[at] as number) * (factors[at] as number);
    }
    return this.#record(y, [x], (dy) => {
      for (let at = 0; x.gradient && at < dy.length; at++) {
        x.gradient[at] = (x.gradient[at] as number) + (dy[at] as number) * (factors[at] as number);
      }
    });
  }

  /** Side by side. */
  join(first: Matrix, ...others: Matrix[]): Matrix {
    const parts = [first, ...others];
    const width = parts.reduce((sum, { columns }) => sum + columns, 0);
    const y = zeros(first.rows, width);
    const eachRow = (visit: (part: Matrix, own: number, joined: number) => void): void => {
      for (let row = 0, joined = 0; row < y.rows; row++) {
        for (const part of parts) {
          visit(part, row * part.columns, joined);
          joined += part.columns;
        }
      }
    };
    eachRow((part, own, joined) => addStretch(y.values, joined, part.values, own, part.columns, 1));
    return this.#record(y, parts, (dy) =>
      eachRow(({ gradient, columns }, own, joined) => {
        if (gradient) addStretch(gradient, own, dy, joined, columns, 1);
      }),
    );
  }

  /** The rows of `x` at these indices. */
  pick(x: Matrix, indices: ArrayLike<number>): Matrix {
    return this.#move(x, indices.length, (visit) => {
      for (let row = 0; row < indices.length; row++) visit(row, indices[row] as number, 1);
    });
  }

  /** For each bag of indices, the sum of those rows of `table` over the root of their number. */
  sumBags(table: Matrix, bags: Uint16Array[]): Matrix {
    return this.#move(table, bags.length, (visit) => {
      for (const [row, bag] of bags.entries()) {
        const share = 1 / Math.sqrt(bag.length);
        for (let at = 0; at < bag.length; at++) visit(row, bag[at] as number, share);
      }
    });
  }

  /** A row for each group; zeros for an empty one. */
  mean(x: Matrix, groups: Groups): Matrix {
    const sizes = totals(groups, () => 1);
    return this.#move(x, groups.count, (visit) => {
      for (let row = 0; row < x.rows; row++) {
        const group = groups.of[row] as number;
        visit(group, row, 1 / (sizes[group] as number));
      }
    });
  }

  /** Each group's highest value in each column, and at least 0. */
  max(x: Matrix, groups: Groups): Matrix {
    const y = zeros(groups.count, x.columns);
    const winners = new Int32Array(y.values.length).fill(-1);
    for (let cell = 0; cell < x.values.length; cell++) {
      const group = groups.of[Math.floor(cell / x.columns)] as number;
      const at = group * x.columns + (cell % x.columns);
      if ((x.values[cell] as number) <= (y.values[at] as number)) continue;
      y.values[at] = x.values[cell] as number;
      winners[at] = cell;
    }
    return this.#record(y, [x], (dy) => {
      for (const [at, cell] of winners.entries()) {
        if (x.gradient && cell >= 0) addStretch(x.gradient, cell, dy, at, 1, 1);
      }
    });
  }

  /** Each group's rows, mixed by the softmax of their `scores` within the group. */
  attend(x: Matrix, scores: Matrix, groups: Groups): Matrix {
    const groupOf = (row: number) => groups.of[row] as number;
    const peaks = new Float64Array(groups.count).fill(-Infinity);
    for (const [row, score] of scores.values.entries()) {
      peaks[groupOf(row)] = Math.max(score, peaks[groupOf(row)] as number);
    }
    const raised = scores.values.map((score, row) => Math.exp(score - (peaks[groupOf(row)] ?? 0)));
    const sums = totals(groups, (row) => raised[row] as number);
    const shares = raised.map((value, row) => value / (sums[groupOf(row)] as number));
    const { columns } = x;
    const y = zeros(groups.count, columns);
    for (const [row, share] of shares.entries()) {
      addStretch(y.values, groupOf(row) * columns, x.values, row * columns, columns, share);
    }
    return this.#record(y, [x, scores], (dy) => {
      for (const [row, share] of shares.entries()) {
        const at = groupOf(row) * columns;
        if (x.gradient) addStretch(x.gradient, row * columns, dy, at, columns, share);
        if (!scores.gradient) continue;
        const own = dotStretch(dy, at, x.values, row * columns, columns);
        const mixed = dotStretch(dy, at, y.values, at, columns);
        scores.gradient[row] = (scores.gradient[row] as number) + share * (own - mixed);
      }
    });
  }

  /** A matrix whose rows are weighted sums of the rows of `x`, as `moves` lists them. */
  #move(
    x: Matrix,
    rows: number,
    moves: (visit: (to: number, from: number, factor: number) => void) => void,
  ): Matrix {
    const { columns, gradient, values } = x;
    const y = zeros(rows, columns);
    moves((to, from, factor) =>
      addStretch(y.values, to * columns, values, from * columns, columns, factor),
    );
    return this.#record(y, [x], (dy) => {
      if (!gradient) return;
      moves((to, from, factor) =>
        addStretch(gradient, from * columns, dy, to * columns, columns, factor),
      );
    });
  }

  #record(output: Matrix, inputs: Matrix[], step: (gradient: Float64Array) => void): Matrix {
    if (!inputs.some(({ gradient }) => gradient)) return output;
    const gradient = new Float64Array(output.values.length);
    this.#steps.push(() => step(gradient));
    output.gradient = gradient;
    return output;
  }
}

function totals(groups: Groups, amountOf: (row: number) => number): Float64Array {
  const sums = new Float64Array(groups.count);
  for (let row = 0; row < groups.of.length; row++) {
    const group = groups.of[row] as number;
    sums[group] = (sums[group] as number) + amountOf(row);
  }
  return sums;
}
