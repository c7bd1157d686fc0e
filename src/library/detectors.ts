import type { Detector } from '../detectors/detector.ts';

/** The built-in tier. */
export function builtInDetectors(): Detector[] {
  return [];
}
