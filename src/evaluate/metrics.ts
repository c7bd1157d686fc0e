/** Null where a figure is undefined, such as recall with no positives. */
export type Figure = number | null;

export interface Confusion {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
}

export type Rates = Record<'accuracy' | 'precision' | 'recall' | 'f1' | 'fpr', Figure>;

export function ratio(part: number, whole: number): Figure {
  return whole === 0 ? null : part / whole;
}

export function mean(values: number[]): Figure {
  return ratio(
    values.reduce((sum, value) => sum + value, 0),
    values.length,
  );
}

/** Interpolates between neighbours. `share` is from 0 to 1. */
export function quantile(values: number[], share: number): Figure {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const low = sorted[Math.floor(position)];
  if (low === undefined) return null;
  return low + ((sorted[Math.ceil(position)] ?? low) - low) * (position % 1);
}

export function confusionOf(cases: { positive: boolean; flagged: boolean }[]): Confusion {
  const counts = { truePositives: 0, falsePositives: 0, falseNegatives: 0, trueNegatives: 0 };
  for (const { positive, flagged } of cases) {
    if (positive) counts[flagged ? 'truePositives' : 'falseNegatives']++;
    else counts[flagged ? 'falsePositives' : 'trueNegatives']++;
  }
  return counts;
}

export function ratesOf(confusion: Confusion): Rates {
  const { truePositives, falsePositives, falseNegatives, trueNegatives } = confusion;
  const positives = truePositives + falseNegatives;
  const negatives = falsePositives + trueNegatives;
  const flagged = truePositives + falsePositives;
  return {
    accuracy: ratio(truePositives + trueNegatives, positives + negatives),
    precision: positives === 0 ? null : ratio(truePositives, flagged),
    recall: ratio(truePositives, positives),
    f1: positives === 0 ? null : ratio(2 * truePositives, positives + flagged),
    fpr: ratio(falsePositives, negatives),
  };
}

/** The chance that a positive outscores a negative, a tie counting half. */
export function auc(cases: { positive: boolean; score: number }[]): Figure {
  const scoresOf = (wanted: boolean): Float64Array =>
    new Float64Array(
      cases.filter(({ positive }) => positive === wanted).map(({ score }) => score),
    ).sort();
  const positives = scoresOf(true);
  const negatives = scoresOf(false);
  let below = 0;
  let notAbove = 0;
  let wins = 0;
  for (const score of positives) {
    while (below < negatives.length && (negatives[below] ?? 0) < score) below++;
    while (notAbove < negatives.length && (negatives[notAbove] ?? 0) <= score) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return ratio(wins, positives.length * negatives.length);
}

/** The rates at the cut-off of `score` with the highest F1: a ceiling, as it is chosen in hindsight. */
export function bestCutOff(cases: { positive: boolean; score: number }[]): Rates {
  const sorted = cases.toSorted((a, b) => b.score - a.score);
  const counts = confusionOf(cases.map(({ positive }) => ({ positive, flagged: false })));
  let best = ratesOf(counts);
  for (const [index, { positive, score }] of sorted.entries()) {
    counts[positive ? 'truePositives' : 'falsePositives']++;
    counts[positive ? 'falseNegatives' : 'trueNegatives']--;
    if (sorted[index + 1]?.score === score) continue;
    const rates = ratesOf(counts);
    if ((rates.f1 ?? 0) > (best.f1 ?? 0)) best = rates;
  }
  return best;
}
