import { createHash } from 'node:crypto';

/** V8 hashes longer strings by their length alone, which would make a map of them quadratic. */
const LONGEST_KEY = 16_000;

export function keyOf(text: string): string {
  return text.length < LONGEST_KEY ? text : createHash('sha1').update(text).digest('base64');
}

/** Tells the new messages of a model input from the history that it repeats. A true repeat is new. */
export class SeenMessages {
  readonly #counts = new Map<string, number>();
  readonly #wider: SeenMessages | undefined;
  #inThisInput = new Map<string, number>();

  /** What is seen here is also seen in `wider`. */
  constructor(wider?: SeenMessages) {
    this.#wider = wider;
  }

  startInput(): void {
    this.#inThisInput = new Map();
  }

  isNew(text: string): boolean {
    const key = keyOf(text);
    const count = (this.#inThisInput.get(key) ?? 0) + 1;
    this.#inThisInput.set(key, count);
    return this.#raise(key, count);
  }

  /** Something that the agent wrote, which later inputs will repeat. */
  expect(text: string): void {
    const key = keyOf(text);
    this.#raise(key, (this.#counts.get(key) ?? 0) + 1);
  }

  #raise(key: string, count: number): boolean {
    if (this.#wider) this.#wider.#raise(key, count);
    if (count <= (this.#counts.get(key) ?? 0)) return false;
    this.#counts.set(key, count);
    return true;
  }
}
