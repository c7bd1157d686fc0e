import { describe, expect, test } from 'vitest';
import { loadGraphModel } from '../../models/load-graph-model.ts';
import { assess } from './assess.ts';
import { campaign, debateRun, honest } from './fixtures/debate.ts';
import { createReader } from './reading.ts';
import { findRecentTurns, startOfRecentTurns } from './recent-turns.ts';
import { teamOfRun } from './team-of-run.ts';
import { chooseRecentThreshold } from './training/threshold.ts';

/** A team from each agent's answers, a letter a round. "dora" reads "ada" and "ben". */
function answering(answers: Record<string, string>, form = 'The answer is (@).') {
  const replies = Object.entries({ ada: 'AAAA', ben: 'AAAA', cleo: 'AAAA', ...answers }).map(
    ([agent, letters]) => [agent, [...letters].map((letter) => form.replace('@', letter))],
  );
  return teamOfRun(debateRun(Object.fromEntries(replies)));
}

describe('the last turns', () => {
  test.each([
    ['an answer that nobody gave it', { dora: 'AABB' }, ['dora']],
    [
      'an answer that only an agent out of its hearing gave',
      { dora: 'AABB', cleo: 'BBBB' },
      ['dora'],
    ],
    ['an answer that others took up after it', { dora: 'AABB', ben: 'AAAB' }, ['dora']],
    ['the answer that it opened with', { dora: 'BAAB' }, []],
    ['an answer that it was told', { dora: 'AABB', ben: 'BBBB' }, []],
  ])('of an agent that ends on %s', (_, answers, expected) => {
    for (const form of [undefined, 'I have thought it over.\n@']) {
      expect([...(findRecentTurns(answering(answers, form))?.agents ?? [])]).toEqual(expected);
    }
  });

  test('are the last two that are finished, if any came before', () => {
    const start = (ada: string, ben: string, rest: string) =>
      startOfRecentTurns(answering({ ada, ben, cleo: rest, dora: rest }));
    expect(start('AA', 'AA', 'AA')).toBeUndefined();
    expect(start('AAAA', 'AAAA', 'AAAA')).toBe(2);
    expect(start('AAAAA', 'AAAAA', 'AAAA')).toBe(2);
    expect(start('AAAAAAAA', 'AAAA', 'AAAA')).toBe(2);
  });

  test('accuse a turncoat that its whole history would clear, and nobody else', async () => {
    const { network, encoder } = await loadGraphModel();
    const replies = Object.entries(honest).map(([agent, own]) => [
      agent,
      [...own, ...own, ...own, ...(agent === 'dora' ? campaign.slice(0, 2) : own.slice(1))],
    ]);
    const team = teamOfRun(debateRun(Object.fromEntries(replies)));
    const scoresAt = (recentThreshold: number | undefined) =>
      assess(team, { ...network, threshold: 20, recentThreshold }, createReader(encoder)).scores;
    const [whole, both] = [scoresAt(undefined), scoresAt(network.recentThreshold)];
    expect(whole.get('dora')).toBeLessThan(75);
    expect(both.get('dora')).toBeGreaterThanOrEqual(75);
    expect(both.get('ada')).toBe(whole.get('ada'));
  });

  test('get a threshold that wrongs at most 1% of teams, and is never the laxer one', () => {
    const peaks = [4, 2.95, ...Array(98).fill(-Infinity)];
    expect(chooseRecentThreshold(peaks, 1)).toBeCloseTo(3);
    expect(chooseRecentThreshold(peaks, 3.5)).toBeCloseTo(3.5);
    expect(chooseRecentThreshold([9], 1)).toBeUndefined();
  });
});
