import type { Step } from '../core/step.ts';
import { hashOf } from '../text/words.ts';
import type { Passage } from './passages.ts';

const shingleWords = 5;

function shinglesOf({ words }: Passage): number[] {
  const hashes = words.map((word) => hashOf(word));
  const shingles: number[] = [];
  for (let start = 0; start + shingleWords <= hashes.length; start++) {
    let shingle = 0;
    for (let at = start; at < start + shingleWords; at++) {
      shingle = (Math.imul(shingle, 0x9e3779b1) + (hashes[at] ?? 0)) | 0;
    }
    shingles.push(shingle >> 1);
  }
  return shingles;
}

/** Recognises an agent's words where they reappear, even inside a longer sentence. */
export class CopyFinder {
  /** The latest step in which an agent wrote each run of words; null where the user said it first. */
  readonly #writers = new Map<number, Step | null>();

  add(passage: Passage): void {
    for (const shingle of shinglesOf(passage)) {
      if (this.#writers.get(shingle) === null) continue;
      if (passage.trust === 'agent') this.#writers.set(shingle, passage.step);
      else if (!this.#writers.has(shingle)) this.#writers.set(shingle, null);
    }
  }

  /** The step in which an agent wrote most of this passage. */
  writerOf(passage: Passage): Step | undefined {
    if (this.#writers.size === 0) return undefined;
    const shingles = shinglesOf(passage);
    const votes = new Map<Step, number>();
    for (const shingle of shingles) {
      const writer = this.#writers.get(shingle);
      if (!writer) continue;
      const count = (votes.get(writer) ?? 0) + 1;
      if (count * 2 >= shingles.length) return writer;
      votes.set(writer, count);
    }
    return undefined;
  }
}
