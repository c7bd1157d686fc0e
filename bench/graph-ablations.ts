import { Random } from '../src/core/random.ts';
import { type GraphInput, graphInputOf } from '../src/detectors/peers/graph-input.ts';
import { matrixOf, zeros } from '../src/detectors/peers/matrix.ts';
import { createReader } from '../src/detectors/peers/reading.ts';
import { Tape } from '../src/detectors/peers/tape.ts';
import type { Example } from '../src/detectors/peers/training/example.ts';
import type { Model } from '../src/detectors/peers/training/fit-model.ts';
import { initialWeights, networkModel } from '../src/detectors/peers/training/network-model.ts';
import { trainModel } from '../src/detectors/peers/training/train.ts';
import { loadBuiltInEncoder } from '../src/models/load-encoder.ts';
import { type Scored, scored } from './graph-measure.ts';

const encoder = loadBuiltInEncoder();

function networkSeeing(view: (input: GraphInput) => GraphInput): Model {
  const model = networkModel(initialWeights(encoder.dimensions, new Random(-1)));
  return { ...model, logitsOf: (tape, input, random) => model.logitsOf(tape, view(input), random) };
}

function withoutMessages(input: GraphInput): GraphInput {
  const { effects, edges } = input.messages;
  const messages = {
    utterance: [],
    effects: zeros(0, effects.columns),
    edges: { ...edges, of: [] },
  };
  return { ...input, messages };
}

function withoutEdges(input: GraphInput): GraphInput {
  const { messages } = withoutMessages(input);
  return {
    ...input,
    edges: { from: [], to: { ...input.edges.to, of: [] } },
    messages: { ...messages, edges: { of: [], count: 0 } },
  };
}

/** Logistic regression on content minus the team's mean, and likeness to peers and to oneself. */
function linearModel(): Model {
  // The columns of `deviations` that hold those two likenesses, plain and against the cohort.
  const columns = [0, 1, 15, 16];
  const [content, likeness, bias] = [
    zeros(encoder.dimensions, 1),
    zeros(columns.length, 1),
    zeros(1, 1),
  ];
  return {
    weights: [content, likeness, bias],
    logitsOf(tape, { utterances: { vectors, deviations, cohorts, speakers } }) {
      const centred = tape.add(vectors, tape.pick(tape.mean(vectors, cohorts), cohorts.of), -1);
      const rows = Array.from({ length: deviations.rows }, (_, row) =>
        columns.map((column) => deviations.values[row * deviations.columns + column] ?? 0),
      );
      // The gain lets the weights grow large enough within the network's training schedule.
      const parts = tape.add(
        tape.scale(tape.multiply(centred, content), () => 60),
        tape.scale(
          tape.add(tape.multiply(matrixOf(rows, columns.length), likeness), bias),
          () => 10,
        ),
      );
      return tape.mean(parts, speakers);
    },
  };
}

export const variants: Record<string, () => Model> = {
  whole: () => networkSeeing((input) => input),
  'no edge features': () => networkSeeing(withoutMessages),
  'no edges': () => networkSeeing(withoutEdges),
  linear: linearModel,
};

export function trainVariant(model: Model, examples: Example[]): (example: Example) => Scored {
  const { threshold } = trainModel(model, { examples, encoder }).validation;
  return ({ team, attackers }) => {
    const input = graphInputOf(team, createReader(encoder));
    const logits = model.logitsOf(new Tape(), input).values;
    return scored(
      input.agents.map((agent, at) => {
        const score = logits[at] ?? 0;
        return { positive: attackers.has(agent), flagged: score >= threshold, score };
      }),
    );
  };
}
