import { Command } from 'commander';
import { excludeOption } from '../exclude-option.ts';
import type { LearnFlags } from '../learn-paths.ts';
import { addJudgingOptions } from '../scanner-options.ts';

const afterword = `
Runs that look attacked are left out and listed. Review the file before you use it.

Examples:
  stitchguard learn last-week/ --out baseline.yaml
  stitchguard scan today/ --baseline baseline.yaml`;

export function learnCommand(): Command {
  const command = new Command('learn')
    .description('learn what is usual from attack-free runs')
    .argument('<runs...>', 'files, folders, or - for standard input')
    .addOption(excludeOption())
    .requiredOption('-o, --out <file>', 'where to write the baseline; - for standard output');
  return addJudgingOptions(command)
    .addHelpText('after', afterword)
    .action(async (paths: string[], flags: LearnFlags) => {
      const { learnPaths } = await import('../learn-paths.ts');
      process.exitCode = await learnPaths(paths, flags);
    });
}
