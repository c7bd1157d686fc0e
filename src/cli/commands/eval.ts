import { Command, InvalidArgumentError, Option } from 'commander';
import type { EvalFlags } from '../evaluate-paths.ts';
import { excludeOption } from '../exclude-option.ts';
import { addScannerOptions } from '../scanner-options.ts';

const afterword = `
Labels are JSON Lines or CSV, with an id and a label for each run. Without --labels, those of
NAME.runs.jsonl are looked for beside it, in NAME.labels.jsonl or NAME.labels.csv.

With --plant, the runs are honest ones and need no labels. Attacks that use their own tools are
spliced into them and replayed under your policy.

Examples:
  stitchguard eval last-week/ --plant
  stitchguard eval week.runs.jsonl --plot sweep.svg
  stitchguard eval traces/ --labels labels.csv --calibrate --max-fpr 0.02
  stitchguard eval week.runs.jsonl --paper --model openai:gpt-4.1-mini`;

function parseRate(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.02.');
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

function parseAttacks(text: string): number {
  if (parseCount(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give at least 1.');
}

export function evalCommand(): Command {
  const command = new Command('eval')
    .description('measure detection on labelled runs, or on attacks planted in honest ones')
    .argument('<runs...>', 'files, folders, or - for standard input')
    .addOption(excludeOption())
    .option('--labels <file>', 'the labels of all the runs')
    .addOption(
      new Option('-f, --format <format>', 'how to print the results')
        .choices(['pretty', 'json'])
        .default('pretty'),
    )
    .option('-o, --out <file>', 'write the results to a file')
    .option('--plot <file>', 'draw the sweep of V and C as an SVG image')
    .option('--worst <count>', 'how many misses and false alarms to list', parseCount, 5)
    .option('--calibrate', 'write the thresholds with the best F1 to the config file')
    .option('--max-fpr <rate>', 'with --calibrate: the highest false positive rate', parseRate)
    .option(
      '--paper',
      "with --model: the MAStitch paper's tables of baselines, explanations and ablations",
    )
    .addOption(
      new Option(
        '--plant',
        'plant attacks in honest runs, and show what your policy would catch',
      ).conflicts(['paper', 'calibrate', 'maxFpr', 'plot', 'earlyStop']),
    )
    .addOption(
      new Option('--attacks <count>', 'the most attacks to plant')
        .argParser(parseAttacks)
        .default(1000)
        .implies({ plant: true }),
    )
    .option('--no-even', 'do not scan dialogues a second time, with reply lengths evened');
  return addScannerOptions(command)
    .addHelpText('after', afterword)
    .action(
      async (
        paths: string[],
        flags: EvalFlags & { paper?: boolean; plant?: boolean; attacks: number },
      ) => {
        if (flags.plant) {
          const { plantPaths } = await import('../plant-paths.ts');
          process.exitCode = await plantPaths(paths, flags);
          return;
        }
        if (flags.paper) {
          const { evaluatePaper } = await import('../evaluate-paper.ts');
          process.exitCode = await evaluatePaper(paths, flags);
          return;
        }
        const { evaluatePaths } = await import('../evaluate-paths.ts');
        process.exitCode = await evaluatePaths(paths, flags);
      },
    );
}
