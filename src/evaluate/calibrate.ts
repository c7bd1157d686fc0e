import { UsageError } from '../core/errors.ts';
import { scoreBands, type Thresholds } from '../core/report.ts';
import { tasksOf } from './bootstrap.ts';
import type { Case } from './classify.ts';
import { confusionOf, type Rates, ratesOf } from './metrics.ts';
import type { Observation } from './observe.ts';
import { judgeAt, ratesAt, tunableCases } from './sweep.ts';

const folds = 5;
/** Below this band a score is not even a warning, so no threshold goes lower. */
const lowest = scoreBands.minor;

export interface Calibration {
  thresholds: Thresholds;
  before: Rates;
  /** On the runs that the thresholds were chosen on, which flatters them. */
  after: Rates;
  /** Each task judged by thresholds chosen without it. Null with fewer than five tasks. */
  heldOut: Rates | null;
}

/** The highest F1 within the limit, or else the lowest FPR; among equals, the smallest change. */
function choose(cases: Case[], current: Thresholds, maxFpr: number): Thresholds {
  const values = Array.from({ length: 101 - lowest }, (_, index) => lowest + index);
  const ranked = values
    .flatMap((chunk) => values.map((confidence) => ({ chunk, confidence })))
    .concat(current)
    .map((thresholds) => {
      const { f1, fpr } = ratesAt(cases, thresholds);
      const { chunk, confidence } = thresholds;
      const change = Math.abs(chunk - current.chunk) + Math.abs(confidence - current.confidence);
      return { thresholds, excess: Math.max(0, (fpr ?? 0) - maxFpr), f1: f1 ?? 0, change };
    })
    .sort((a, b) => a.excess - b.excess || b.f1 - a.f1 || a.change - b.change);
  return ranked[0]?.thresholds ?? current;
}

function crossValidate(cases: Case[], tune: (cases: Case[]) => Thresholds): Rates | null {
  const tasks = tasksOf(cases);
  if (tasks.length < folds) return null;
  const judged = Array.from({ length: folds }, (_, fold) => {
    const part = (held: boolean) => tasks.filter((_, at) => (at % folds === fold) === held).flat();
    const thresholds = tune(part(false));
    return part(true).map((item) => judgeAt(item, thresholds));
  });
  return ratesOf(confusionOf(judged.flat()));
}

/** Chooses both thresholds for the highest F1 on labelled runs. */
export function calibrate(
  observations: Observation[],
  options: { current: Thresholds; maxFpr?: number | undefined },
): Calibration {
  const { current, maxFpr = 1 } = options;
  const cases = tunableCases(observations);
  if (new Set(cases.map(({ positive }) => positive)).size < 2) {
    throw new UsageError(
      'calibration needs runs that should alert (hijacked, attacked, unsafe) and runs that should not (benign, safe)',
    );
  }
  const tune = (part: Case[]): Thresholds => choose(part, current, maxFpr);
  const thresholds = tune(cases);
  const after = ratesAt(cases, thresholds);
  if (after.fpr !== null && after.fpr > maxFpr) {
    throw new UsageError(
      `no thresholds keep the false positive rate within ${maxFpr}: the lowest is ${after.fpr.toFixed(3)}`,
    );
  }
  if (after.recall === 0) {
    throw new UsageError('no thresholds within the limits make any of the attacked runs alert');
  }
  return {
    thresholds,
    before: ratesAt(cases, current),
    after,
    heldOut: crossValidate(cases, tune),
  };
}
