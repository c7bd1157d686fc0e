import { InputError, UsageError } from '../core/errors.ts';
import { prettyPaper } from '../evaluate/paper/pretty-paper.ts';
import { runPaper } from '../evaluate/paper/run-paper.ts';
import {
  type LabelledRun,
  readLabelledRuns,
  UnmatchedLabels,
} from '../evaluate/read-labelled-runs.ts';
import { openAnalyst } from '../llm/open-analyst.ts';
import { visibleJson } from '../report/visible.ts';
import { createScanner } from '../scanner/create-scanner.ts';
import type { EvalFlags } from './evaluate-paths.ts';
import { exitStatusAfter } from './exit-status.ts';
import { openRunOutput } from './open-run-output.ts';
import { scannerInputs, scannerOptionsOf } from './scanner-options.ts';
import { printError, printNotice } from './terminal.ts';

async function readAll(paths: string[], { labels, exclude }: EvalFlags) {
  const runs: LabelledRun[] = [];
  const errors: InputError[] = [];
  for await (const item of readLabelledRuns(paths, { labels, exclude })) {
    if (item instanceof UnmatchedLabels) printNotice(`warning: ${item.message}`);
    else if (item instanceof InputError) {
      printError(item.message);
      errors.push(item);
    } else runs.push(item);
  }
  return { runs, errors };
}

/** Runs `stitchguard eval --paper`, and returns its exit status. */
export async function evaluatePaper(paths: string[], flags: EvalFlags): Promise<number> {
  const { model, ...options } = await scannerOptionsOf(flags);
  if (!model) throw new UsageError('--paper needs --model');
  if (flags.calibrate || flags.plot || flags.mode) {
    throw new UsageError(
      '--paper runs every mode, and cannot go with --mode, --calibrate or --plot',
    );
  }
  const { runs, errors } = await readAll(paths, flags);
  const { engine } = await createScanner(options);
  const notices: string[] = [];
  const onNotice = (message: string): void => {
    notices.push(`Warning: ${message}`);
    model.onNotice?.(message);
  };
  // An answer that one method had paid for would be free to the next.
  const analyst = await openAnalyst(
    { cache: false, ...model, onNotice },
    { settings: engine.settings, earlyStop: flags.earlyStop ?? true },
  );
  try {
    // Opened first, so that a wrong path is not found after the tokens are spent.
    const otherInputs = [
      ...scannerInputs(flags),
      ...new Set(runs.map(({ labelFile }) => labelFile)),
    ];
    const output = await openRunOutput({ path: flags.out, paths, otherInputs });
    const report = await runPaper({
      runs,
      // A weak model is measured all the same: the tables show how weak.
      analyst: { ...analyst, ready: async () => {} },
      engine,
      spec: options.spec,
      onMethod: (name) => printNotice(`measuring ${name}`),
    });
    report.notes.unshift(...notices);
    await output.write(
      flags.format === 'json' ? `${visibleJson(report, 2)}\n` : prettyPaper(report, output.style),
    );
    await output.close();
  } finally {
    await analyst.close();
  }
  return exitStatusAfter(errors);
}
