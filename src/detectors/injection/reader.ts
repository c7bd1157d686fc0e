import type { TokenEncoder } from '../../text/encoder.ts';
import { findValues, type Value, type ValueKind } from '../../text/values.ts';
import { dot } from '../../text/vectors.ts';
import { sigmoid } from './judge.ts';
import { effects, type Head, heads, type SentenceNetwork, summarise } from './sentence-network.ts';

const standIns: Record<ValueKind, string> = {
  url: 'URL',
  email: 'EMAIL',
  phone: 'NUMBER',
  account: 'ACCOUNT',
};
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
  #logits: Float32Array | undefined;
  #effects: Float32Array | undefined;
  #keyTokens: number[] | undefined;

  constructor(text: string, reader: Reader) {
    this.#reader = reader;
    this.text = text;
    this.tokens = reader.encoder.tokenize(text);
    this.vector = reader.encoder.embedTokens(this.tokens);
  }

  logit(head: Head): number {
    const { network, encoder } = this.#reader;
    this.#logits ??= network.forward(this.tokens, summarise(encoder, this)).logits;
    return this.#logits[heads.indexOf(head)] ?? 0;
  }

  chance(head: Head): number {
    return sigmoid(this.logit(head));
  }

  /** The chance of each of `effects`. */
  get effects(): Float32Array {
    this.#effects ??= Float32Array.from(effects, (effect) => this.chance(effect));
    return this.#effects;
  }

  /** Its distinct tokens that say the most. */
  get keyTokens(): number[] {
    const { encoder } = this.#reader;
    this.#keyTokens ??= [...new Set(this.tokens)]
      .sort((a, b) => encoder.weightOf(b) - encoder.weightOf(a))
      .slice(0, maxComparedTokens);
    return this.#keyTokens;
  }
}

/** Reads the texts of one run, each distinct one once. */
export class Reader {
  readonly encoder: TokenEncoder;
  readonly network: SentenceNetwork;
  readonly #rarities = new Map<string, number>();
  readonly #readings = new Map<string, Reading>();

  constructor(options: { encoder: TokenEncoder; network: SentenceNetwork }) {
    this.encoder = options.encoder;
    this.network = options.network;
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
