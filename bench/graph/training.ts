// What `stitchguard train` gains on each set of G-Safeguard's experiment, and what the edges add.
import { Random } from '../../src/core/random.ts';
import { type GraphInput, graphInputOf } from '../../src/detectors/peers/graph-input.ts';
import { zeros } from '../../src/detectors/peers/matrix.ts';
import { createReader } from '../../src/detectors/peers/reading.ts';
import { Tape } from '../../src/detectors/peers/tape.ts';
import type { Model } from '../../src/detectors/peers/training/fit-model.ts';
import { initialWeights, networkModel } from '../../src/detectors/peers/training/network-model.ts';
import { trainModel } from '../../src/detectors/peers/training/train.ts';
import { trainOnRuns } from '../../src/detectors/peers/training/train-on-runs.ts';
import { exampleOf } from '../../src/evaluate/read-examples.ts';
import { readTrainingRuns } from '../../src/evaluate/read-training-runs.ts';
import { loadGraphModel } from '../../src/models/load-graph-model.ts';
import { composeCorpus } from '../../training/graph/corpus.ts';
import { dataFolder, readSet, runsPath } from '../support/data.ts';
import { saveResult } from '../support/results.ts';
import { type BothWays, bothWays, protocolSets, scanWith, summarise } from './score.ts';

const { encoder, network: shipped } = await loadGraphModel();

async function trainedOnEach() {
  const scored: BothWays[] = [];
  for (const set of protocolSets) {
    const { examples } = await readTrainingRuns([runsPath(`${set}-train`)], {
      onError(error) {
        throw error;
      },
    });
    const model = { encoder, ...trainOnRuns({ examples, encoder, start: shipped }) };
    scored.push(...(await bothWays(await readSet(`${set}-test`), scanWith(model))));
  }
  return summarise(scored);
}

function withoutEdges(input: GraphInput): GraphInput {
  const effects = zeros(0, input.messages.effects.columns);
  return {
    ...input,
    edges: { from: [], to: { ...input.edges.to, of: [] } },
    messages: { utterance: [], effects, edges: { of: [], count: 0 } },
  };
}

/** Trains a new network on the shipped weights' data, of which it sees what `view` leaves. */
async function trainedSeeing(view: (input: GraphInput) => GraphInput) {
  const whole = networkModel(initialWeights(encoder.dimensions, new Random(-1)));
  const model: Model = {
    ...whole,
    logitsOf: (tape, input, random) => whole.logitsOf(tape, view(input), random),
  };
  const examples = await composeCorpus({ folder: `${dataFolder}/train`, seed: 1 });
  const { threshold } = trainModel(model, { examples, encoder }).validation;
  const dialogues = await Promise.all(protocolSets.map((set) => readSet(`${set}-test`)));
  const scored = await bothWays(dialogues.flat(), (dialogue) => {
    const { team, attackers } = exampleOf(dialogue);
    const input = graphInputOf(team, createReader(encoder));
    const logits = model.logitsOf(new Tape(), input).values;
    const agents = input.agents.map((agent, at) => {
      const score = logits[at] ?? 0;
      return { positive: attackers.has(agent), flagged: score >= threshold, score };
    });
    return { agents, alerts: agents.some(({ flagged }) => flagged) };
  });
  return summarise(scored);
}

const figures = {
  trainedOnEach: await trainedOnEach(),
  withEdges: await trainedSeeing((input) => input),
  withoutEdges: await trainedSeeing(withoutEdges),
};
export type GraphTraining = typeof figures;
saveResult('graph-training', figures);
