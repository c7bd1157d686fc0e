/** For vectors of unit length, this is their cosine similarity. Four sums at once run faster than one. */
export function dot(vector: Float32Array, other: Float32Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (; at + 3 < vector.length; at += 4) {
    a += (other[at] as number) * (vector[at] as number);
    b += (other[at + 1] as number) * (vector[at + 1] as number);
    c += (other[at + 2] as number) * (vector[at + 2] as number);
    d += (other[at + 3] as number) * (vector[at + 3] as number);
  }
  for (; at < vector.length; at++) a += (other[at] as number) * (vector[at] as number);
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
