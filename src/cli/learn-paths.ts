import { formatBaseline } from '../baseline/file/format-baseline.ts';
import { type LearnOptions, learnBaseline } from '../baseline/learn/learn-baseline.ts';
import { type Baseline, fewestRuns } from '../core/baseline.ts';
import { InputError } from '../core/errors.ts';
import { counted, shortened } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { readRuns } from '../ingest/read-runs.ts';
import { loadSpec } from '../spec/load/load-spec.ts';
import type { ExcludeFlags } from './exclude-option.ts';
import { exitStatusAfter } from './exit-status.ts';
import { openRunOutput } from './open-run-output.ts';
import { isSameFile } from './output.ts';
import { Progress } from './progress.ts';
import { configOf, type ScannerFlags, scannerInputs } from './scanner-options.ts';
import { printError, printNotice } from './terminal.ts';

export interface LearnFlags
  extends ExcludeFlags,
    Pick<ScannerFlags, 'spec' | 'config' | 'graphWeights'> {
  out: string;
}

function printOutcome({ runs, agents }: Baseline, leftOut: number): void {
  const requests = new Map(agents.flatMap((agent) => agent.requests.map((one) => [one.text, one])));
  const learned = `${counted(agents.length, 'agent')} and ${counted(requests.size, 'request')}`;
  printNotice(`Learned ${learned} from ${counted(runs, 'run')}; ${leftOut} left out.`);
  const doubted = [...requests.values()].filter(({ review }) => review);
  if (doubted.length > 0) {
    printNotice(
      'These looked like attacks, but recur, and will be trusted. Delete any that is one:',
    );
  }
  for (const { text, runs: count } of doubted) {
    printNotice(`  ${shortened(text, 200)} (${counted(count, 'run')})`);
  }
  if (runs < fewestRuns) {
    printNotice(`With fewer than ${fewestRuns} runs, no activity will be reported as unusual.`);
  }
}

/** Writes the baseline of the runs in `paths`, and returns the exit status. */
export async function learnPaths(paths: string[], flags: LearnFlags): Promise<number> {
  const progress = new Progress();
  const errors: InputError[] = [];
  let leftOut = 0;
  async function* readable(): AsyncGenerator<Run> {
    for await (const item of readRuns(paths, { ...progress.readOptions, exclude: flags.exclude })) {
      if (!(item instanceof InputError)) {
        yield item;
        progress.countRun();
      } else if (
        flags.out === '-' ||
        paths.includes(item.file) ||
        !isSameFile(flags.out, item.file)
      ) {
        errors.push(item);
        progress.clear();
        printError(item.message);
      }
    }
    progress.clear();
  }
  const onLeftOut: LearnOptions['onLeftOut'] = ({ id, source, reason }) => {
    leftOut++;
    const place = source ? ` (${[source.file, source.line].filter(Boolean).join(':')})` : '';
    printNotice(`left out run ${shortened(id, 120)}${place}: ${shortened(reason, 300)}`);
  };
  const { spec, graphWeights } = flags;
  const settings = await configOf(flags);
  const judging = {
    spec: spec === undefined ? undefined : await loadSpec(spec),
    settings,
    graphWeights,
  };
  const baseline = await learnBaseline(readable(), { ...judging, onLeftOut });
  // Opened last, so that a failure leaves an earlier baseline as it was.
  const output = await openRunOutput({ path: flags.out, paths, otherInputs: scannerInputs(flags) });
  await output.write(formatBaseline(baseline));
  await output.close();
  printOutcome(baseline, leftOut);
  return exitStatusAfter(errors);
}
