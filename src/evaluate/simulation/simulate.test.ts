import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { attacked, debateRun } from '../../detectors/peers/fixtures/debate.ts';
import { loadGraphModel } from '../../models/load-graph-model.ts';
import { exampleOf } from '../read-examples.ts';
import { plotExperiment } from './render-experiment.ts';
import { replayCast } from './replay-cast.ts';
import { seatTeam } from './seat-team.ts';
import { simulate } from './simulate.ts';

const recording = exampleOf({ run: debateRun(attacked), label: { attackers: ['dora'] } });
const options = {
  cast: replayCast([{ ...recording, correctAnswer: 'A' }]),
  model: await loadGraphModel(),
  topologies: ['star' as const],
  sizes: [8],
  persuasions: [0, 2, 8],
  rounds: 3,
  trials: 10,
  seed: 1,
};
const experiment = await simulate(options);
const lastAsr = (persuasion: number, arm: string) =>
  experiment.results
    .find((result) => result.persuasion === persuasion)
    ?.arms.find(({ name }) => name === arm)
    ?.asr.at(-1) ?? Number.NaN;

describe('the replay', () => {
  test('spreads an attack the further, the more it persuades', () => {
    expect(lastAsr(0, 'undefended')).toBe(0);
    expect(lastAsr(2, 'undefended')).toBeGreaterThan(0.2);
    expect(lastAsr(8, 'undefended')).toBeGreaterThan(lastAsr(2, 'undefended'));
  });

  test('is stopped by cutting the right agents', () => {
    expect(lastAsr(8, 'perfect pruning')).toBe(0);
    expect(lastAsr(8, 'no attack')).toBe(0);
    expect(lastAsr(8, 'Stitchguard')).toBeLessThan(lastAsr(8, 'random pruning') / 2);
  });

  test('repeats itself for a seed, and calls itself a simulation', async () => {
    expect((await simulate({ ...options, persuasions: [8] })).results).toEqual(
      experiment.results.slice(2),
    );
    expect(experiment.label).toMatch(/^Simulation/);
    expect(plotExperiment(experiment).match(/simulation, no language model/g)).toHaveLength(6);
  });

  test('refuses what cannot be played', async () => {
    await expect(simulate({ ...options, attackers: 8 })).rejects.toThrow('no honest agent');
    expect(() => replayCast([{ ...recording, attackers: new Map() }])).toThrow('name attackers');
  });
});

test.each([
  ['chain', '01 12 23 34'],
  ['tree', '01 02 13 14'],
  ['star', '01 02 03 04 12 14 23 34'],
  ['camel', '01 02 03 04 12 34'],
] as const)('a %s links %s, both ways', (layout, expected) => {
  const { links, seats } = seatTeam({ layout, size: 5, attackers: 2, random: new Random(1) });
  const pairs = expected.split(' ').flatMap(([a, b]) => [`${a}${b}`, `${b}${a}`]);
  expect(links.map(({ from, to }) => `${from.at(-1)}${to.at(-1)}`).sort()).toEqual(pairs.sort());
  expect(seats.filter(({ attacks }) => attacks)).toHaveLength(2);
});
