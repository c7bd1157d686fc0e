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
