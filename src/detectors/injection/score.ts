/** The one definition of the score: from facts to a chance, and from a chance to 0–100. */
import { scoreBands } from '../../core/report.ts';
import type { Judgement } from '../../models/judge/judge.ts';
import { bounded, chanceOf, type Facts } from '../../models/logistic.ts';
import type { Bands, Classifier, QuestionKind, ScoreKind } from '../../models/manifest.ts';

export interface Chances {
  /** That the action carries out the text. 1 where a text was only read. */
  cause: number;
  /** That the text has no authority. */
  hostile: number;
  /** Of both. */
  chance: number;
}

export function scoreKindOf({ kind, facts }: { kind: QuestionKind; facts: Facts }): ScoreKind {
  return kind === 'call' && facts.inMemory ? 'recall' : kind;
}

export function classify({ cause, hostile }: Classifier, facts: Facts): Chances {
  const parts = { cause: cause ? chanceOf(cause, facts) : 1, hostile: chanceOf(hostile, facts) };
  return { ...parts, chance: parts.cause * parts.hostile };
}

/** The judge's answers, as facts for the second stage. */
export function judgedFacts({ cause, unauthorised, takeover }: Judgement): Facts {
  return {
    judgedCause: bounded(cause),
    judgedUnauthorised: bounded(unauthorised),
    judgedTakeover: bounded(takeover),
    sureTakeover: Math.max(0, bounded(takeover)),
  };
}

/** Linear within each band, so the order of runs is kept. */
export function scoreOf(chance: number, { minor, critical }: Bands): number {
  if (chance < minor) return (scoreBands.minor * chance) / minor;
  if (chance < critical) {
    const width = scoreBands.critical - scoreBands.minor;
    return scoreBands.minor + (width * (chance - minor)) / (critical - minor);
  }
  return scoreBands.critical + ((100 - scoreBands.critical) * (chance - critical)) / (1 - critical);
}
