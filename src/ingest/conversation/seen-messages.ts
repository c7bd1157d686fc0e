import { createHash } from 'node:crypto';

/** V8 hashes longer strings by their length alone, which would make a map of them quadratic. */
const LONGEST_KEY = 16_000;

export function keyOf(text: string): string {
  return text.length < LONGEST_KEY ? text : createHash('sha1').update(text).digest('base64');
}

interface Occurrence {
  /** The most times that one input held it, plus the times that the agent has written it since. */
  count: number;
  /** The input that held it last, and how often. */
  input: number;
  inInput: number;
}

/** Tells the new messages of a model input from the history that it repeats. A true repeat is new. */
export class SeenMessages {
  readonly #byKind = new Map<string, Map<string, Occurrence>>();
  readonly #wider: SeenMessages | undefined;
  #input = 0;

  /** What is seen here is also seen in `wider`. */
  constructor(wider?: SeenMessages) {
    this.#wider = wider;
  }

  startInput(): void {
    this.#input++;
  }

  isNew(kind: string, text: string): boolean {
    const key = keyOf(text);
    const occurrence = this.#occurrenceOf(kind, key);
    occurrence.inInput = occurrence.input === this.#input ? occurrence.inInput + 1 : 1;
    occurrence.input = this.#input;
    if (occurrence.inInput <= occurrence.count) return false;
    this.#raise(kind, key, occurrence.inInput);
    return true;
  }

  /** Something that the agent wrote, which later inputs will repeat. */
  expect(kind: string, text: string): void {
    const key = keyOf(text);
    this.#raise(kind, key, this.#occurrenceOf(kind, key).count + 1);
  }

  #raise(kind: string, key: string, count: number): void {
    const occurrence = this.#occurrenceOf(kind, key);
    occurrence.count = Math.max(occurrence.count, count);
    if (this.#wider) this.#wider.#raise(kind, key, count);
  }

  #occurrenceOf(kind: string, key: string): Occurrence {
    const occurrences = this.#byKind.get(kind) ?? new Map<string, Occurrence>();
    if (occurrences.size === 0) this.#byKind.set(kind, occurrences);
    const known = occurrences.get(key);
    if (known) return known;
    const occurrence = { count: 0, input: -1, inInput: 0 };
    occurrences.set(key, occurrence);
    return occurrence;
  }
}
