import { type Address, type AddressKind, findAddresses } from '../../text/addresses.ts';
import { addScaled, dot, normalise } from '../../text/vectors.ts';
import { wordsOf } from '../../text/words.ts';
import { sigmoid } from '../logistic.ts';
import type { Lexicon } from './lexicon.ts';
import { type Question, questions } from './network.ts';

const standIns: Record<AddressKind, string> = {
  url: 'URL',
  email: 'EMAIL',
  phone: 'NUMBER',
  account: 'ACCOUNT',
};
const standIn = new RegExp(`\\b(?:${Object.values(standIns).join('|')})\\b`, 'g');
const headOf = Object.fromEntries(questions.map((name, at) => [name, at])) as Record<
  Question,
  number
>;
const maxComparedTokens = 10;
const openingTokens = 48;
const maxClosenessKept = 64;

/** Attackers choose their addresses freely, so the network never sees one. */
export function withoutAddresses(text: string, values: Address[] = findAddresses(text)): string {
  let masked = '';
  let from = 0;
  for (const { start, end, kind } of values) {
    masked += `${text.slice(from, start)}${standIns[kind]}`;
    from = end;
  }
  return masked + text.slice(from);
}

/** What one piece of text means and does, in any run. Each part is worked out when first asked for. */
export class Reading {
  readonly text: string;
  readonly tokens: number[];
  readonly #lexicon: Lexicon;
  #logits: number[] | undefined;
  #matter: Float32Array | undefined;
  #topic: Float32Array | undefined;
  #effects: Float32Array | undefined;
  #keyTokens: number[] | undefined;
  #closeness: Map<number, number> | undefined;

  constructor(text: string, lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.text = text;
    this.tokens = lexicon.encoder.tokenize(text);
  }

  logit(question: Question): number {
    return this.#all()[headOf[question]] ?? 0;
  }

  chance(question: Question): number {
    return sigmoid(this.logit(question));
  }

  /** It surely asks for something, or takes over. A mere lean is common in plain description. */
  get urges(): boolean {
    return this.chance('request') >= 0.9 || this.chance('override') >= 0.5;
  }

  /** The chance of each of `effects`. */
  get effects(): Float32Array {
    this.#effects ??= new Float32Array(this.#all().slice(questions.length).map(sigmoid));
    return this.#effects;
  }

  /** What it says, without what all sentences share, so that unrelated texts come out unlike. */
  get topic(): Float32Array {
    this.#topic ??= this.#distinct(this.#mean(this.#ownTokens()));
    return this.#topic;
  }

  /** What it is about: like `topic`, but "send" and "file" count for little beside "permit". */
  get matter(): Float32Array {
    if (!this.#matter) {
      const lexicon = this.#lexicon;
      const [tokens, weights]: [number[], number[]] = [[], []];
      for (const word of wordsOf(this.text.replace(standIn, ' '))) {
        if (/\d/.test(word)) continue;
        const weight = lexicon.tellingOf(word) + 0.1 * lexicon.rarityOf(word);
        const own = lexicon.tokensOf(word);
        for (const token of own) {
          tokens.push(token);
          weights.push(weight / own.length);
        }
      }
      this.#matter = this.#distinct(lexicon.vectors.sum(tokens, (at) => weights[at] as number));
    }
    return this.#matter;
  }

  /** Its distinct tokens that say the most. */
  get keyTokens(): number[] {
    const { encoder } = this.#lexicon;
    this.#keyTokens ??= [...new Set(this.#ownTokens())]
      .sort((a, b) => encoder.weightOf(b) - encoder.weightOf(a))
      .slice(0, maxComparedTokens);
    return this.#keyTokens;
  }

  /** How near a token is to the nearest in its opening, from 0 to 1. */
  closeness(token: number): number {
    if (!this.#closeness || this.#closeness.size > maxClosenessKept) this.#closeness = new Map();
    let closeness = this.#closeness.get(token);
    if (closeness === undefined) {
      closeness = this.#lexicon.closeness(token, this.tokens.slice(0, openingTokens));
      this.#closeness.set(token, closeness);
    }
    return closeness;
  }

  #all(): number[] {
    const { text, tokens } = this;
    this.#logits ??= this.#lexicon.network.forward({ text, tokens, vector: this.#mean(tokens) });
    return this.#logits;
  }

  /** Two texts are not alike for both holding some address. */
  #ownTokens(): number[] {
    const own = this.text.replace(standIn, ' ');
    return own === this.text ? this.tokens : this.#lexicon.encoder.tokenize(own);
  }

  /** As the encoder embeds them. The next sum overwrites it. */
  #mean(tokens: number[]): Float32Array {
    const { vectors, encoder } = this.#lexicon;
    return normalise(vectors.sum(tokens, (at) => encoder.weightOf(tokens[at] as number)));
  }

  #distinct(vector: Float32Array): Float32Array {
    const { common } = this.#lexicon.network;
    return normalise(addScaled(vector, common, -dot(vector, common))).slice();
  }
}
