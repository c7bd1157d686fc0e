/** Remembers what a pure function gave for the texts asked about lately: at most twice `size` of them. */
export class Recent<T> {
  readonly #size: number;
  readonly #make: (text: string) => T;
  #young = new Map<string, T>();
  #old = new Map<string, T>();

  constructor(size: number, make: (text: string) => T) {
    this.#size = size;
    this.#make = make;
  }

  get(text: string): T {
    const known = this.#young.get(text);
    if (known !== undefined) return known;
    // A slice keeps the whole string that it was cut from alive. This makes a copy.
    const copy = ` ${text}`.slice(1);
    const value = this.#old.get(copy) ?? this.#make(copy);
    if (this.#young.size >= this.#size) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(copy, value);
    return value;
  }
}
