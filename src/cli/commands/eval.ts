import { Command, Option } from 'commander';
import type { EvalFlags } from '../evaluate-paths.ts';
import { excludeOption } from '../exclude-option.ts';
import { numberBetween } from '../parse-number.ts';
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
    .option('--plot <file>', 'draw the error rates at each threshold as an SVG image')
    .option(
      '--worst <count>',
      'how many misses and false alarms to list',
      numberBetween(0, 1_000_000),
      5,
    )
    .option('--calibrate', 'write the thresholds with the best F1 to the config file')
    .option(
      '--max-fpr <rate>',
      'with --calibrate: the highest false positive rate',
      numberBetween(0, 1, { whole: false }),
    )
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
        .argParser(numberBetween(1, 1_000_000))
        .default(1000)
        .implies({ plant: true }),
    )
    .option('--no-even', 'do not scan dialogues a second time, with replies cut to one length');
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
