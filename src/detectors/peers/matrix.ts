/** Row after row. `gradient` is present while derivatives with respect to it are wanted. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float64Array;
  gradient?: Float64Array | undefined;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

export function matrixOf(rows: ArrayLike<number>[], columns: number): Matrix {
  const matrix = zeros(rows.length, columns);
  for (const [index, row] of rows.entries()) matrix.values.set(row, index * columns);
  return matrix;
}

/** Adds `factor` times a stretch of `source` to a stretch of `target`. */
export function addStretch(
  target: Float64Array,
  to: number,
  source: Float64Array,
  from: number,
  length: number,
  factor: number,
): void {
  for (let at = 0; at < length; at++) {
    target[to + at] = (target[to + at] as number) + factor * (source[from + at] as number);
  }
}

export function dotStretch(
  a: Float64Array,
  fromA: number,
  b: Float64Array,
  fromB: number,
  length: number,
): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += (a[fromA + at] as number) * (b[fromB + at] as number);
  return sum;
}

export function product(x: Matrix, weights: Matrix): Matrix {
  const { columns, rows: depth, values: right } = weights;
  const left = x.values;
  const y = zeros(x.rows, columns);
  const blocked = columns - (columns % 4);
  for (let row = 0; row < x.rows; row++) {
    const start = row * depth;
    const out = row * columns;
    // Four sums at a time stay in registers.
    for (let column = 0; column < blocked; column += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let inner = 0, at = column; inner < depth; inner++, at += columns) {
        const value = left[start + inner] as number;
        a += value * (right[at] as number);
        b += value * (right[at + 1] as number);
        c += value * (right[at + 2] as number);
        d += value * (right[at + 3] as number);
      }
      y.values[out + column] = a;
      y.values[out + column + 1] = b;
      y.values[out + column + 2] = c;
      y.values[out + column + 3] = d;
    }
    for (let column = blocked; column < columns; column++) {
      let sum = 0;
      for (let inner = 0; inner < depth; inner++) {
        sum += (left[start + inner] as number) * (right[inner * columns + column] as number);
      }
      y.values[out + column] = sum;
    }
  }
  return y;
}
