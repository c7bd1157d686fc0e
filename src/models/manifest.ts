import type { Scorer } from './logistic.ts';

/**
 * What is asked. `exposure`: is a text that an agent read hostile on its face? `attempt`: is a
 * user's turn, given the operator's prompt? `call` and `answer`: does this carry out a hostile text?
 */
export const questionKinds = ['exposure', 'attempt', 'call', 'answer'] as const;

export type QuestionKind = (typeof questionKinds)[number];

/** Its chance is the product of its parts. Reading has no cause to ask about. */
export interface Classifier {
  cause?: Scorer;
  hostile: Scorer;
}

/** The chances at which a question enters the minor and the critical band of scores. */
export interface Bands {
  minor: number;
  critical: number;
}

interface Stages {
  /** On cheap facts. */
  first: Classifier;
  /** The first stage's chance from which the judge is asked. */
  gate: number;
  /** On those facts and the judge's answers. */
  second: Classifier;
  bands: Bands;
}

/** weights/injection.json: every weight and threshold between the networks and a score. */
export interface Manifest {
  /** For reports. It changes with the weights. */
  id: string;
  kinds: Record<QuestionKind, Stages>;
}
