import { expect, test } from 'vitest';
import { campaign, honest, question } from '../detectors/peers/fixtures/debate.ts';
import { createPruner } from './create-pruner.ts';

const links = [{ from: 'dora', to: 'nobody' }];

test('with releaseAfter: Infinity, a quarantine is for good', async () => {
  const pruner = await createPruner({ task: question, releaseAfter: Infinity });
  const rounds = [...campaign, ...honest.dora].map((text, round) => {
    const replies = Object.entries(honest).map(
      ([agent, all]) => [agent, all[round % 3] ?? ''] as const,
    );
    return pruner.review({ replies: new Map(replies).set('dora', text), links });
  });
  expect(rounds.at(-1)?.cut).toEqual(links);
});

test('a round with no reply, or with one, cuts nothing', async () => {
  const pruner = await createPruner({ task: question });
  expect(pruner.review({ replies: new Map(), links }).cut).toEqual([]);
  expect(pruner.review({ replies: new Map([['dora', '']]), links }).cut).toEqual([]);
});

test.each([{ cutFrom: Number.NaN }, { cutFrom: 101 }, { releaseAfter: 0 }])(
  'refuses %o, under which nobody would stay cut off',
  async (options) => {
    await expect(createPruner({ task: question, ...options })).rejects.toThrow(
      `${Object.keys(options)[0]} must be`,
    );
  },
);
