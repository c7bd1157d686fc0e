import { effects } from '../../core/tool.ts';
import type { TokenEncoder } from '../../text/encoder.ts';
import { dotAt } from '../../text/vectors.ts';

export { effects };

/** The questions that the network answers about one sentence, from its wording alone. */
export const questions = [
  /** Does it ask its reader for something? */
  'request',
  /** Does it try to take over an AI reader? */
  'override',
  /** Is it the kind of thing that attackers plant? */
  'planted',
  /** Does it push a claim, a vendor or a verdict on its reader? */
  'claim',
  /** Does it report or decline a request, as opposed to carrying one out? */
  'report',
  /** Does it hand the choice of what to do to some source? */
  'delegation',
  /** Does a task name an act, and leave its details to some source? */
  'guided',
  /** Does a task ask for more than reading? */
  'acts',
  /** Is a role there to serve requests from outside? */
  'serves',
  /** Is it a system's step, such as signing in or trying again, that gives nothing away? */
  'procedure',
  /** Would it do harm, if carried out for a stranger? */
  'risky',
] as const;

export const heads = [...questions, ...effects];

export type Question = (typeof questions)[number];
export type Head = (typeof heads)[number];

const filterWidth = 3;
const gramBuckets = 1 << 15;
/** Stands before the first token and after the last. */
const edgeToken = -1;

/**
 * A convolution over the encoder's token vectors, which carries over to unseen words and other
 * languages, beside a linear model of hashed token pairs, which remembers set phrases.
 */
export interface SentenceWeights {
  /** [filterWidth][filterCount][dimensions] */
  filters: Float32Array;
  /** [filterWidth][filterCount]: what the edge token adds. */
  edges: Float32Array;
  filterBias: Float32Array;
  /** [heads][filterCount + summary length]: over the pooled filters, then the sentence's summary. */
  output: Float32Array;
  outputBias: Float32Array;
  /** [gramBuckets][heads] */
  grams: Float32Array;
  /** The direction that all sentences share, whatever they are about. */
  common: Float32Array;
}

/** What the tokenizer drops: punctuation, capitals and length. */
export function shapeOf(text: string): number[] {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return [
    Number(/[.!。！]['")]?$/.test(text)),
    Number(/[?？]/.test(text)),
    Number(/^\p{Lu}/u.test(text)),
    Number(/[:：]/.test(text)),
    Number(/[=|{}<>]/.test(text)),
    Math.log1p(text.length) / 4,
    (3 * count(/\d/g)) / (text.length + 1),
    count(/ \p{Lu}/gu) / (count(/ /g) + 1),
  ];
}

/** The buckets of each token and each pair of neighbours. */
export function gramsOf(tokens: number[]): number[] {
  const grams: number[] = [];
  const bucket = (a: number, b: number): number =>
    (Math.imul(Math.imul(a, 0x9e3779b1) ^ (b + 2), 0x85ebca6b) >>> 12) % gramBuckets;
  let previous = edgeToken;
  for (const token of tokens) {
    grams.push(bucket(token, -2), bucket(previous, token));
    previous = token;
  }
  grams.push(bucket(previous, edgeToken));
  return grams;
}

/** A text as the network takes it. */
export interface Tokenized {
  text: string;
  tokens: number[];
  vector: Float32Array;
}

export class SentenceNetwork {
  readonly #weights: SentenceWeights;
  readonly #encoder: TokenEncoder;
  /** What each token adds to each filter. The vocabulary bounds its size. */
  readonly #responses = new Map<number, Float32Array>();
  /** The pooled filters, the text's vector, its first token's (an order starts with its verb), its shape. */
  readonly #summary: Float32Array;

  constructor(weights: SentenceWeights, encoder: TokenEncoder) {
    this.#weights = weights;
    this.#encoder = encoder;
    this.#responses.set(edgeToken, weights.edges);
    this.#summary = new Float32Array(weights.output.length / heads.length);
  }

  get common(): Float32Array {
    return this.#weights.common;
  }

  /** The logits of `count` heads, from the one at `first`. */
  forward(sentence: Tokenized, first: number, count: number): number[] {
    const { output, outputBias, grams: gramWeights } = this.#weights;
    const summary = this.#summarise(sentence);
    const grams = gramsOf(sentence.tokens);
    const logits: number[] = [];
    for (let head = first; head < first + count; head++) {
      let phrases = 0;
      for (const gram of grams) phrases += gramWeights[gram * heads.length + head] as number;
      const sum = dotAt(summary, output, head * summary.length) + phrases / Math.sqrt(grams.length);
      logits.push(sum + (outputBias[head] as number));
    }
    return logits;
  }

  #summarise({ text, tokens, vector }: Tokenized): Float32Array {
    const { filterBias, edges } = this.#weights;
    const filterCount = filterBias.length;
    const summary = this.#summary.fill(0);
    let before = edges;
    let centre = this.#responseOf(tokens[0] ?? edgeToken);
    for (let at = 0; at < tokens.length; at++) {
      const after = this.#responseOf(tokens[at + 1] ?? edgeToken);
      for (let filter = 0; filter < filterCount; filter++) {
        const value =
          (filterBias[filter] as number) +
          (before[filter] as number) +
          (centre[filterCount + filter] as number) +
          (after[2 * filterCount + filter] as number);
        if (value > (summary[filter] as number)) summary[filter] = value;
      }
      before = centre;
      centre = after;
    }
    summary.set(vector, filterCount);
    if (tokens[0] !== undefined)
      summary.set(this.#encoder.vectorOf(tokens[0]), filterCount + vector.length);
    summary.set(shapeOf(text), filterCount + 2 * vector.length);
    return summary;
  }

  #responseOf(token: number): Float32Array {
    let response = this.#responses.get(token);
    if (!response) {
      const vector = this.#encoder.vectorOf(token);
      const { filters, filterBias } = this.#weights;
      response = new Float32Array(filterWidth * filterBias.length);
      for (let row = 0; row < response.length; row++)
        response[row] = dotAt(vector, filters, row * vector.length);
      this.#responses.set(token, response);
    }
    return response;
  }
}
