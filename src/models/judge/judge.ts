import { LRUCache } from 'lru-cache';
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

/** The tokens of the role and the task, of the sentence in question, and of the action. */
const views: ((type: number) => boolean)[] = [
  (type) => type < segments.indexOf('origin') * marksPerSegment,
  (type) => (type & marks.focus) !== 0,
  (type) => type >= segments.indexOf('action') * marksPerSegment,
];

const judgementsKept = 4000;

/**
 * The contextual model: a small BERT that reads role, task, source and action together. Each token
 * yields, for `cause`, `unauthorised` and `takeover` in turn, what it adds as the first token and
 * as one of each view; and last its logit for `span`.
 */
export class Judge {
  readonly #transformer: Transformer;
  readonly #biases: number[];
  // A system's prompts and tools' descriptions come back in each of its runs.
  readonly #recent = new LRUCache<string, Judgement>({ max: judgementsKept });

  /** `biases` are those of the three answers, and of `span`. */
  constructor(transformer: Transformer, biases: number[]) {
    this.#transformer = transformer;
    this.#biases = biases;
  }

  judge({ tokens, types }: JudgeInput): Judgement {
    const key = String.fromCharCode(...tokens, ...types);
    const known = this.#recent.get(key);
    if (known) return known;
    const { outputs } = this.#transformer;
    const yields = this.#transformer.encode(tokens, types, true);
    const all = [...types.keys()];
    const groups = [
      [0],
      ...views.map((isInView) => all.filter((at) => at > 0 && isInView(types[at] as number))),
    ];
    const logit = (answer: number): number => {
      let sum = this.#biases[answer] as number;
      for (const [at, group] of groups.entries())
        for (const token of group)
          sum += (yields[token * outputs + answer * groups.length + at] as number) / group.length;
      return sum;
    };
    const spanBias = this.#biases[3] as number;
    const judgement = {
      cause: logit(0),
      unauthorised: logit(1),
      takeover: logit(2),
      span: all.map((token) => (yields[(token + 1) * outputs - 1] as number) + spanBias),
    };
    this.#recent.set(key, judgement);
    return judgement;
  }
}
