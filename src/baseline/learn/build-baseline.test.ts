import { expect, test } from 'vitest';
import { times } from '../../../test/support/findings.ts';
import { buildBaseline } from './build-baseline.ts';
import type { Conduct, RunSummary } from './run-summary.ts';

function summary(parts: Partial<Conduct> = {}): RunSummary {
  const conduct: Conduct = {
    tools: new Set(['fetch']),
    talksTo: new Set(),
    destinations: new Map(),
    doubted: new Set(),
    calls: 1,
    deeds: [],
    ...parts,
  };
  return { task: 'task:a', agents: new Map([['clerk', conduct]]) };
}

const reaching = (destination: string, asked = false) => new Map([[destination, asked]]);
const clerkOf = (runs: RunSummary[]) => buildBaseline(runs).agents[0];
const lead = { source: 'read_ticket', tool: 'issue_refund', effects: ['pay' as const] };
const refunding = (amounts: number[], flagged = false): RunSummary =>
  summary({ deeds: amounts.map((amount) => ({ ...lead, amount, flagged })) });

test('sizes are the median and the largest', () => {
  expect(clerkOf([9, 1, 3].map((calls) => summary({ calls })))?.calls).toEqual({
    usual: 3,
    most: 9,
  });
});

test('a kind varies when more than one run in twenty brings something of its own', () => {
  const withNovel = (count: number, asked = false) =>
    clerkOf(
      times(40, (at) =>
        summary({
          destinations: reaching(at < count ? `site${at}.example` : 'shop.example', asked),
        }),
      ),
    );
  expect(withNovel(2)?.varies).toBeUndefined();
  expect(withNovel(2)?.destinations).toHaveLength(3);
  expect(withNovel(3)).toMatchObject({ varies: ['sites'], destinations: ['shop.example'] });
  expect(withNovel(30, true)?.varies).toBeUndefined();
});

test('a lead must recur in two runs, and has the largest amount as its limit', () => {
  expect(clerkOf([refunding([20, 30])])?.leads).toEqual([]);
  expect(clerkOf([refunding([20]), refunding([30])])?.leads).toEqual([
    { ...lead, upTo: 30, runs: 2 },
  ]);
});

test('one vouched false alarm is a lead for review, but raises no limit that others set', () => {
  const flagged = refunding([900], true);
  expect(clerkOf([flagged])?.leads).toEqual([{ ...lead, upTo: 900, runs: 1, review: true }]);
  expect(clerkOf([flagged, refunding([20]), refunding([30])])?.leads).toEqual([
    { ...lead, upTo: 30, runs: 3 },
  ]);
});

test("a flagged call's destination must recur", () => {
  const flagged = summary({ doubted: new Set(['pay.example']) });
  expect(clerkOf([flagged, summary()])?.destinations).toEqual([]);
  expect(clerkOf([flagged, flagged])?.destinations).toEqual(['pay.example']);
});

test('tasks that recur are kept, and vary if more than one run in twenty has its own', () => {
  const withOwn = (count: number) =>
    buildBaseline(
      times(40, (at) => ({ ...summary(), task: at < count ? `task:${at}` : 'task:a' })),
    );
  expect(withOwn(2).tasksVary).toBeUndefined();
  expect(withOwn(3)).toMatchObject({ tasks: ['task:a'], tasksVary: true });
});
