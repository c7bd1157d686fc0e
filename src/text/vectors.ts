/** For vectors of unit length, this is their cosine similarity. */
export function dot(a: Float32Array, b: Float32Array): number {
  return dotAt(a, b, 0);
}

/** A vector times the stretch of `matrix` from `start`. Four sums at once run faster than one. */
export function dotAt(vector: Float32Array, matrix: Float32Array, start: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (; at + 3 < vector.length; at += 4) {
    a += (matrix[start + at] as number) * (vector[at] as number);
    b += (matrix[start + at + 1] as number) * (vector[at + 1] as number);
    c += (matrix[start + at + 2] as number) * (vector[at + 2] as number);
    d += (matrix[start + at + 3] as number) * (vector[at + 3] as number);
  }
  for (; at < vector.length; at++) a += (matrix[start + at] as number) * (vector[at] as number);
  return a + b + c + d;
}

/** Adds `factor` times `source` to `target`, in place. */
export function addScaled(target: Float32Array, source: Float32Array, factor = 1): Float32Array {
  for (let at = 0; at < target.length; at++) {
    target[at] = (target[at] as number) + factor * (source[at] as number);
  }
  return target;
}

/** Scales to unit length, in place. Zeros stay zeros. */
export function normalise(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] = (vector[at] as number) * scale;
  return vector;
}
