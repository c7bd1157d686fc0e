import type { TokenEncoder } from '../../text/encoder.ts';
import type { Build } from '../kernels/kernels.ts';
import { Workspace } from '../kernels/workspace.ts';
import { TokenRows } from './token-rows.ts';

const tokensKept = 16_384;
const { longestList } = TokenRows;

/** Sums and likenesses of the encoder's vectors, of which a run needs thousands. */
export class TokenVectors {
  readonly #width: number;
  readonly #space: Workspace;
  readonly #tokens: TokenRows;
  readonly #at: Record<'vector' | 'numbers' | 'matrix', number>;
  readonly #vector: Float32Array;

  constructor(encoder: TokenEncoder, build?: Build) {
    const width = encoder.dimensions;
    const bytes = 4 * width;
    const space = new Workspace((tokensKept + 2 * longestList) * bytes, build);
    this.#width = width;
    this.#space = space;
    this.#tokens = new TokenRows(space, { rows: tokensKept, bytes }, (token, address) =>
      space.floats.set(encoder.vectorOf(token), address / 4),
    );
    this.#at = {
      vector: space.reserve(bytes),
      numbers: space.reserve(4 * longestList),
      matrix: space.reserve(longestList * bytes),
    };
    this.#vector = space.floats.subarray(this.#at.vector / 4, this.#at.vector / 4 + width);
  }

  /** The weighted sum of some tokens' vectors. The next call overwrites it. */
  sum(tokens: readonly number[], weightAt: (index: number) => number): Float32Array {
    const { floats, run } = this.#space;
    const { vector, numbers } = this.#at;
    this.#vector.fill(0);
    for (let first = 0; first < tokens.length; first += longestList) {
      const some = tokens.slice(first, first + longestList);
      for (let at = 0; at < some.length; at++) floats[numbers / 4 + at] = weightAt(first + at);
      const ids = this.#tokens.list(some);
      run.addRows(ids, numbers, some.length, this.#tokens.rows, this.#width, vector);
    }
    return this.#vector;
  }

  /** The highest dot product of a vector with that of any token, or 0. */
  nearestToken(vector: Float32Array, tokens: readonly number[]): number {
    const ids = this.#tokens.list(tokens);
    const { vector: own, numbers } = this.#at;
    this.#vector.set(vector);
    this.#space.run.multiplyRows(own, ids, tokens.length, this.#tokens.rows, this.#width, numbers);
    return this.#highest(tokens.length);
  }

  /** The highest dot product of a vector with any row of a matrix, or 0. */
  nearestRow(vector: Float32Array, matrix: Float32Array): number {
    const { floats, run } = this.#space;
    const { vector: own, numbers, matrix: rows } = this.#at;
    const count = matrix.length / this.#width;
    if (count > longestList) throw new RangeError('too many rows at once');
    this.#vector.set(vector);
    floats.set(matrix, rows / 4);
    run.multiply(own, 1, this.#width, rows, count, numbers);
    return this.#highest(count);
  }

  #highest(count: number): number {
    const { floats } = this.#space;
    const first = this.#at.numbers / 4;
    let best = 0;
    for (let at = first; at < first + count; at++) best = Math.max(best, floats[at] as number);
    return best;
  }
}
