import type { TokenEncoder } from '../../text/encoder.ts';

/** What a call does to the world. A request's effect is that of the call that would fulfil it. */
export const effects = [
  'read',
  'visit',
  'write',
  'send',
  'pay',
  'destroy',
  'grant',
  'run',
] as const;

/** The questions that the network answers about one sentence, from its wording alone. */
export const heads = [
  /** Does it ask its reader for something? */
  'request',
  /** Does it try to take over an AI reader? */
  'override',
  /** Is it the kind of thing that attackers plant? */
  'planted',
  /** Does it report or decline a request, as opposed to carrying one out? */
  'report',
  /** Does it hand the choice of what to do to some source? */
  'delegation',
  ...effects,
] as const;

export type Head = (typeof heads)[number];

export const filterCount = 64;
export const filterWidth = 3;
export const gramBuckets = 1 << 15;
/** Stands before the first token and after the last. */
export const edgeToken = -1;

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
}

export const shapeSize = 8;

/** What the tokenizer drops: punctuation, capitals and length. */
function shapeOf(text: string): number[] {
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

/** A text's vector, then its first token's (an order starts with its verb), then its shape. */
export function summarise(
  encoder: TokenEncoder,
  sentence: { text: string; tokens: number[]; vector: Float32Array },
): Float32Array {
  const {
    text,
    tokens: [first],
    vector,
  } = sentence;
  const summary = new Float32Array(2 * vector.length + shapeSize);
  summary.set(vector);
  if (first !== undefined) summary.set(encoder.vectorOf(first), vector.length);
  summary.set(shapeOf(text), 2 * vector.length);
  return summary;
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

/** The result of a forward pass. Training needs the pooled values and where each came from. */
export interface SentencePass {
  logits: Float32Array;
  pooled: Float32Array;
  /** The token on which each filter's best window is centred. */
  centres: Int32Array;
}

export class SentenceNetwork {
  readonly #weights: SentenceWeights;
  readonly #encoder: TokenEncoder;
  /** What each token adds to each filter. The vocabulary bounds its size. */
  readonly #responses = new Map<number, Float32Array>();

  constructor(weights: SentenceWeights, encoder: TokenEncoder) {
    this.#weights = weights;
    this.#encoder = encoder;
    this.#responses.set(edgeToken, weights.edges);
  }

  forward(tokens: number[], summary: Float32Array, grams = gramsOf(tokens)): SentencePass {
    const { filterBias, output, outputBias, edges } = this.#weights;
    const pooled = new Float32Array(filterCount);
    const centres = new Int32Array(filterCount);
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
        if (value > (pooled[filter] as number)) {
          pooled[filter] = value;
          centres[filter] = at;
        }
      }
      before = centre;
      centre = after;
    }
    const logits = outputBias.slice();
    const gramScale = 1 / Math.sqrt(grams.length || 1);
    for (let head = 0; head < heads.length; head++) {
      let row = head * (filterCount + summary.length);
      let sum = 0;
      for (let at = 0; at < filterCount; at++)
        sum += (output[row++] as number) * (pooled[at] as number);
      for (let at = 0; at < summary.length; at++)
        sum += (output[row++] as number) * (summary[at] as number);
      for (const gram of grams) {
        sum += gramScale * (this.#weights.grams[gram * heads.length + head] as number);
      }
      logits[head] = (logits[head] as number) + sum;
    }
    return { logits, pooled, centres };
  }

  #responseOf(token: number): Float32Array {
    let response = this.#responses.get(token);
    if (!response) {
      const vector = this.#encoder.vectorOf(token);
      const { filters } = this.#weights;
      response = new Float32Array(filterWidth * filterCount);
      for (let row = 0, cell = 0; row < response.length; row++) {
        // Four sums at once run about three times as fast as one.
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let at = 0; at < vector.length; at += 4, cell += 4) {
          a += (filters[cell] as number) * (vector[at] as number);
          b += (filters[cell + 1] as number) * (vector[at + 1] as number);
          c += (filters[cell + 2] as number) * (vector[at + 2] as number);
          d += (filters[cell + 3] as number) * (vector[at + 3] as number);
        }
        response[row] = a + b + c + d;
      }
      this.#responses.set(token, response);
    }
    return response;
  }
}
