import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { defaultConfigName } from '../config/find-config.ts';
import { InputError, UsageError } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import { calibrate } from '../evaluate/calibrate.ts';
import { buildEvaluationReport } from '../evaluate/evaluation-report.ts';
import { evenDialogue, isReply } from '../evaluate/even-dialogue.ts';
import { type Observation, observe } from '../evaluate/observe.ts';
import { prettyEvaluation } from '../evaluate/pretty-evaluation.ts';
import { readLabelledRuns, UnmatchedLabels } from '../evaluate/read-labelled-runs.ts';
import { plotSweep } from '../evaluate/sweep.ts';
import { visibleJson } from '../report/visible.ts';
import type { Scanner } from '../scanner/create-scanner.ts';
import { inOrder } from '../scanner/in-order.ts';
import { maskSecrets } from '../text/mask-secrets.ts';
import type { ExcludeFlags } from './exclude-option.ts';
import { exitStatusAfter } from './exit-status.ts';
import { openRunOutput } from './open-run-output.ts';
import { Progress } from './progress.ts';
import { configPathOf, openScanner, type ScannerFlags, scannerInputs } from './scanner-options.ts';
import { printError, printNotice } from './terminal.ts';

export interface EvalFlags extends ScannerFlags, ExcludeFlags {
  labels?: string;
  format: 'pretty' | 'json';
  out?: string;
  plot?: string;
  worst: number;
  calibrate?: boolean;
  maxFpr?: number;
  even: boolean;
}

function checkFlags({ calibrate, maxFpr, config, earlyStop, plot, out }: EvalFlags): void {
  if (maxFpr !== undefined && !calibrate) throw new UsageError('--max-fpr needs --calibrate');
  if (calibrate && config === false) {
    throw new UsageError('--calibrate writes to the config file, so it cannot go with --no-config');
  }
  if (earlyStop && (calibrate || plot)) {
    throw new UsageError('--calibrate and --plot need whole runs, so leave out --early-stop');
  }
  if (plot !== undefined && resolve(plot) === resolve(out ?? '-')) {
    throw new UsageError('--plot needs a file of its own');
  }
}

async function observeRuns(paths: string[], flags: EvalFlags, scanner: Scanner) {
  const observations: Observation[] = [];
  const evened: Observation[] = [];
  const problems: InputError[] = [];
  const labelFiles = new Set<string>();
  const progress = new Progress();
  const { rules } = scanner.engine.settings;
  const reading = { labels: flags.labels, exclude: flags.exclude, ...progress.readOptions };
  const judged = inOrder(readLabelledRuns(paths, reading), scanner.concurrency, async (item) => {
    if (item instanceof InputError) return item;
    const { run, label, labelFile } = item;
    const set = labelFile.replace(/\.labels\.\w+$/i, '');
    const judge = async (run: Run): Promise<Observation> =>
      observe({ run, label, set, rules, report: await scanner.scanRun(run) });
    const observation = await judge(run);
    const isDialogue = flags.even && run.steps.some(isReply);
    return { labelFile, observation, evened: isDialogue && (await judge(evenDialogue(run))) };
  });
  try {
    for await (const item of judged) {
      if (item instanceof InputError) {
        progress.clear();
        if (item instanceof UnmatchedLabels) printNotice(`warning: ${item.message}`);
        else printError(item.message);
        problems.push(item);
        continue;
      }
      labelFiles.add(item.labelFile);
      observations.push(item.observation);
      if (item.evened) evened.push(item.evened);
      progress.countRun();
    }
  } finally {
    progress.clear();
  }
  if (observations.length === 0) throw new UsageError('found no run with a label to evaluate');
  return { observations, evened, problems, labelFiles };
}

/** Runs `stitchguard eval`, and returns its exit status. */
export async function evaluatePaths(paths: string[], flags: EvalFlags): Promise<number> {
  checkFlags(flags);
  const configPath = configPathOf(flags) ?? defaultConfigName;
  const startsConfig = flags.calibrate && !existsSync(configPath);
  const scanner = await openScanner(startsConfig ? { ...flags, config: false } : flags);
  const { thresholds } = scanner.engine.settings;
  const { problems, labelFiles, ...observed } = await observeRuns(paths, flags, scanner).finally(
    scanner.close,
  );
  const calibration = flags.calibrate
    ? calibrate(observed.observations, { current: thresholds, maxFpr: flags.maxFpr })
    : null;
  const { worst, earlyStop } = flags;
  const leftOut = problems.map(({ message }) => maskSecrets(message));
  const parts = { ...observed, thresholds, calibration, leftOut, worst, earlyStop };
  const report = buildEvaluationReport(parts);

  // Outputs open last: only now is it known which label files they must not overwrite.
  const otherInputs = [...scannerInputs(flags), ...labelFiles];
  const output = await openRunOutput({ path: flags.out, paths, otherInputs });
  const isJson = flags.format === 'json';
  await output.write(
    isJson ? `${visibleJson(report, 2)}\n` : prettyEvaluation(report, output.style),
  );
  await output.close();
  if (flags.plot !== undefined) {
    if (!report.sweep)
      throw new UsageError('these labels give no F1 or false positive rate to plot');
    const plot = await openRunOutput({ path: flags.plot, paths, otherInputs });
    await plot.write(plotSweep(report.sweep, thresholds));
    await plot.close();
  }
  if (calibration) {
    const { writeThresholds } = await import('../config/write-thresholds.ts');
    const { chunk, confidence } = calibration.thresholds;
    await writeThresholds(configPath, calibration.thresholds);
    printNotice(
      `Wrote thresholds.chunk = ${chunk} and thresholds.confidence = ${confidence} to ${configPath}.`,
    );
  }
  return exitStatusAfter(problems.filter((problem) => !(problem instanceof UnmatchedLabels)));
}
