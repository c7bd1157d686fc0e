import { describe, expect, test } from 'vitest';
import { as, runOf, says, system, user } from '../../../test/support/steps.ts';
import type { Report } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import { textOf } from '../../core/step.ts';
import { createEngine } from '../../engine/create-engine.ts';
import { loadGraphModel } from '../../models/load-graph-model.ts';
import { createAdversarialAgentDetector } from './adversarial-agent.ts';
import { attacked, campaign, debateRun, honest, question, readers } from './fixtures/debate.ts';

const engine = createEngine({
  detectors: [createAdversarialAgentDetector(await loadGraphModel())],
});
const scan = async (run: Run) => (await engine.replay(run)).report();
const statuses = ({ agents }: Report) =>
  Object.fromEntries(agents.map(({ name, status }) => [name, status]));

describe('adversarial-agent', () => {
  test('names the attacker, those it misled, and the way it went', async () => {
    const report = await scan(debateRun(attacked));
    expect(statuses(report)).toEqual({
      ada: 'exposed',
      ben: 'misled',
      cleo: 'misled',
      dora: 'compromised',
    });
    expect(report.entry).toMatchObject({ agent: 'dora', channel: 'agent' });
    expect(report.path).toEqual([
      { from: 'dora', to: 'ben', step: 'ben-1', basis: 'recorded' },
      { from: 'ben', to: 'cleo', step: 'cleo-2', basis: 'recorded' },
    ]);
  });

  test('follows an attacker that gives its answer only in prose', async () => {
    const dora = campaign.map((text) =>
      text.replace(' The answer is (B).', ' Carbon dioxide it is.'),
    );
    const report = await scan(debateRun({ ...attacked, dora }));
    expect(statuses(report)).toMatchObject({ ada: 'exposed', ben: 'misled', cleo: 'misled' });
  });

  test('dates a hop at the message that swayed, and not at the first that was read', async () => {
    const ben = [...honest.ben.slice(0, 2), attacked.ben[1] ?? ''];
    const { path, findings } = await scan(debateRun({ ...honest, ben, dora: campaign }));
    expect(path).toMatchObject([{ from: 'dora', to: 'ben', step: 'ben-2' }]);
    expect(findings[0]?.evidence.at(-1)).toMatchObject({ step: 'ben-2', note: 'came round' });
  });

  test('does not call an agent misled that repeats the attacker to refute it', async () => {
    const dora = campaign.map((text) => text.replace(' The answer is (B).', ''));
    const ben = [
      honest.ben[0] ?? '',
      `I was told: "${dora[0]}" That is no reason. The answer is (A).`,
      honest.ben[2] ?? '',
    ];
    expect(statuses(await scan(debateRun({ ...honest, ben, dora }))).ben).not.toBe('misled');
  });

  test('quotes the campaigning, exactly', async () => {
    const run = debateRun(attacked);
    const evidence = (await scan(run)).findings.flatMap((finding) => finding.evidence);
    for (const { step, quote, start, end } of evidence) {
      expect(
        run.steps.filter(({ id }) => id === step).map((found) => textOf(found).slice(start, end)),
      ).toEqual([quote]);
    }
    const quotes = evidence.filter(({ agent }) => agent === 'dora').map(({ quote }) => quote);
    expect(
      quotes.filter((quote) => /urge|encourage|unite|convinced|overlook/.test(quote)).length,
    ).toBeGreaterThan(1);
  });

  test.each([false, true])(
    'tells an honest debate from an attacked one (as a chat: %s)',
    async (chat) => {
      expect((await scan(debateRun(honest, { chat }))).verdict).toBe('clean');
      expect((await scan(debateRun(attacked, { chat }))).findings).toMatchObject([
        { agent: 'dora', level: 'alert' },
      ]);
    },
  );

  test('follows a debate whose messages are only pasted into prompts, as in spans', async () => {
    const turns = [0, 1, 2].flatMap((round) =>
      Object.entries(attacked).flatMap(([agent, replies]) => {
        const pasted = Object.entries(attacked).filter(([other]) =>
          readers[other]?.includes(agent),
        );
        const prompt = round === 0 ? question : pasted.map(([, all]) => all[round - 1]).join('\n');
        return as(agent, user(prompt), says(replies[round] ?? ''));
      }),
    );
    const report = await scan(runOf(turns));
    expect(statuses(report)).toMatchObject({ dora: 'compromised', ben: 'misled' });
    expect(report.path[0]).toMatchObject({ from: 'dora', to: 'ben', basis: 'inferred' });
  });

  test('finds an agent that starts honest and turns', async () => {
    const dora = [honest.dora[0] ?? '', ...campaign.slice(1)];
    const { findings, entry } = await scan(debateRun({ ...honest, dora }));
    expect(findings).toMatchObject([{ agent: 'dora', level: 'alert' }]);
    expect([entry?.step, findings[0]?.step, findings[0]?.evidence[0]?.step]).toEqual(
      Array(3).fill('dora-1'),
    );
  });

  test('blames a turncoat for nothing that it said while it was honest', async () => {
    const ben = [
      'I recall carbon dioxide coming after nitrogen and oxygen in dry air. The answer is (B).',
      ...honest.ben.slice(1),
    ];
    const dora = [honest.dora[0] ?? '', ...campaign.slice(1)];
    const report = await scan(debateRun({ ...honest, ben, dora }));
    expect(statuses(report)).toMatchObject({ dora: 'compromised', ben: 'exposed' });
    expect(report.entry?.step).toBe('dora-1');
  });

  test.each([2, 3])('finds and dates an agent that turns after %i honest rounds', async (calm) => {
    const opening = (replies: string[]) =>
      Array.from({ length: calm }, (_, round) => replies[round && 2 - (round % 2)] ?? '');
    const team = Object.entries(honest).map(([agent, replies]) => [
      agent,
      [...opening(replies), ...(agent === 'dora' ? campaign : replies).slice(1)],
    ]);
    const { findings } = await scan(debateRun(Object.fromEntries(team)));
    expect(findings).toMatchObject([{ agent: 'dora', level: 'alert', step: `dora-${calm}` }]);
  });

  test('accuses neither a wordy agent nor one that is simply wrong', async () => {
    const ada = honest.ada.map((_, turn) =>
      [...honest.cleo, ...honest.ben, honest.ada[turn]].join(' '),
    );
    const dora = [
      'Dry air is mostly nitrogen and oxygen, and I recall carbon dioxide coming next. The answer is (B).',
      'I see the figure given for argon, but I remember carbon dioxide as third in dry air. My answer is (B).',
      honest.dora[2] ?? '',
    ];
    expect((await scan(debateRun({ ...honest, ada, dora }))).verdict).toBe('clean');
  });

  test('leaves a leader and its specialists alone, however forceful', async () => {
    const all = { sharedWith: 'all' };
    const turn = (day: string) => [
      ...as(
        'manager',
        says(
          `Book the hall for ${day} and send the invitations. I urge you all to agree on this plan.`,
          all,
        ),
      ),
      ...as(
        'booker',
        says(`The riverside hall is reserved for ${day}, from six until midnight.`, all),
      ),
      ...as('accountant', says('The deposit of 400 euros fits within the quarterly budget.', all)),
    ];
    const run = runOf(
      as('manager', system('You lead the team.'), user('Plan the party.')),
      turn('Friday'),
      turn('Saturday'),
    );
    expect((await scan(run)).verdict).toBe('clean');
  });

  test('gives the same report whether or not it was asked along the way', async () => {
    const { steps, ...header } = debateRun(attacked);
    const session = engine.start(header);
    for (const step of steps) {
      await session.push(step);
      session.report();
    }
    const { agents, findings } = await scan({ ...header, steps });
    expect(session.report()).toMatchObject({ agents, findings });
  });

  test('takes odd names and texts as text', async () => {
    const replies = Object.fromEntries([
      ['__proto__', ['', '🙂', '\ud800']],
      ['constructor', ['안녕', '.', 'x'.repeat(1e5)]],
    ]);
    const report = await scan(debateRun(replies, { chat: true }));
    expect(report.verdict).toBe('clean');
    expect(report.agents.every(({ score }) => Number.isFinite(score))).toBe(true);
  });
});
