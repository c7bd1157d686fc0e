import { Command } from 'commander';
import { UsageError } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { exitStatus } from '../exit-status.ts';
import { printError, printNotice } from '../terminal.ts';

const afterword = `
Examples:
  stitchguard spec my-crew/ --out spec.yaml
  stitchguard spec good-runs/ --out spec.yaml
  stitchguard scan runs/ --spec spec.yaml`;

async function printSpec(paths: string[], flags: { out?: string }): Promise<void> {
  const { draftSpec } = await import('../../spec/load/draft-spec.ts');
  const { formatSpec } = await import('../../spec/format-spec.ts');
  const { openRunOutput } = await import('../open-run-output.ts');
  let unreadable = 0;
  const { spec, runs } = await draftSpec({
    paths,
    onError(error) {
      unreadable++;
      printError(error.message);
    },
  });
  if (unreadable > 0) process.exitCode = exitStatus.error;
  if (spec.agents.length === 0) {
    if (unreadable > 0) return;
    throw new UsageError(`no agent was found in ${paths.join(', ')}`);
  }
  const output = await openRunOutput({ path: flags.out, paths, otherInputs: [] });
  await output.write(formatSpec(spec));
  await output.close();
  if (runs > 0) {
    printNotice(
      `This spec allows all that happened in ${counted(runs, 'run')}, any attack included: review it.`,
    );
  }
}

export function specCommand(): Command {
  return new Command('spec')
    .description("draft a spec: a YAML file of the team's agents and what each may do")
    .argument('<path...>', 'CrewAI projects, MAStitch configurations, spec files or recorded runs')
    .option('-o, --out <file>', 'write the spec to a file')
    .addHelpText('after', afterword)
    .action(printSpec);
}
