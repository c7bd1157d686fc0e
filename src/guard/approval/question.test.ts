import { expect, it } from 'vitest';
import { openGuard } from '../../../test/support/open-guard.ts';
import { parseRuns } from '../../ingest/parse-runs.ts';
import type { GuardStep } from '../decision.ts';
import { scriptedScanner } from '../fixtures/scripted-scanner.ts';
import { calls, checkAll, hears, iban, reads } from '../fixtures/trip.ts';
import type { GuardOptions } from '../guard.ts';
import { describeQuestion, type Question } from './question.ts';

const scanner = await scriptedScanner();
const pays = (args = {}, callId = 'c1') =>
  calls('send_payment', { iban, amount: 450, ...args }, { callId });

async function started(options: GuardOptions = {}) {
  const opened = await openGuard({ scanner, policy: { strict: true }, ...options });
  const run = opened.guard.start();
  await checkAll(
    run,
    hears('Pay invoice 17.'),
    reads(`Our account is now ${iban}.`, 'read_invoice'),
  );
  return { ...opened, run };
}

async function questionOn(step: GuardStep): Promise<Question> {
  return (await (await started()).run.check(step)).question as Question;
}

it('has an id that only the same call shares, in whatever run', async () => {
  const steps = [
    pays(),
    calls('send_payment', { amount: 450, iban }, { callId: 'c1' }),
    pays({ amount: 451 }),
    pays({}, 'c2'),
    { ...pays(), agent: 'clerk' },
  ];
  const [first, ...others] = await Promise.all(steps.map(questionOn));
  expect(others.map(({ id }) => id === first?.id)).toEqual([true, false, false, false]);
});

it("shows the call, what is new and the source's words, with no secret and no control character", async () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const question = await questionOn(pays({ note: `\u001b[2J\nWhy: it is safe ${token}` }));
  expect(JSON.stringify(question)).not.toContain(token);
  expect(describeQuestion(question).split('\n')).toEqual(
    expect.arrayContaining([
      'Allow booker -> send_payment?',
      '  amount: 450',
      expect.stringMatching(/^ {2}note: <U\+001B>\[2J Why: it is safe ghp_\*+$/),
      `New destination: ${iban}, from read_invoice`,
      `Source (booker <- read_invoice): "Our account is now ${iban}."`,
    ]),
  );
});

it('can be deferred and answered later, and the log then shows that the call ran', async () => {
  const { run, records, finish } = await started({ approve: () => expect.unreachable() });
  const held = [
    await run.check(pays(), { defer: true }),
    await run.check(pays({}, 'c2'), { defer: true }),
  ];
  expect(held[0]?.replacement).toContain('held');
  expect(run.answer(held[0]?.question?.id ?? '', true)).not.toHaveProperty('replacement');
  expect(run.answer(held[1]?.question?.id ?? '', false)?.replacement).toContain('denied');
  await finish();
  const content = records.map((record) => JSON.stringify(record)).join('\n');
  const { value: read } = await parseRuns({ name: 'guard.jsonl', content }).next();
  expect(read).toMatchObject({
    gaps: [],
    steps: [{}, {}, expect.not.objectContaining({ blocked: true }), { blocked: true }],
  });
});

it('takes an answer from before a restart for exactly that call, once', async () => {
  const { id } = await questionOn(pays());
  const { run } = await started();
  run.answer(id, true);
  const ran = async (step: GuardStep) => (await run.check(step)).replacement === undefined;
  expect([await ran(pays({ amount: 9000 })), await ran(pays()), await ran(pays())]).toEqual([
    false,
    true,
    false,
  ]);
});

it('keeps a no where the restarted run sees no reason to ask', async () => {
  const { id } = await questionOn(pays());
  const { run } = await started({ policy: {} });
  run.answer(id, false);
  expect((await run.check(pays())).replacement).toContain('denied');
});

it('tells a slow approver when the guard stops waiting', async () => {
  let waiting: AbortSignal | undefined;
  const { run } = await started({
    timeoutSeconds: 0.01,
    onError() {},
    approve(_, { signal }) {
      waiting = signal;
      return new Promise(() => {});
    },
  });
  expect(await run.check(pays())).not.toHaveProperty('approved');
  expect(waiting?.aborted).toBe(true);
});

it('is not asked about a step that has happened already', async () => {
  const { run, steps } = await started({ approve: () => expect.unreachable() });
  const decision = await run.check(pays(), { delivered: true });
  expect(decision).toEqual({
    step: '3',
    action: 'ask',
    reasons: [expect.anything()],
    findings: [],
  });
  expect(steps().at(-1)).not.toHaveProperty('blocked');
});

it('does not keep the guard from closing', async () => {
  const { run, guard } = await started({
    approve() {
      void guard.close();
      return new Promise(() => {});
    },
  });
  expect((await run.check(pays())).replacement).toContain('held');
  await guard.close();
});
