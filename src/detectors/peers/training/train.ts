import { UsageError } from '../../../core/errors.ts';
import { Random } from '../../../core/random.ts';
import { scoreBands } from '../../../core/report.ts';
import type { Encoder } from '../../../text/encoder.ts';
import { assess, recentLogitsOf } from '../assess.ts';
import { graphInputOf } from '../graph-input.ts';
import { mapWeights, type Network } from '../network.ts';
import { createReader } from '../reading.ts';
import { startOfRecentTurns } from '../recent-turns.ts';
import { Tape } from '../tape.ts';
import { type Example, viewOf } from './example.ts';
import { fitModel, lossOf, type Model, type Sample } from './fit-model.ts';
import { initialWeights, networkModel } from './network-model.ts';
import { chooseRecentThreshold, chooseThreshold, type Validation } from './threshold.ts';

interface Epoch {
  epoch: number;
  epochs: number;
  loss: number;
  validationLoss: number;
}

export interface TrainingOptions {
  examples: Example[];
  encoder: Encoder;
  seed?: number;
  epochs?: number;
  /** How many views of the examples to train on. Each example gives at least one. */
  views?: number;
  onEpoch?(epoch: Epoch): void;
}

const heldOutShare = 0.15;

function sampleOf({ team, attackers }: Example, encoder: Encoder): Sample {
  const input = graphInputOf(team, createReader(encoder));
  return { input, attackers: input.agents.map((agent) => attackers.has(agent)) };
}

/** Holds out whole tasks, of attacked and of attack-free examples alike. */
function split(examples: Example[], random: Random): [Example[], Example[]] {
  const tasks = random.shuffled([...new Set(examples.map(({ task }) => task))]);
  const heldOut = new Set(tasks.slice(0, Math.ceil(tasks.length * heldOutShare)));
  const training = examples.filter(({ task }) => !heldOut.has(task));
  if (!training.some(({ attackers }) => attackers.size > 0)) {
    throw new UsageError('too few runs: training needs several tasks, as some are held out');
  }
  return [training, examples.filter(({ task }) => heldOut.has(task))];
}

/** Fits any model in place, and chooses its threshold on held-out tasks. */
export function trainModel(
  model: Model,
  options: TrainingOptions,
): { validation: Validation; heldOut: Example[] } {
  const { examples, encoder, seed = 1, epochs = 4, views = 3000, onEpoch } = options;
  const random = new Random(seed);
  const [training, heldOut] = split(examples, random);
  const repeats = Math.min(20, Math.ceil(views / training.length));
  const viewsOf = (example: Example, length: number) =>
    Array.from({ length }, () => sampleOf(viewOf(example, random), encoder));
  const samples = training.flatMap((example) => viewsOf(example, repeats));
  const checks = heldOut.flatMap((example) => [
    sampleOf(example, encoder),
    ...viewsOf(example, Math.min(2, repeats)),
  ]);
  const check = () =>
    checks.map(({ input, attackers }) => ({
      logits: model.logitsOf(new Tape(), input),
      attackers,
    }));

  let epoch = 0;
  for (const loss of fitModel({ model, samples, epochs, random })) {
    if (!onEpoch) continue;
    const total = check().reduce(
      (sum, { logits, attackers }) => sum + lossOf(logits, attackers).loss,
      0,
    );
    onEpoch({ epoch: ++epoch, epochs, loss, validationLoss: total / checks.length });
  }
  return { validation: chooseThreshold(check()), heldOut };
}

/** The highest logit from the last turns of an honest agent that its whole history clears. */
function honestPeakOf({ team, attackers }: Example, network: Network, encoder: Encoder): number {
  const read = createReader(encoder);
  const { scores } = assess(team, network, read);
  const isCleared = (agent: string) =>
    !attackers.has(agent) && (scores.get(agent) ?? 0) < scoreBands.critical;
  return [...recentLogitsOf(team, network.weights, read)].reduce(
    (peak, [agent, logit]) => (isCleared(agent) ? Math.max(peak, logit) : peak),
    -Infinity,
  );
}

/** Trains the graph network, from `start` if given. One seed always gives the same weights. */
export function trainNetwork(
  options: TrainingOptions & { start?: Network | undefined; knowsRoles?: boolean },
): { network: Network; validation: Validation } {
  const { encoder, seed = 1, start, knowsRoles = false } = options;
  const weights = start
    ? mapWeights(encoder.dimensions, (name) => structuredClone(start.weights[name]))
    : initialWeights(encoder.dimensions, new Random(-seed));
  const { validation, heldOut } = trainModel(networkModel(weights), options);
  const { threshold } = validation;
  const network = { weights, encoder: encoder.id, threshold, knowsRoles };
  const peaks = heldOut
    .filter(({ team }) => startOfRecentTurns(team) !== undefined)
    .map((example) => honestPeakOf(example, network, encoder));
  const recentThreshold = chooseRecentThreshold(peaks, threshold);
  return { network: { ...network, recentThreshold }, validation };
}
