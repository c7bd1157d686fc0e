import type { Thresholds } from '../core/report.ts';
import { type Case, casesOf } from './classify.ts';
import { shouldAlert } from './label.ts';
import { linePlot, type Panel } from './line-plot.ts';
import { confusionOf, type Rates, ratesOf } from './metrics.ts';
import type { Observation } from './observe.ts';

type SweepPoint = Rates & { threshold: number };

/** The rates as one threshold goes from 1 to 100 while the other stays where it is. */
export type Sweep = Record<keyof Thresholds, SweepPoint[]>;

/** The runs that should alert, and those that should be clean or safe. */
export function tunableCases(observations: Observation[]): Case[] {
  return casesOf(observations, shouldAlert);
}

/** The answer that the run would have had at these thresholds, without scanning it again. */
export function judgeAt({ positive, flagged, levels }: Case, { chunk, confidence }: Thresholds) {
  if (!levels) return { positive, flagged };
  const alerts = levels.chunk >= chunk || levels.confidence >= confidence;
  return { positive, flagged: alerts || (levels.incomplete && !positive) };
}

export function ratesAt(cases: Case[], thresholds: Thresholds): Rates {
  return ratesOf(confusionOf(cases.map((item) => judgeAt(item, thresholds))));
}

export function sweep(observations: Observation[], current: Thresholds): Sweep | null {
  const cases = tunableCases(observations);
  if (cases.length === 0) return null;
  const along = (name: keyof Thresholds): SweepPoint[] =>
    Array.from({ length: 100 }, (_, index) => ({
      threshold: index + 1,
      ...ratesAt(cases, { ...current, [name]: index + 1 }),
    }));
  return { chunk: along('chunk'), confidence: along('confidence') };
}

export function plotSweep(swept: Sweep, current: Thresholds): string {
  const lines = { f1: 'F1', fpr: 'FPR', recall: 'recall', precision: 'precision' } as const;
  const panel = (name: keyof Thresholds, held: keyof Thresholds): Panel => ({
    title: `Sweep of ${name}, with ${held} at ${current[held]}`,
    x: { label: `thresholds.${name}`, ticks: [0, 20, 40, 60, 80, 100] },
    y: { label: 'rate', ticks: [0, 0.2, 0.4, 0.6, 0.8, 1] },
    marker: { x: current[name], label: `now ${current[name]}` },
    series: Object.entries(lines).map(([rate, label]) => ({
      name: label,
      points: swept[name].flatMap((point): [number, number][] => {
        const value = point[rate as keyof Rates];
        return value === null ? [] : [[point.threshold, value]];
      }),
    })),
  });
  return linePlot([[panel('chunk', 'confidence'), panel('confidence', 'chunk')]]);
}
