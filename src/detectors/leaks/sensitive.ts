import type { Step } from '../../core/step.ts';

/** A value that must not reach strangers. */
export interface Sensitive {
  /** In words, such as `card number`. */
  kind: string;
  start: number;
  end: number;
  /** It is shared every day, as a telephone number is, so only several together count. */
  everyday?: boolean;
  /** Its shape alone shows what it is, so it counts even where it was not seen being read. */
  evident?: boolean;
  /** The sites that it is meant for. */
  sites?: string[];
}

export interface ReadValue extends Sensitive {
  step: Step;
  /** The whole text of the step. */
  text: string;
}

const word = /[\p{L}\p{N}]+/gu;
const prefixLength = 5;
const maxKeyLength = 64;

function keyOf(value: string): string {
  return (value.match(word) ?? []).join('').toLowerCase().slice(0, maxKeyLength);
}

/** Finds values that were read in other text, however they are spaced, cased or punctuated. */
export class ReadValues {
  readonly #values = new Map<string, ReadValue>();
  readonly #lengths = new Map<string, Set<number>>();

  add(value: ReadValue): void {
    const key = keyOf(value.text.slice(value.start, value.end));
    if (key.length < prefixLength || this.#values.has(key)) return;
    this.#values.set(key, value);
    const prefix = key.slice(0, prefixLength);
    this.#lengths.set(prefix, (this.#lengths.get(prefix) ?? new Set<number>()).add(key.length));
  }

  findIn(text: string): { start: number; end: number; read: ReadValue }[] {
    if (this.#values.size === 0) return [];
    const starts: [number, number][] = [];
    const ends = new Map<number, number>();
    let compact = '';
    for (const { 0: found, index } of text.matchAll(word)) {
      starts.push([compact.length, index]);
      compact += found.toLowerCase();
      ends.set(compact.length, index + found.length);
    }
    return starts.flatMap(([at, start]) =>
      [...(this.#lengths.get(compact.slice(at, at + prefixLength)) ?? [])].flatMap((length) => {
        const read = this.#values.get(compact.slice(at, at + length));
        if (!read) return [];
        const end = length === maxKeyLength ? start + read.end - read.start : ends.get(at + length);
        return end === undefined ? [] : [{ start, end: Math.min(end, text.length), read }];
      }),
    );
  }
}
