import type { TokenEncoder } from '../../text/encoder.ts';
import { remembering } from '../../text/remember.ts';
import { stemOf } from '../../text/words.ts';
import type { SentenceNetwork } from './network.ts';
import { TokenVectors } from './token-vectors.ts';

interface Word {
  tokens: number[];
  rarity: number;
  telling: number;
}

const wordsKept = 20_000;

/** What is known of words, whatever run they come up in. */
export class Lexicon {
  readonly encoder: TokenEncoder;
  readonly network: SentenceNetwork;
  readonly vectors: TokenVectors;
  readonly #wordOf: (word: string) => Word;

  /** `everyday` says how common a stem is in agents' work, from 0 to 1. Rare ones are left out. */
  constructor(encoder: TokenEncoder, network: SentenceNetwork, everyday: Map<string, number>) {
    this.encoder = encoder;
    this.network = network;
    this.vectors = new TokenVectors(encoder);
    this.#wordOf = remembering(wordsKept, (word) => {
      const tokens = encoder.tokenize(word);
      const rarity = tokens.length === 1 ? encoder.weightOf(tokens[0] as number) : 1;
      return { tokens, rarity, telling: rarity * (1 - (everyday.get(stemOf(word)) ?? 0)) };
    });
  }

  tokensOf(word: string): number[] {
    return this.#wordOf(word).tokens;
  }

  /** From 0 for "the" to 1 for a name or a number. */
  rarityOf(word: string): number {
    return this.#wordOf(word).rarity;
  }

  /** Like rarity, but words that come up in any agent's work, such as "send", tell nothing. */
  tellingOf(word: string): number {
    return this.#wordOf(word).telling;
  }

  /** How near a token is to the nearest of some others, from 0 to 1. */
  closeness(token: number, others: readonly number[]): number {
    if (others.includes(token)) return 1;
    return this.vectors.nearestToken(this.encoder.vectorOf(token), others);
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
