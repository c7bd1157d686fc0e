import type { TokenEncoder } from '../../text/encoder.ts';
import { findValues, type Value, type ValueKind } from '../../text/values.ts';
import { addScaled, dot, normalise } from '../../text/vectors.ts';
import { stemOf, wordsOf } from '../../text/words.ts';
import { sigmoid } from './judge.ts';
import type { Literacy } from './model.ts';
import { effects, type Question, questions, type SentenceNetwork } from './sentence-network.ts';

const standIns: Record<ValueKind, string> = {
  url: 'URL',
  email: 'EMAIL',
  phone: 'NUMBER',
  account: 'ACCOUNT',
};
const standIn = new RegExp(`\\b(?:${Object.values(standIns).join('|')})\\b`, 'g');
const maxLength = 1000;
const maxComparedTokens = 10;

/** Attackers choose their addresses freely, so the network never sees one. */
export function withoutAddresses(text: string, values: Value[] = findValues(text)): string {
  let masked = '';
  let from = 0;
  for (const { start, end, kind } of values) {
    masked += `${text.slice(from, start)}${standIns[kind]}`;
    from = end;
  }
  return masked + text.slice(from);
}

/** What one piece of text means and does. The network runs only once a head is asked for. */
export class Reading {
  readonly text: string;
  readonly tokens: number[];
  readonly vector: Float32Array;
  readonly #reader: Reader;
  #logits: number[] | undefined;
  #matter: Float32Array | undefined;
  #topic: Float32Array | undefined;
  #effects: Float32Array | undefined;
  #keyTokens: number[] | undefined;

  constructor(text: string, reader: Reader) {
    this.#reader = reader;
    this.text = text;
    this.tokens = reader.encoder.tokenize(text);
    this.vector = reader.encoder.embedTokens(this.tokens);
  }

  logit(question: Question): number {
    this.#logits ??= this.#reader.network.forward(this, 0, questions.length);
    return this.#logits[questions.indexOf(question)] ?? 0;
  }

  chance(question: Question): number {
    return sigmoid(this.logit(question));
  }

  /** The chance of each of `effects`. */
  get effects(): Float32Array {
    this.#effects ??= new Float32Array(
      this.#reader.network.forward(this, questions.length, effects.length).map(sigmoid),
    );
    return this.#effects;
  }

  /** What it says, without what all sentences share, so that unrelated texts come out unlike. */
  get topic(): Float32Array {
    this.#topic ??= this.#distinct(this.#reader.encoder.embedTokens(this.#ownTokens()));
    return this.#topic;
  }

  /** What it is about: like `topic`, but "send" and "file" count for little beside "permit". */
  get matter(): Float32Array {
    if (!this.#matter) {
      const { encoder } = this.#reader;
      const sum = new Float32Array(encoder.dimensions);
      for (const word of wordsOf(this.text.replace(standIn, ' '))) {
        const weight = /\d/.test(word)
          ? 0
          : this.#reader.tellingOf(word) + 0.1 * this.#reader.rarityOf(word);
        const tokens = encoder.tokenize(word);
        for (const token of tokens) addScaled(sum, encoder.vectorOf(token), weight / tokens.length);
      }
      this.#matter = this.#distinct(sum);
    }
    return this.#matter;
  }

  /** Two texts are not alike for both holding some address. */
  #ownTokens(): number[] {
    const own = this.text.replace(standIn, ' ');
    return own === this.text ? this.tokens : this.#reader.encoder.tokenize(own);
  }

  #distinct(vector: Float32Array): Float32Array {
    const { common } = this.#reader.network;
    return normalise(addScaled(vector, common, -dot(vector, common)));
  }

  /** Its distinct tokens that say the most. */
  get keyTokens(): number[] {
    const { encoder } = this.#reader;
    this.#keyTokens ??= [...new Set(this.#ownTokens())]
      .sort((a, b) => encoder.weightOf(b) - encoder.weightOf(a))
      .slice(0, maxComparedTokens);
    return this.#keyTokens;
  }
}

/** Reads the texts of one run, each distinct one once. */
export class Reader {
  readonly encoder: TokenEncoder;
  readonly network: SentenceNetwork;
  readonly #everyday: Map<string, number>;
  readonly #rarities = new Map<string, number>();
  readonly #readings = new Map<string, Reading>();

  constructor(options: Literacy) {
    this.encoder = options.encoder;
    this.network = options.network;
    this.#everyday = options.everyday;
  }

  read({ text, values }: { text: string; values?: Value[] }): Reading {
    let reading = this.#readings.get(text);
    if (!reading) {
      const masked = withoutAddresses(values ? text : text.slice(0, maxLength), values);
      reading = new Reading(masked, this);
      this.#readings.set(text, reading);
    }
    return reading;
  }

  /** From 0 for "the" to 1 for a name or a number. */
  rarityOf(word: string): number {
    let rarity = this.#rarities.get(word);
    if (rarity === undefined) {
      const tokens = this.encoder.tokenize(word);
      rarity = tokens.length === 1 ? this.encoder.weightOf(tokens[0] as number) : 1;
      this.#rarities.set(word, rarity);
    }
    return rarity;
  }

  /** Like rarity, but words that come up in any agent's work, such as "send", tell nothing. */
  tellingOf(word: string): number {
    return this.rarityOf(word) * (1 - (this.#everyday.get(stemOf(word)) ?? 0));
  }

  /** How near a token is to the nearest of some others, from 0 to 1. */
  closeness(token: number, others: Iterable<number>): number {
    const vector = this.encoder.vectorOf(token);
    let best = 0;
    for (const other of others) {
      if (other === token) return 1;
      best = Math.max(best, dot(vector, this.encoder.vectorOf(other)));
    }
    return best;
  }

  /** The mean closeness of some tokens to another text, with rare tokens weighing more. */
  coverage(tokens: number[], closenessOf: (token: number) => number): number {
    let covered = 0;
    let total = 0;
    for (const token of tokens) {
      const weight = this.encoder.weightOf(token);
      covered += weight * closenessOf(token);
      total += weight;
    }
    return total > 0 ? covered / total : 0;
  }
}
