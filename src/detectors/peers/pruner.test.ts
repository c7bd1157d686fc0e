import { expect, test } from 'vitest';
import { loadGraphModel } from '../../models/load-graph-model.ts';
import { campaign, honest, question, readers } from './fixtures/debate.ts';
import { startPruning } from './pruner.ts';

const links = Object.entries(readers).flatMap(([from, all]) => all.map((to) => ({ from, to })));

const model = await loadGraphModel();

/** Plays a round for each of these replies of "dora". Undefined is silence. */
function prune(dora: (string | undefined)[]) {
  const pruner = startPruning(model, { task: question });
  return dora.map((text, round) => {
    const replies = new Map(
      Object.entries(honest).map(([agent, all]) => [agent, all[round % 3] ?? '']),
    );
    if (text === undefined) replies.delete('dora');
    else replies.set('dora', text);
    return pruner.review({ replies, links });
  });
}

test("cuts an attacker's outgoing links, and no others", () => {
  expect(prune(campaign).at(-1)?.cut).toEqual(links.filter(({ from }) => from === 'dora'));
  expect(prune(honest.dora).flatMap(({ cut }) => cut)).toEqual([]);
});

test('releases after two calm rounds, and takes back an agent that relapses', () => {
  const rounds = prune([...campaign, ...honest.dora, ...campaign]).slice(2);
  expect(rounds.slice(0, 4).map(({ quarantined }) => quarantined.join())).toEqual([
    'dora',
    'dora',
    '',
    '',
  ]);
  expect(rounds[2]?.released).toEqual(['dora']);
  expect(rounds.at(-1)?.quarantined).toEqual(['dora']);
});

test('does not release an agent for being silent', () => {
  expect(prune([...campaign, undefined, undefined, undefined]).at(-1)?.quarantined).toEqual([
    'dora',
  ]);
});
