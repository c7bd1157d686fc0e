import { formatBaseline } from '../baseline/file/format-baseline.ts';
import { learnBaseline } from '../baseline/learn/learn-baseline.ts';
import { type Baseline, fewestRuns } from '../core/baseline.ts';
import { counted, shortened } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { loadSpec } from '../spec/load/load-spec.ts';
import type { ExcludeFlags } from './exclude-option.ts';
import { exitStatusAfter } from './exit-status.ts';
import { readHonestRuns } from './honest-runs.ts';
import { openRunOutput } from './open-run-output.ts';
import { Progress } from './progress.ts';
import { configOf, type ScannerFlags, scannerInputs } from './scanner-options.ts';
import { printNotice } from './terminal.ts';

export interface LearnFlags
  extends ExcludeFlags,
    Pick<ScannerFlags, 'spec' | 'config' | 'graphWeights'> {
  out: string;
  vouch?: boolean;
  labels?: string;
}

function printOutcome({ runs, agents }: Baseline, leftOut: number): void {
  const leads = agents.flatMap(({ name, leads = [] }) => leads.map((lead) => ({ name, ...lead })));
  const learned = `${counted(agents.length, 'agent')} and ${counted(leads.length, 'lead')}`;
  printNotice(`Learned ${learned} from ${counted(runs, 'run')}; ${leftOut} left out.`);
  const doubted = leads.filter(({ review }) => review);
  if (doubted.length > 0) {
    printNotice(
      'These looked like attacks, and will be trusted on your word. Delete any that is one:',
    );
  }
  for (const { name, source, tool, runs: count } of doubted) {
    const action = tool === undefined ? 'answer as it asks' : `call ${tool}`;
    const lead = shortened(`${source} leads "${name}" to ${action}`, 200);
    printNotice(`  ${lead} (${counted(count, 'run')})`);
  }
  if (runs < fewestRuns) {
    printNotice(`With fewer than ${fewestRuns} runs, no activity will be reported as unusual.`);
  }
}

/** Writes the baseline of the runs in `paths`, and returns the exit status. */
export async function learnPaths(paths: string[], flags: LearnFlags): Promise<number> {
  const progress = new Progress();
  let leftOut = 0;
  let wouldVouchHelp = false;
  function tell(what: string, run: Pick<Run, 'id' | 'source'>, reason: string): void {
    const { id, source } = run;
    const place = source ? ` (${[source.file, source.line].filter(Boolean).join(':')})` : '';
    progress.clear();
    printNotice(`${what} ${shortened(id, 120)}${place}: ${shortened(reason, 300)}`);
  }
  const { runs, errors, labelled, labelFiles } = readHonestRuns(
    paths,
    flags,
    progress,
    (run, label) => {
      leftOut++;
      tell('left out run', run, `it is labelled ${label}`);
    },
  );
  const baseline = await learnBaseline(runs, {
    spec: flags.spec === undefined ? undefined : await loadSpec(flags.spec),
    settings: await configOf(flags),
    graphWeights: flags.graphWeights,
    vouch: flags.vouch || ((run) => labelled.has(run)),
    onLeftOut: (run) => {
      leftOut++;
      wouldVouchHelp = true;
      tell('left out run', run, run.reason);
    },
    onDoubt: (run) => {
      wouldVouchHelp ||= !run.vouched;
      tell(
        run.vouched ? 'took your word for run' : 'left out the flagged steps of run',
        run,
        run.reason,
      );
    },
  });
  // Opened last, so that a failure leaves an earlier baseline as it was.
  const otherInputs = [...scannerInputs(flags), ...labelFiles];
  const output = await openRunOutput({ path: flags.out, paths, otherInputs });
  await output.write(formatBaseline(baseline));
  await output.close();
  printOutcome(baseline, leftOut);
  if (wouldVouchHelp && !flags.vouch) {
    printNotice(
      'If what was left out is honest work, say so with --vouch, or label those runs benign.',
    );
  }
  return exitStatusAfter(errors);
}
