import type { Baseline } from '../../core/baseline.ts';
import { InputError, StitchguardError } from '../../core/errors.ts';
import type { Run } from '../../core/run.ts';
import { createScanner, type ScannerOptions } from '../../scanner/create-scanner.ts';
import { buildBaseline } from './build-baseline.ts';
import type { RunSummary } from './run-summary.ts';
import { screenRun } from './screen-run.ts';
import { summariseRun } from './summarise-run.ts';

type Notice = Pick<Run, 'id' | 'source'> & { reason: string };

export interface LearnOptions extends Pick<ScannerOptions, 'spec' | 'settings' | 'graphWeights'> {
  /** Says that the runs, or those that the function picks, hold no attack: their findings are false. */
  vouch?: boolean | ((run: Run) => boolean | Promise<boolean>);
  /** Hears of each run that looks attacked, or could not be fully inspected. */
  onLeftOut?(run: Notice): void;
  /** Hears of each run that is kept in spite of a sign of an attack. */
  onDoubt?(run: Notice & { vouched: boolean }): void;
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
  const { spec, settings, graphWeights, vouch = false, onLeftOut, onDoubt } = options;
  const { engine, models } = await createScanner({ spec, settings, graphWeights });
  const kept: RunSummary[] = [];
  let cause = 'no run was read';
  for await (const run of runs) {
    if (run instanceof InputError) throw run;
    const { id, source } = run;
    const isVouched = typeof vouch === 'function' ? await vouch(run) : vouch;
    const session = await engine.replay(run);
    const { refusal, doubt, ...steps } = screenRun(session.report(), isVouched);
    if (refusal !== undefined) {
      cause = 'every run looks attacked or is incomplete';
      onLeftOut?.({ id, source, reason: refusal });
      continue;
    }
    if (doubt !== undefined) onDoubt?.({ id, source, reason: doubt, vouched: isVouched });
    kept.push(summariseRun(session, { ...steps, isVouched, model: models.injection }));
  }
  const baseline = buildBaseline(kept);
  if (baseline.agents.length > 0) return baseline;
  throw new StitchguardError(`there is nothing to learn from: ${cause}`);
}
