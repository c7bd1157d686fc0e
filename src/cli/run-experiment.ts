import { resolve } from 'node:path';
import { UsageError } from '../core/errors.ts';
import type { Attack, Layout } from '../evaluate/simulation/choices.ts';
import type { Cast } from '../evaluate/simulation/episode.ts';
import { builtInQuestions, questionsSchema } from '../evaluate/simulation/questions.ts';
import { readRecordings } from '../evaluate/simulation/read-recordings.ts';
import {
  describeSetting,
  plotExperiment,
  prettyExperiment,
} from '../evaluate/simulation/render-experiment.ts';
import { replayCast } from '../evaluate/simulation/replay-cast.ts';
import { mostReplies, simulate } from '../evaluate/simulation/simulate.ts';
import { readYamlFile } from '../files/read-yaml-file.ts';
import { resolveModel } from '../llm/model/resolve-model.ts';
import { loadGraphModel } from '../models/load-graph-model.ts';
import { visibleJson } from '../report/visible.ts';
import { openRunOutput } from './open-run-output.ts';
import { printNotice } from './terminal.ts';

export interface SimulateFlags {
  model?: string;
  baseUrl?: string;
  attack: Attack;
  questions?: string;
  replay?: string[];
  labels?: string;
  persuasion: number[];
  topology: Layout[];
  agents: number[];
  attackers?: number;
  rounds: number;
  trials?: number;
  seed: number;
  graphWeights?: string;
  cutFrom?: number;
  format: 'pretty' | 'json';
  out?: string;
  plot?: string;
}

async function openCast(
  flags: SimulateFlags,
): Promise<{ cast: Cast; inputs: (string | undefined)[] }> {
  const { replay, labels, model, baseUrl, attack, questions: path } = flags;
  if (replay) {
    const { recordings, labelFiles } = await readRecordings(replay, { labels });
    return { cast: replayCast(recordings), inputs: labelFiles };
  }
  if (model === undefined) {
    throw new UsageError(
      'choose the agents: --model PROVIDER:NAME, or --replay RUNS for a simulation',
    );
  }
  if (path !== undefined && attack === 'tool') {
    throw new UsageError('--questions serves the prompt and memory attacks, not the tool attack');
  }
  const questions =
    path === undefined ? builtInQuestions : await readYamlFile({ path, schema: questionsSchema });
  const { modelCast } = await import('../evaluate/simulation/model-cast.ts');
  const cast = modelCast({ model: await resolveModel({ model, baseUrl }), attack, questions });
  return { cast, inputs: [path] };
}

/** Runs `stitchguard simulate`. */
export async function runExperiment(flags: SimulateFlags): Promise<void> {
  const { attackers, rounds, seed, graphWeights, replay: paths = [] } = flags;
  if (flags.plot !== undefined && resolve(flags.plot) === resolve(flags.out ?? '-')) {
    throw new UsageError('--plot needs a file of its own');
  }
  const { cast, inputs } = await openCast(flags);
  const options = {
    cast,
    model: await loadGraphModel({ weights: graphWeights }),
    topologies: flags.topology,
    sizes: flags.agents,
    cutFrom: flags.cutFrom,
    persuasions: flags.persuasion,
    trials: flags.trials ?? (cast.kind === 'model' ? 12 : 100),
    attackers,
    rounds,
    seed,
  };
  const replies = mostReplies(options);
  // Outputs open first, so that a wrong path is found before the model is paid for.
  const open = (path?: string) =>
    openRunOutput({ path, paths, otherInputs: [...inputs, graphWeights] });
  const output = await open(flags.out);
  const plot = flags.plot === undefined ? undefined : await open(flags.plot);
  if (cast.kind === 'model') printNotice(`This takes up to ${replies} model calls.`);
  const experiment = await simulate({
    ...options,
    onSetting: (setting) =>
      process.stderr.isTTY && printNotice(`Running ${describeSetting(setting)}`),
  });
  await output.write(
    flags.format === 'json'
      ? `${visibleJson(experiment, 2)}\n`
      : prettyExperiment(experiment, output.style),
  );
  await output.close();
  await plot?.write(plotExperiment(experiment));
  await plot?.close();
}
