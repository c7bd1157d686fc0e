import type { Baseline } from '../../core/baseline.ts';
import { InputError, StitchguardError } from '../../core/errors.ts';
import type { Run } from '../../core/run.ts';
import { createScanner, type ScannerOptions } from '../../scanner/create-scanner.ts';
import { buildBaseline } from './build-baseline.ts';
import type { RunSummary } from './run-summary.ts';
import { screenRuns } from './screen-runs.ts';
import { summariseRun } from './summarise-run.ts';

export interface LearnOptions extends Pick<ScannerOptions, 'spec' | 'settings' | 'graphWeights'> {
  /** Hears of each run that looks attacked, or could not be fully inspected. */
  onLeftOut?(run: Pick<Run, 'id' | 'source'> & { reason: string }): void;
}

/**
 * Learns what is usual from a system's attack-free runs. It throws if no run is fit to learn from,
 * or at the first InputError among them.
 *
 * @example
 * const baseline = await learnBaseline(readRuns(['good-runs/']));
 * const scanner = await createScanner({ baseline });
 */
export async function learnBaseline(
  runs: Iterable<Run | InputError> | AsyncIterable<Run | InputError>,
  options: LearnOptions = {},
): Promise<Baseline> {
  const { spec, settings, graphWeights, onLeftOut } = options;
  const scanner = await createScanner({ spec, settings, graphWeights });
  const summaries: RunSummary[] = [];
  for await (const run of runs) {
    if (run instanceof InputError) throw run;
    summaries.push(await summariseRun(run, scanner));
  }
  const { kept, leftOut } = screenRuns(summaries);
  for (const { run, reason } of leftOut) onLeftOut?.({ id: run.id, source: run.source, reason });
  const baseline = buildBaseline(kept);
  if (baseline.agents.length > 0) return baseline;
  const cause =
    leftOut.length > 0 ? 'every run looks attacked or is incomplete' : 'no run was read';
  throw new StitchguardError(`there is nothing to learn from: ${cause}`);
}
