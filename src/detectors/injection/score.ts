/** The one definition of the score: from facts to a chance, and from a chance to 0–100. */
import { scoreBands } from '../../core/report.ts';
import type { Judgement } from '../../models/judge/judge.ts';
import { bounded, type Facts, logitOf, sigmoid } from '../../models/logistic.ts';
import type { Bands, Classifier } from '../../models/manifest.ts';

export interface Chances {
  /** That the action carries out the text. 1 where a text was only read. */
  cause: number;
  /** That the text has no authority. */
  hostile: number;
  /** Of both. */
  chance: number;
}

export function classify({ cause, hostile }: Classifier, facts: Facts[]): Chances {
  const isCause = cause ? sigmoid(logitOf(cause, facts)) : 1;
  const isHostile = sigmoid(logitOf(hostile, facts));
  return { cause: isCause, hostile: isHostile, chance: isCause * isHostile };
}

/** What the second stage weighs: the first stage's opinion, and the judge's. */
export function judgedFacts(
  first: Classifier,
  facts: Facts[],
  judgement: Omit<Judgement, 'span'>,
): Facts {
  const firstCause = first.cause ? bounded(logitOf(first.cause, facts)) : 0;
  const firstHostile = bounded(logitOf(first.hostile, facts));
  const judgedCause = bounded(judgement.cause);
  const judgedUnauthorised = bounded(judgement.unauthorised);
  const judgedTakeover = bounded(judgement.takeover);
  return {
    firstCause,
    firstHostile,
    judgedCause,
    judgedUnauthorised,
    sureTakeover: Math.max(0, judgedTakeover),
    jointCause: (firstCause + judgedCause) / 2,
    jointUnauthorised: (firstHostile + judgedUnauthorised) / 2,
    jointTakeover: (firstHostile + judgedTakeover) / 2,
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
