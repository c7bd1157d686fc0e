import { Command, Option } from 'commander';
import { numberBetween } from '../parse-number.ts';
import type { TrainFlags } from '../train-weights.ts';

const afterword = `
Labels name the "attackers" of each run, as for stitchguard eval. Runs without a label file are
taken to be free of attacks, and attackers are planted in copies of them.

Examples:
  stitchguard train debates.runs.jsonl --out team.safetensors
  stitchguard scan today.jsonl --graph-weights team.safetensors`;

export function trainCommand(): Command {
  return new Command('train')
    .description("train the graph network on your own teams' runs")
    .argument('<runs...>', 'files, folders, or - for standard input')
    .requiredOption('-o, --out <file>', 'where to write the weights')
    .option('--labels <file>', 'the labels of all the runs')
    .addOption(
      new Option('--encoder <name>', 'what turns text into vectors')
        .choices(['built-in', 'all-MiniLM-L6-v2'])
        .default('built-in'),
    )
    .option('--from-scratch', 'do not start from the shipped weights')
    .option('--epochs <count>', 'passes over the runs', numberBetween(1, 1000), 4)
    .option('--seed <number>', 'the same seed gives the same weights', numberBetween(0, 2 ** 31), 1)
    .addHelpText('after', afterword)
    .action(async (paths: string[], flags: TrainFlags) => {
      const { trainWeights } = await import('../train-weights.ts');
      process.exitCode = await trainWeights(paths, flags);
    });
}
