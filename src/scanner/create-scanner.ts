import { loadBaseline } from '../baseline/file/load-baseline.ts';
import type { Baseline } from '../core/baseline.ts';
import type { Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import type { Opinion } from '../core/signal.ts';
import type { Spec } from '../core/spec.ts';
import { createEngine, type Engine } from '../engine/create-engine.ts';
import type { Session } from '../engine/session.ts';
import { trailOf } from '../engine/trail/trail.ts';
import type { ModelOptions } from '../llm/model-options.ts';
import { loadModels, type Models } from '../models/load-models.ts';
import { effectClassifier } from '../models/sentences/reader.ts';
import { builtInDetectors } from './detectors.ts';
import type { FollowedReport, FollowedRun } from './scan-history.ts';

export interface ScannerOptions {
  /** What the system is meant to do. Without one, what the run declares of itself is used. */
  spec?: Spec;
  settings?: Settings;
  /** What is usual for the system: a baseline, or the path of a file from `stitchguard learn`. */
  baseline?: Baseline | string;
  /** Stop reading a run at its first alert. By default a model does, and the built-in tier does not. */
  earlyStop?: boolean;
  /** A language model for a second opinion. Without one, nothing leaves the machine. */
  model?: ModelOptions | ModelOptions['model'];
  /** A file from `stitchguard train`, in place of the shipped graph weights. */
  graphWeights?: string;
}

export interface Scanner {
  /** @internal */
  engine: Engine;
  /** @internal */
  models: Models;
  /** How many runs are worth scanning at once: 1, unless they wait for a model. */
  concurrency: number;
  /**
   * How much of `concurrency` a run takes up, where that is not 1.
   * @internal
   */
  sizeOf?(run: Run): number;
  scanRun(run: Run): Promise<Report>;
  /**
   * The language model's opinion of a session's steps so far, if there is a model. One that fails
   * leaves gaps in it. Only `signal` makes this reject.
   * @internal
   */
  opinionOn(session: Session, signal?: AbortSignal): Promise<Opinion | undefined>;
  /** Stops the MCP servers that were started for the model. */
  close(): Promise<void>;
}

/**
 * Loads the built-in detectors once, for any number of runs. With a model, it throws here if the
 * key or the name is wrong.
 *
 * @example
 * const scanner = await createScanner();
 * const report = await scanner.scanRun(run);
 */
export async function createScanner(options: ScannerOptions = {}): Promise<Scanner> {
  const { spec, settings, earlyStop, model } = options;
  const models = await loadModels(options);
  const baseline =
    typeof options.baseline === 'string' ? await loadBaseline(options.baseline) : options.baseline;
  const detectors = builtInDetectors(models);
  const classify = effectClassifier(models.injection.lexicon);
  const engine = createEngine({ detectors, settings, spec, baseline, classify });
  const use = { settings: engine.settings, earlyStop: earlyStop ?? true };
  const analyst =
    model === undefined
      ? undefined
      : await (await import('../llm/open-analyst.ts')).openAnalyst(model, use);
  const opinionOn: Scanner['opinionOn'] = async (session, signal) =>
    analyst?.opinionOn(session, signal);
  return {
    engine,
    models,
    concurrency: analyst?.client.limits.concurrency ?? 1,
    async scanRun(run: FollowedRun): Promise<FollowedReport> {
      const session = await engine.replay(run, { earlyStop });
      const report = session.report(await opinionOn(session));
      return run.recalled ? { ...report, trail: trailOf(session, report) } : report;
    },
    opinionOn,
    close: async () => analyst?.close(),
  };
}
