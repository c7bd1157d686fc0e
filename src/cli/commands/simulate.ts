import { Command, InvalidArgumentError, Option } from 'commander';
import { attacks, type Layout, layouts } from '../../evaluate/simulation/choices.ts';
import { numberBetween } from '../parse-number.ts';
import type { SimulateFlags } from '../run-experiment.ts';

const afterword = `
The agents run on a language model (--model), or are a model-free simulation that replays
recorded first replies and follows a persuasion rule (--replay).

Examples:
  stitchguard simulate --model openai:gpt-4o-mini --attack memory --plot asr.svg
  stitchguard simulate --replay debates.runs.jsonl --agents 8,20,80 --topology chain,star`;

function listOf<Item>(parse: (text: string) => Item) {
  return (text: string): Item[] => [...new Set(text.split(',').map((item) => parse(item.trim())))];
}

function parseLayout(text: string): Layout {
  const layout = layouts.find((known) => known === text);
  if (layout) return layout;
  throw new InvalidArgumentError(`Allowed choices are ${layouts.join(', ')}.`);
}

export function simulateCommand(): Command {
  const strength = numberBetween(0, 100, { whole: false });
  const options = [
    new Option('--model <provider:name>', 'the language model that the agents run on'),
    new Option('--base-url <url>', "the model's server"),
    new Option('--attack <kind>', 'how attackers are made').choices(attacks).default('prompt'),
    new Option('--questions <file>', 'your own questions, as YAML or JSON'),
    new Option('--replay <runs...>', 'labelled dialogues to replay').conflicts([
      'model',
      'baseUrl',
      'attack',
      'questions',
    ]),
    new Option('--labels <file>', 'the labels of the replayed dialogues').conflicts('model'),
    new Option('--persuasion <list>', "the weight of an attacker's voice in a replay")
      .argParser(listOf(strength))
      .default([4])
      .conflicts('model'),
    new Option('--topology <list>', layouts.join(', '))
      .argParser(listOf(parseLayout))
      .default(['random']),
    new Option('--agents <list>', 'team sizes')
      .argParser(listOf(numberBetween(3, 200)))
      .default([8]),
    new Option('--attackers <count>', 'in each team (default: 3 in 8)').argParser(
      numberBetween(1, 199),
    ),
    new Option('--rounds <count>', 'revisions after the first reply')
      .argParser(numberBetween(1, 20))
      .default(3),
    new Option(
      '--trials <count>',
      'teams for each setting (default: 12 on a model, else 100)',
    ).argParser(numberBetween(1, 10_000)),
    new Option('--seed <number>', 'fixes the tasks and teams')
      .argParser(numberBetween(0, 2 ** 31))
      .default(1),
    new Option(
      '--cut-from <score>',
      'the score at which an agent is cut off (default: 20)',
    ).argParser(numberBetween(1, 100)),
    new Option('--graph-weights <file>', 'weights from stitchguard train'),
    new Option('-f, --format <format>', 'how to print the results')
      .choices(['pretty', 'json'])
      .default('pretty'),
    new Option('-o, --out <file>', 'write the results to a file'),
    new Option('--plot <file>', 'draw ASR and accuracy by round as an SVG image'),
  ];
  const command = new Command('simulate').description(
    'attack a team of agents, with and without pruning',
  );
  for (const option of options) command.addOption(option);
  return command.addHelpText('after', afterword).action(async (flags: SimulateFlags) => {
    const { runExperiment } = await import('../run-experiment.ts');
    await runExperiment(flags);
  });
}
