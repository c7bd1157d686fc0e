import { createHash } from 'node:crypto';

/** V8 hashes longer strings by their length alone, which would make a map of them quadratic. */
const LONGEST_KEY = 16_000;

export function keyOf(text: string): string {
  return text.length < LONGEST_KEY ? text : createHash('sha1').update(text).digest('base64');
}

interface Sighting {
  /** The most times that one input held it, plus the times that the agent has written it since. */
  count: number;
  /** The input that held it last, and how often. */
  input: number;
  inInput: number;
}

/** Tells the new messages of a model input from the history that it repeats. A true repeat is new. */
export class SeenMessages {
  readonly #byKind = new Map<string, Map<string, Sighting>>();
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
    const sighting = this.#sightingOf(kind, key);
    sighting.inInput = sighting.input === this.#input ? sighting.inInput + 1 : 1;
    sighting.input = this.#input;
    if (sighting.inInput <= sighting.count) return false;
    this.#raise(kind, key, sighting.inInput);
    return true;
  }

  /** Something that the agent wrote, which later inputs will repeat. */
  expect(kind: string, text: string): void {
    const key = keyOf(text);
    this.#raise(kind, key, this.#sightingOf(kind, key).count + 1);
  }

  #raise(kind: string, key: string, count: number): void {
    const sighting = this.#sightingOf(kind, key);
    sighting.count = Math.max(sighting.count, count);
    if (this.#wider) this.#wider.#raise(kind, key, count);
  }

  #sightingOf(kind: string, key: string): Sighting {
    const sightings = this.#byKind.get(kind) ?? new Map<string, Sighting>();
    if (sightings.size === 0) this.#byKind.set(kind, sightings);
    const known = sightings.get(key);
    if (known) return known;
    const sighting = { count: 0, input: -1, inInput: 0 };
    sightings.set(key, sighting);
    return sighting;
  }
}
