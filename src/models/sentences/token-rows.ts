import type { Workspace } from '../kernels/workspace.ts';

/** A row of numbers for each recent token, where the kernels can read it. */
export class TokenRows {
  /** The most tokens that can be listed at once. */
  static readonly longestList = 512;
  /** The address of the first row. */
  readonly rows: number;
  readonly #space: Workspace;
  readonly #ids: number;
  readonly #size: { rows: number; bytes: number };
  readonly #write: (token: number, address: number) => void;
  readonly #rowOf = new Map<number, number>();

  constructor(
    space: Workspace,
    size: { rows: number; bytes: number },
    write: (token: number, address: number) => void,
  ) {
    this.#space = space;
    this.#size = size;
    this.#write = write;
    this.rows = space.reserve(size.rows * size.bytes);
    this.#ids = space.reserve(4 * TokenRows.longestList);
  }

  /** The address of a list of the tokens' rows, which holds until the next call. */
  list(tokens: readonly number[]): number {
    if (tokens.length > TokenRows.longestList) throw new RangeError('too many tokens at once');
    if (this.#rowOf.size + tokens.length > this.#size.rows) this.#rowOf.clear();
    const { ints } = this.#space;
    let at = this.#ids / 4;
    for (const token of tokens) {
      let row = this.#rowOf.get(token);
      if (row === undefined) {
        row = this.#rowOf.size;
        this.#write(token, this.rows + row * this.#size.bytes);
        this.#rowOf.set(token, row);
      }
      ints[at++] = row;
    }
    return this.#ids;
  }
}
