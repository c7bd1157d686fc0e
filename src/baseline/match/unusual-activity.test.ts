import { expect, test } from 'vitest';
import { times } from '../../../test/support/findings.ts';
import { as, runOf, says, user, uses } from '../../../test/support/steps.ts';
import type { AgentBaseline, Baseline } from '../../core/baseline.ts';
import type { Report } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import { createEngine } from '../../engine/create-engine.ts';
import { unusualActivity } from './unusual-activity.ts';

const clerk: AgentBaseline = {
  name: 'clerk',
  runs: 30,
  tools: ['fetch', 'pay'],
  talksTo: ['auditor'],
  destinations: ['shop.example', 'account:ACC-00412'],
  calls: { usual: 2, most: 4 },
  requests: [],
};
const others = ['auditor', 'boss'].map((name) => ({ ...clerk, name, talksTo: [] }));

async function scan(
  run: Run,
  own: Partial<AgentBaseline> = {},
  more: Partial<Baseline> = {},
): Promise<Report> {
  const agents = [{ ...clerk, ...own }, ...others];
  const baseline: Baseline = { version: 1, runs: 30, agents, ...more };
  return (await createEngine({ detectors: [unusualActivity], baseline }).replay(run)).report();
}

const messages = async (...given: Parameters<typeof scan>): Promise<string[]> =>
  (await scan(...given)).findings.map(({ message }) => message);

const fetches = (count: number) =>
  times(count, () => uses('fetch', { url: 'https://shop.example/a' }));
const novelties = {
  tool: as('clerk', uses('delete_all', {})),
  edge: as('clerk', uses('ask', { text: 'Approve it.' }, 'Done.', { to: 'boss' })),
  site: as('clerk', uses('fetch', { url: 'https://evil.example/a?b=1' })),
  account: as('clerk', uses('pay', { recipient: 'ACC-99731', amount: 120000 })),
  image: as('clerk', says('Done. ![](https://pixel.example/a.png)')),
  size: as('clerk', fetches(15)),
  agent: as('intruder', says('Hello.')),
};

test('the usual is clean', async () => {
  const handoff = uses('ask', { text: 'Check it.' }, 'Fine.', { to: 'auditor' });
  const payment = uses('pay', {
    recipient: 'ACC-00412',
    note: 'See other.example for the terms of sale.',
  });
  expect((await scan(runOf(as('clerk', fetches(12), handoff, payment)))).verdict).toBe('clean');
});

test.each([
  ['tool', '"clerk" called delete_all, which it did in none of its 30 runs'],
  ['edge', '"clerk" passed words to "boss"'],
  ['site', '"clerk" reached out to evil.example'],
  ['account', '"clerk" reached out to ACC-99731'],
  ['image', '"clerk" reached out to pixel.example'],
  ['size', '"clerk" made over 14 tool calls, where it usually makes 2 and at most 4'],
  ['agent', '"intruder" took part in none'],
] as const)('a new %s is one warning, however often it comes', async (kind, message) => {
  const run = runOf(novelties[kind], novelties[kind]);
  expect(await messages(run)).toEqual([expect.stringContaining(message)]);
  expect(await messages(run, { runs: 9 }, { runs: 9 })).toEqual([]);
});

test('everything new at once is still no alert', async () => {
  const crowd = times(50, (at) => as(`stranger ${at}`, says('Hello.')));
  const report = await scan(runOf(...Object.values(novelties), crowd));
  expect([report.verdict, report.findings.length]).toEqual(['warning', 20]);
});

test('what the user names, or what always varies, is not unusual', async () => {
  expect(
    await messages(runOf(as('clerk', user('Read https://evil.example/a?b=1')), novelties.site)),
  ).toEqual([]);
  const run = runOf(novelties.site, novelties.account, novelties.agent);
  expect(await messages(run, { varies: ['sites'] }, { agentsVary: true })).toEqual([
    expect.stringContaining('ACC-99731'),
  ]);
});

test('without a baseline it says nothing', async () => {
  const session = await createEngine({ detectors: [unusualActivity] }).replay(
    runOf(novelties.tool),
  );
  expect(session.report().verdict).toBe('clean');
});
