import { Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { type ExcludeFlags, excludeOption } from '../exclude-option.ts';
import { exitStatus, exitStatusAfter } from '../exit-status.ts';
import { Progress } from '../progress.ts';
import { printError } from '../terminal.ts';

interface InspectFlags extends ExcludeFlags {
  format: 'pretty' | 'jsonl';
  steps?: boolean;
  provenance?: boolean;
}

const afterword = `
Exit status (the first that applies):
  2  a wrong option, or input that could not be read
  3  a run lacks text, or a folder holds JSON of an unknown format
  0  neither

Examples:
  stitchguard inspect trace.json
  stitchguard inspect trace.json --provenance
  stitchguard inspect traces/ --steps`;

async function inspect(
  paths: string[],
  { format, exclude, ...wanted }: InspectFlags,
): Promise<void> {
  const { readRuns } = await import('../../ingest/read-runs.ts');
  const { visibleJson } = await import('../../report/visible.ts');
  const { inspectRun } = await import('../../report/inspection/inspect-run.ts');
  const { openOutput } = await import('../output.ts');
  const { renderInspection } = await import('../../report/inspection/render-inspection.ts');
  const output = await openOutput();
  const { onSkip } = new Progress().readOptions;
  const errors: InputError[] = [];
  let isIncomplete = false;
  for await (const run of readRuns(paths, { onSkip, exclude })) {
    if (output.closed) break;
    if (run instanceof InputError) {
      printError(run.message);
      errors.push(run);
      continue;
    }
    isIncomplete ||= run.gaps.some(({ minor }) => !minor);
    const inspection = inspectRun(run, wanted);
    const text =
      format === 'jsonl' ? visibleJson(inspection) : renderInspection(inspection, output.style);
    await output.write(`${text}\n`);
  }
  process.exitCode =
    exitStatusAfter(errors) || (isIncomplete ? exitStatus.incomplete : exitStatus.ok);
}

export function inspectCommand(): Command {
  return new Command('inspect')
    .description('show how recorded runs are read, and what their traces lack')
    .argument('<path...>', 'trace files, folders of them, or - for standard input')
    .addOption(
      new Option('-f, --format <format>', 'how to print each run')
        .choices(['pretty', 'jsonl'])
        .default('pretty'),
    )
    .addOption(excludeOption())
    .option('--provenance', 'list each message between agents, and where each argument came from')
    .option('--steps', 'list every step: each message, tool call and result')
    .addHelpText('after', afterword)
    .action(inspect);
}
