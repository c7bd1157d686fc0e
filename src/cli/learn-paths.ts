import { formatBaseline } from '../baseline/file/format-baseline.ts';
import { learnBaseline } from '../baseline/learn/learn-baseline.ts';
import { type Baseline, fewestRuns } from '../core/baseline.ts';
import { InputError } from '../core/errors.ts';
import { counted, shortened } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { isAttackFree } from '../evaluate/label.ts';
import { readWithLabels } from '../evaluate/read-labelled-runs.ts';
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
  const errors: InputError[] = [];
  const labelled = new WeakSet<Run>();
  const labelFiles = new Set<string>();
  let leftOut = 0;
  let wouldVouchHelp = false;
  function tell(what: string, run: Pick<Run, 'id' | 'source'>, reason: string): void {
    const { id, source } = run;
    const place = source ? ` (${[source.file, source.line].filter(Boolean).join(':')})` : '';
    progress.clear();
    printNotice(`${what} ${shortened(id, 120)}${place}: ${shortened(reason, 300)}`);
  }
  async function* readable(): AsyncGenerator<Run> {
    const reading = { ...progress.readOptions, exclude: flags.exclude, labels: flags.labels };
    for await (const item of readWithLabels(paths, reading)) {
      if (item instanceof InputError) {
        const isOutput = flags.out !== '-' && isSameFile(flags.out, item.file);
        if (isOutput && !paths.includes(item.file)) continue;
        errors.push(item);
        progress.clear();
        printError(item.message);
        continue;
      }
      const { run, label, labelFile } = item;
      if (labelFile !== undefined) labelFiles.add(labelFile);
      if (label) labelled.add(run);
      if (label && !isAttackFree(label.label)) {
        leftOut++;
        tell('left out run', run, `it is labelled ${label.label}`);
      } else yield run;
      progress.countRun();
    }
    progress.clear();
  }
  const baseline = await learnBaseline(readable(), {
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
