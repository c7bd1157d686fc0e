import { LRUCache } from 'lru-cache';

/** Remembers what a pure function gave for the texts asked about lately: at most twice `size` of them. */
export class Recent<T extends object> {
  readonly #make: (text: string) => T;
  readonly #values: LRUCache<string, T>;

  constructor(size: number, make: (text: string) => T) {
    this.#make = make;
    this.#values = new LRUCache({ max: 2 * size });
  }

  get(text: string): T {
    const known = this.#values.get(text);
    if (known) return known;
    // A slice keeps the whole string that it was cut from alive. This makes a copy.
    const copy = ` ${text}`.slice(1);
    const value = this.#make(copy);
    this.#values.set(copy, value);
    return value;
  }
}
