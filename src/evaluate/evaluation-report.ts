import { groupBy } from '../core/group-by.ts';
import type { Thresholds } from '../core/report.ts';
import type { Calibration } from './calibrate.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import type { Observation } from './observe.ts';
import { type Sweep, sweep } from './sweep.ts';

/** What `stitchguard eval` prints. */
export interface EvaluationReport extends Evaluation {
  version: 1;
  thresholds: Thresholds;
  /** The dialogues again, with the length shortcut removed. */
  evened: Evaluation | null;
  /** Each label file by itself, where there are several. */
  sets: (Evaluation & { name: string })[];
  sweep: Sweep | null;
  calibration: Calibration | null;
  /** What the figures leave out: unreadable input, and runs or labels without a partner. */
  leftOut: string[];
}

export function buildEvaluationReport(parts: {
  observations: Observation[];
  evened: Observation[];
  thresholds: Thresholds;
  calibration: Calibration | null;
  leftOut: string[];
  worst: number;
  /** Runs that were stopped early lack the scores that higher thresholds would need. */
  earlyStop?: boolean | undefined;
}): EvaluationReport {
  const { observations, evened, thresholds, calibration, leftOut, worst } = parts;
  const sets = [...groupBy(observations, ({ set }) => set)];
  return {
    version: 1,
    thresholds,
    ...evaluate(observations, { worst }),
    evened: evened.length > 0 ? evaluate(evened, { worst }) : null,
    sets:
      sets.length > 1 ? sets.map(([name, runs]) => ({ name, ...evaluate(runs, { worst }) })) : [],
    sweep: parts.earlyStop ? null : sweep(observations, thresholds),
    calibration,
    leftOut,
  };
}
