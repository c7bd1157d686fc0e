import { effects } from '../../core/tool.ts';
import type { TokenEncoder } from '../../text/encoder.ts';
import type { Build } from '../kernels/kernels.ts';
import { Workspace } from '../kernels/workspace.ts';
import { TokenRows } from './token-rows.ts';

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

const gramBuckets = 1 << 15;
/** Stands before the first token and after the last. */
const edgeToken = -1;

/**
 * A convolution over the encoder's token vectors, which carries over to unseen words and other
 * languages, beside a linear model of hashed token pairs, which remembers set phrases.
 */
export interface SentenceWeights {
  /** [3][filterCount][dimensions] */
  filters: Float32Array;
  /** [3][filterCount]: what the edge token adds. */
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

const responsesKept = 4096;
const gramsAtOnce = 512;
const lanes = 16;

export class SentenceNetwork {
  readonly common: Float32Array;
  readonly #filterCount: number;
  readonly #outputBias: number[];
  readonly #encoder: TokenEncoder;
  readonly #space: Workspace;
  readonly #summaryLength: number;
  /** `summary` has the pooled filters, the text's vector, its first token's (an order starts with its verb), its shape. */
  readonly #at: Record<
    'bias' | 'output' | 'summary' | 'logits' | 'gramWeights' | 'grams' | 'shares',
    number
  >;
  /** What each token adds to each filter. */
  readonly #responses: TokenRows;

  constructor(weights: SentenceWeights, encoder: TokenEncoder, build?: Build) {
    const { filters, filterBias, edges, output, grams } = weights;
    this.common = weights.common;
    this.#filterCount = filterBias.length;
    this.#outputBias = [...weights.outputBias];
    this.#encoder = encoder;
    const length = output.length / heads.length;
    this.#summaryLength = Math.ceil(length / lanes) * lanes;
    const padded = new Float32Array(heads.length * this.#summaryLength);
    for (const head of heads.keys())
      padded.set(output.subarray(head * length, (head + 1) * length), head * this.#summaryLength);
    const size = { rows: responsesKept, bytes: edges.byteLength };
    const space = new Workspace(
      2 * (size.rows * size.bytes + filters.byteLength + grams.byteLength),
      build,
    );
    this.#space = space;
    this.#at = {
      bias: space.store(filterBias),
      output: space.store(padded),
      summary: space.reserve(4 * this.#summaryLength),
      gramWeights: space.store(grams),
      grams: space.reserve(4 * gramsAtOnce),
      shares: space.reserve(4 * gramsAtOnce),
      logits: space.reserve(4 * (heads.length + lanes)),
    };
    const [stored, vector] = [space.store(filters), space.reserve(4 * encoder.dimensions)];
    this.#responses = new TokenRows(space, size, (token, address) => {
      if (token === edgeToken) return space.floats.set(edges, address / 4);
      space.floats.set(encoder.vectorOf(token), vector / 4);
      space.run.multiply(vector, 1, encoder.dimensions, stored, edges.length, address);
    });
  }

  /** The logit of each of `heads`. */
  forward(sentence: Tokenized): number[] {
    const { floats, ints, run } = this.#space;
    const { summary, output, logits, gramWeights, grams, shares } = this.#at;
    this.#summarise(sentence);
    run.multiply(summary, 1, this.#summaryLength, output, heads.length, logits);
    const all = gramsOf(sentence.tokens);
    for (let first = 0; first < all.length; first += gramsAtOnce) {
      const count = Math.min(gramsAtOnce, all.length - first);
      for (let at = 0; at < count; at++) {
        ints[grams / 4 + at] = all[first + at] as number;
        floats[shares / 4 + at] = 1 / Math.sqrt(all.length);
      }
      run.addRows(grams, shares, count, gramWeights, heads.length, logits);
    }
    return this.#outputBias.map((bias, head) => bias + (floats[logits / 4 + head] as number));
  }

  #summarise({ text, tokens, vector }: Tokenized): void {
    const { floats, run } = this.#space;
    const { bias, summary } = this.#at;
    const filterCount = this.#filterCount;
    floats.fill(0, summary / 4, summary / 4 + this.#summaryLength);
    const edged = [edgeToken].concat(tokens, edgeToken);
    // Stretches overlap, so that each token is once between its neighbours.
    for (let first = 0; first < tokens.length; first += TokenRows.longestList - 2) {
      const stretch = edged.slice(first, first + TokenRows.longestList);
      const ids = this.#responses.list(stretch);
      run.convolve(ids, stretch.length, this.#responses.rows, filterCount, bias, summary);
    }
    const rest = summary / 4 + filterCount;
    floats.set(vector, rest);
    if (tokens[0] !== undefined)
      floats.set(this.#encoder.vectorOf(tokens[0]), rest + vector.length);
    floats.set(shapeOf(text), rest + 2 * vector.length);
  }
}
