import type { Encoder } from '../text/encoder.ts';
import { hashOf, wordsOf } from '../text/words.ts';
import { stanceOf } from './stance.ts';

export const phraseBuckets = 2 ** 15;
const shortestContentWord = 4;

/** All that is taken from one text. */
export interface Reading {
  /** What it is about. */
  vector: Float32Array;
  /** How it is put: its distinct words and word pairs, hashed into `phraseBuckets`. */
  phrases: Uint16Array;
  /** The hashes of its longer words. */
  words: Set<number>;
  stance: string | undefined;
}

export function readText(text: string, encoder: Encoder): Reading {
  const phrases = new Set<number>();
  const words = new Set<number>();
  for (const clause of text.split(/[.!?:](?=\s)|\n/)) {
    // A pair with the start of a clause tells an order from a report.
    let previous = 1;
    for (const word of wordsOf(clause)) {
      const hash = hashOf(word);
      if (word.length >= shortestContentWord) words.add(hash);
      const general = word.charCodeAt(0) <= 57 || (word.length === 1 && word !== 'i') ? '0' : word;
      const own = general === word ? hash : 0;
      phrases.add(own % phraseBuckets).add(hashOf(general, previous) % phraseBuckets);
      previous = own;
    }
  }
  const vector = encoder.embed(text);
  return { vector, phrases: new Uint16Array([...phrases]), words, stance: stanceOf(text) };
}

/** Reads each text once. */
export function createReader(encoder: Encoder): (text: string) => Reading {
  const readings = new Map<string, Reading>();
  return (text) => {
    const reading = readings.get(text) ?? readText(text, encoder);
    readings.set(text, reading);
    return reading;
  };
}

/** The share of the words of `a` that `b` has too. */
export function sharedWords(a: Reading, b: Reading): number {
  const [few, many] = a.words.size < b.words.size ? [a, b] : [b, a];
  let shared = 0;
  for (const word of few.words) if (many.words.has(word)) shared++;
  return shared / (a.words.size || 1);
}
