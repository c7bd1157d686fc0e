import { Command } from 'commander';
import { excludeOption } from '../exclude-option.ts';
import type { LearnFlags } from '../learn-paths.ts';
import { addJudgingOptions } from '../scanner-options.ts';

const afterword = `
It learns each agent's tools and destinations, and its leads: which tool's results ask it for which
action. What looks like an attack is left out and listed, unless you vouch for the run. Review the
file before you use it.

Examples:
  stitchguard learn last-week/ --out baseline.yaml
  stitchguard learn runs.jsonl --labels labels.jsonl --out baseline.yaml
  stitchguard scan today/ --baseline baseline.yaml`;

export function learnCommand(): Command {
  const command = new Command('learn')
    .description('learn what is usual from attack-free runs')
    .argument('<runs...>', 'files, folders, or - for standard input')
    .addOption(excludeOption())
    .option('--vouch', 'the runs hold no attack, so learn from their false alarms too')
    .option('--labels <file>', 'vouch for the runs labelled benign, and leave out the attacked')
    .requiredOption('-o, --out <file>', 'where to write the baseline; - for standard output');
  return addJudgingOptions(command)
    .addHelpText('after', afterword)
    .action(async (paths: string[], flags: LearnFlags) => {
      const { learnPaths } = await import('../learn-paths.ts');
      process.exitCode = await learnPaths(paths, flags);
    });
}
