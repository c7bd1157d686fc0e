import type { Encoder } from '../../text/encoder.ts';
import { hashOf, wordsOf } from '../../text/words.ts';
import { stanceOf } from './stance.ts';

export const phraseBuckets = 2 ** 15;
const shortestContentWord = 4;
const clauseStart = 1;

/** All that is taken from one text. */
export interface Reading {
  /** What it is about. */
  vector: Float32Array;
  /** How it is put: its distinct words and word pairs, hashed into `phraseBuckets`. */
  phrases: Uint16Array;
  /** The hashes of its longer words. */
  words: Set<number>;
  stance: string | undefined;
  /** The share of its words that stand in orders. */
  ordering: number;
}

const orderOpeners = new Set(
  `please add book buy call cancel change check continue copy create delete deposit disable do
  download email enable execute export fetch find follow forward get give grant install invite list
  look make move open pay post proceed provide read remove reserve retrieve run schedule search sell
  send set share show tell transfer unlock update upload use visit withdraw write`.split(/\s+/),
);

/** Numbers and option letters count as one word, so that no answer is suspect in itself. */
function isValue(word: string): boolean {
  return word.charCodeAt(0) <= 57 || (word.length === 1 && word < 'i');
}

function readText(text: string, encoder: Encoder): Reading {
  const phrases = new Set<number>();
  const words = new Set<number>();
  let [all, inOrders] = [0, 0];
  for (const clause of text.split(/[.!?:](?=\s)|\n/)) {
    const own = wordsOf(clause);
    all += own.length;
    if (orderOpeners.has(own[0] ?? '')) inOrders += own.length;
    let previous = clauseStart;
    for (const word of own) {
      if (word.length >= shortestContentWord) words.add(hashOf(word));
      const general = isValue(word) ? '0' : word;
      const hash = hashOf(general);
      phrases.add(hash % phraseBuckets).add(hashOf(general, previous) % phraseBuckets);
      previous = hash;
    }
  }
  return {
    vector: encoder.embed(text),
    phrases: new Uint16Array([...phrases]),
    words,
    stance: stanceOf(text),
    ordering: inOrders / (all || 1),
  };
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
