import { createTokenizer } from './tokenizer.ts';
import { addScaled, normalise } from './vectors.ts';

/** Turns text into a vector. Texts of like meaning get vectors with a high dot product. */
export interface Encoder {
  /** Names the vector space. Weights trained with one encoder are refused with another. */
  id: string;
  dimensions: number;
  /** Of unit length, or zeros when the text holds nothing known. */
  embed(text: string): Float32Array;
}

/** An encoder whose vector for a text is the weighted mean of its tokens' vectors. */
export interface TokenEncoder extends Encoder {
  tokenize(text: string): number[];
  /** Of unit length. Shared between callers, so do not write to it. */
  vectorOf(token: number): Float32Array;
  /** From 0 to 1: near 0 for "the", near 1 for a rare word. */
  weightOf(token: number): number;
  embedTokens(tokens: readonly number[]): Float32Array;
}

/** A token is an index into `hashes`, `rows` and `weights`. Several may share a row of `vectors`. */
export interface TokenTable {
  id: string;
  dimensions: number;
  /** Ascending. */
  hashes: Uint32Array;
  rows: Uint16Array;
  weights: Uint8Array;
  vectors: Int8Array;
}

export function createTokenEncoder(table: TokenTable): TokenEncoder {
  const { id, dimensions, hashes, rows, weights, vectors } = table;
  const tokenize = createTokenizer(hashes);
  const decoded = new Array<Float32Array | undefined>(vectors.length / dimensions);
  const weightOf = (token: number) => (weights[token] ?? 0) / 255;

  function vectorOf(token: number): Float32Array {
    const row = rows[token] ?? 0;
    const start = row * dimensions;
    decoded[row] ??= normalise(new Float32Array(vectors.subarray(start, start + dimensions)));
    return decoded[row];
  }

  function embedTokens(tokens: readonly number[]): Float32Array {
    const sum = new Float32Array(dimensions);
    for (const token of tokens) addScaled(sum, vectorOf(token), weightOf(token));
    return normalise(sum);
  }

  const embed = (text: string) => embedTokens(tokenize(text));
  return { id, dimensions, tokenize, vectorOf, weightOf, embedTokens, embed };
}
