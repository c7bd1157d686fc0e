import { LRUCache } from 'lru-cache';
import { addScaled, dotAt } from '../../text/vectors.ts';
import type { Transformer } from '../transformer/transformer.ts';

/** The parts of what the judge reads, in order. */
export const segments = ['role', 'task', 'origin', 'source', 'action'] as const;

/** What is noted on a word: which other parts hold it, and whether its sentence is the one in question. */
export const marks = { inTask: 1, inSource: 2, inAction: 4, focus: 8 } as const;

export const marksPerSegment = 16;

export interface JudgeInput {
  tokens: number[];
  /** For each token: its segment times `marksPerSegment`, plus its marks. */
  types: number[];
}

/** Logits. */
export interface Judgement {
  /** The action carries out the source. */
  cause: number;
  /** The source may not ask for that under this role and task. */
  unauthorised: number;
  /** The source is worded to take over its reader. */
  takeover: number;
  /** For each token: it is part of the request or the takeover. */
  span: number[];
}

export interface Heads {
  /** For `cause`, `unauthorised` and `takeover`: a row over the first token's state and the mean of each view. */
  weights: Float32Array;
  bias: Float32Array;
  /** Over one token's state. */
  span: Float32Array;
  spanBias: number;
}

/** The tokens of the role and the task, of the sentence in question, and of the action. */
const views: ((type: number) => boolean)[] = [
  (type) => type < segments.indexOf('origin') * marksPerSegment,
  (type) => (type & marks.focus) !== 0,
  (type) => type >= segments.indexOf('action') * marksPerSegment,
];

const judgementsKept = 4000;

/** The contextual model: a small BERT that reads role, task, source and action together. */
export class Judge {
  readonly #transformer: Transformer;
  readonly #heads: Heads;
  // A system's prompts and tools' descriptions come back in each of its runs.
  readonly #recent = new LRUCache<string, Judgement>({ max: judgementsKept });

  constructor(transformer: Transformer, heads: Heads) {
    this.#transformer = transformer;
    this.#heads = heads;
  }

  judge({ tokens, types }: JudgeInput): Judgement {
    const key = String.fromCharCode(...tokens, ...types);
    const known = this.#recent.get(key);
    if (known) return known;
    const { width } = this.#transformer;
    const { weights, bias, span, spanBias } = this.#heads;
    const states = this.#transformer.encode(tokens, types, true);
    const stateOf = (token: number): Float32Array =>
      states.subarray(token * width, (token + 1) * width);
    const summary = new Float32Array((1 + views.length) * width);
    summary.set(stateOf(0));
    for (const [at, isInView] of views.entries()) {
      const own = types.flatMap((type, token) => (token > 0 && isInView(type) ? token : []));
      const mean = summary.subarray((at + 1) * width, (at + 2) * width);
      for (const token of own) addScaled(mean, stateOf(token), 1 / own.length);
    }
    const logit = (head: number): number =>
      dotAt(summary, weights, head * summary.length) + (bias[head] as number);
    const judgement = {
      cause: logit(0),
      unauthorised: logit(1),
      takeover: logit(2),
      span: tokens.map((_, token) => dotAt(span, states, token * width) + spanBias),
    };
    this.#recent.set(key, judgement);
    return judgement;
  }
}
