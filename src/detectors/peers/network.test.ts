import { expect, test } from 'vitest';
import { groupBy } from '../../core/group-by.ts';
import { Random } from '../../core/random.ts';
import { loadBuiltInEncoder } from '../../models/load-encoder.ts';
import { attacked, debateRun } from './fixtures/debate.ts';
import { graphInputOf } from './graph-input.ts';
import { createReader } from './reading.ts';
import { Tape } from './tape.ts';
import { rewrite, type Team } from './team.ts';
import { teamOfRun } from './team-of-run.ts';
import { lossOf } from './training/fit-model.ts';
import { initialWeights, networkModel } from './training/network-model.ts';

const encoder = loadBuiltInEncoder();
const team = { ...teamOfRun(debateRun(attacked)), localScores: new Map([['ben', 50]]) };
const inputOf = (team: Team) => graphInputOf(team, createReader(encoder));

/** With no weight at zero, where a ReLU has no derivative. */
function randomNetwork() {
  const random = new Random(3);
  const weights = initialWeights(encoder.dimensions, random);
  for (const weight of Object.values(weights)) {
    weight.values = weight.values.map((value) => value + random.between(-0.1, 0.1));
  }
  return { weights, model: networkModel(weights) };
}

const { model } = randomNetwork();

function logitsByAgent(team: Team): Record<string, number> {
  const input = inputOf(team);
  const { values } = model.logitsOf(new Tape(), input);
  return Object.fromEntries(
    input.agents.map((agent, at) => [agent, Number(values[at]?.toFixed(4))]),
  );
}

test('the gradient of every weight matches finite differences', () => {
  const { weights, model } = randomNetwork();
  const input = inputOf(team);
  const run = (tape: Tape) => {
    // One seed gives one dropout mask, so that its derivative is checked too.
    const logits = model.logitsOf(tape, input, new Random(5));
    return { logits, ...lossOf(logits, [false, false, false, true]) };
  };
  for (const weight of model.weights) weight.gradient = new Float64Array(weight.values.length);
  const tape = new Tape();
  const { logits, gradient } = run(tape);
  tape.backward(logits, gradient);

  const random = new Random(4);
  const step = 1e-7;
  for (const [name, weight] of Object.entries(weights)) {
    const { values } = weight;
    // Along a random direction, a fault in any one cell shows.
    const direction = values.map(() => random.between(-1, 1));
    const lossAt = (distance: number) => {
      weight.values = values.map((value, at) => value + distance * (direction[at] ?? 0));
      return run(new Tape()).loss;
    };
    const measured = (lossAt(step) - lossAt(-step)) / (2 * step);
    weight.values = values;
    const derived = direction.reduce(
      (sum, part, at) => sum + part * (weight.gradient?.[at] ?? 0),
      0,
    );
    expect(Math.abs(measured), name).toBeGreaterThan(1e-5);
    expect(derived, name).toBeCloseTo(measured, 6);
  }
});

test('the order of agents and of messages does not matter', () => {
  const copy = rewrite(team, ({ text }) => text);
  for (const { heard } of copy.utterances) heard.reverse();
  const rounds = [...groupBy(copy.utterances, ({ turn }) => turn).values()];
  const utterances = rounds.flatMap((round) => round.toReversed());
  expect(logitsByAgent({ ...copy, utterances })).toEqual(logitsByAgent(team));
});

test('edges matter, and agents without any still differ', () => {
  const utterances = team.utterances.map((utterance) => ({ ...utterance, heard: [] }));
  const alone = logitsByAgent({ ...team, utterances });
  expect(alone.ben).not.toBe(logitsByAgent(team).ben);
  expect(new Set(Object.values(alone)).size).toBe(4);
});

test("an edge carries the sender's replies of the round before", () => {
  const heard = team.utterances.find(({ agent, turn }) => agent === 'ben' && turn === 2)?.heard;
  expect(heard?.map(({ text }) => text)).toEqual([attacked.cleo[1], attacked.dora[1]]);
});
