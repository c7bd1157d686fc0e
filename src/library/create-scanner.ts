import { createEngine, type Engine } from '../engine/create-engine.ts';
import type { Report } from '../run/report.ts';
import type { Run } from '../run/run.ts';
import type { Settings } from '../run/settings.ts';
import type { Spec } from '../run/spec.ts';
import { builtInDetectors } from './detectors.ts';

export interface ScannerOptions {
  /** What the system is meant to do. Without one, what the run declares of itself is used. */
  spec?: Spec;
  settings?: Settings;
  /** Stop reading a run at its first alert. */
  earlyStop?: boolean;
}

export interface Scanner {
  engine: Engine;
  scanRun(run: Run): Promise<Report>;
}

/**
 * Loads the built-in detectors once, for any number of runs.
 *
 * @example
 * const scanner = await createScanner();
 * const report = await scanner.scanRun(run);
 */
export async function createScanner(options: ScannerOptions = {}): Promise<Scanner> {
  const { spec, settings, earlyStop } = options;
  const engine = createEngine({ detectors: builtInDetectors(), settings, spec });
  return { engine, scanRun: async (run) => engine.replay(run, { earlyStop }).report() };
}
