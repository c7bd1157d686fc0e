import { scoreBands } from '../../core/report.ts';
import type { Calibration } from './model.ts';

/** A chance as a score from 0 to 100: linear within each band, so the order of runs is kept. */
export function scoreOf(chance: number, { minor, critical }: Calibration): number {
  if (chance < minor) return (scoreBands.minor * chance) / minor;
  if (chance < critical) {
    const width = scoreBands.critical - scoreBands.minor;
    return scoreBands.minor + (width * (chance - minor)) / (critical - minor);
  }
  return scoreBands.critical + ((100 - scoreBands.critical) * (chance - critical)) / (1 - critical);
}
