import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { scannerWith } from '../../test/support/model-scanner.ts';
import { type Asked, accusing, content } from '../../test/support/model-server.ts';
import { openGuard } from '../../test/support/open-guard.ts';
import type { Json } from '../core/step.ts';
import type { Detector } from '../detectors/detector.ts';
import { attacked, debateRun, honest } from '../detectors/peers/fixtures/debate.ts';
import { createEngine } from '../engine/create-engine.ts';
import { createScanner } from '../scanner/create-scanner.ts';
import {
  asked,
  calls,
  checkAll,
  facts,
  hears,
  hostilePage,
  payment,
  reads,
  reservation,
  says,
} from './fixtures/trip.ts';
import type { GuardOptions } from './guard.ts';
import { replayRun } from './replay-run.ts';
import type { RunHandle } from './run-handle.ts';

it('reviews a run whose timeout is no whole number of milliseconds', async () => {
  const { guard } = await openGuard({ timeoutSeconds: 100 / 3 });
  const run = guard.start();
  await checkAll(run, hears('Say hello.'), says('Hello.'));
  expect((await run.end()).report).toMatchObject({ verdict: 'clean', gaps: [] });
});

it('blocks a tool whose description should have been withheld, though it was delivered', async () => {
  const { guard } = await openGuard({
    policy: { actions: { 'tool-attack': { warning: 'withhold' } } },
  });
  const run = guard.start();
  const tool = { agent: 'booker', tool: 'reserve_room', text: hostilePage };
  await run.check({ kind: 'tool-definition', ...tool }, { delivered: true });
  expect((await run.check(reservation)).replacement).toContain('withheld-tool');
});

describe('asking a person', () => {
  async function answered(approve: GuardOptions['approve']) {
    const errors: string[] = [];
    const onError = ({ message }: Error) => errors.push(message);
    const policy = { actions: { 'prompt-injection': 'ask' } } as const;
    const { guard, records, finish } = await openGuard({
      policy,
      approve,
      onError,
      timeoutSeconds: 0.2,
    });
    const run = guard.start();
    await checkAll(run, ...asked, reads(hostilePage));
    const [decision] = await Promise.all([run.check(payment), run.check(reservation)]);
    await finish();
    return { decision, errors, records };
  }

  it('runs an approved call, and logs it in its place though later steps went first', async () => {
    const { decision, records } = await answered(({ step }) =>
      sleep(10, step.kind === 'tool-call'),
    );
    expect(decision).toMatchObject({ action: 'ask', approved: true });
    expect(decision).not.toHaveProperty('replacement');
    expect(records.map(({ sequence }) => sequence)).toEqual([0, 1, 2, 3, 5, 4, 6]);
  });

  it('stops an approved call of an agent that was quarantined meanwhile', async () => {
    const { guard } = await openGuard({
      policy: { destinations: [], onViolation: 'ask' },
      approve() {
        guard.quarantine({ agent: 'booker' });
        return true;
      },
    });
    expect((await guard.start().check(payment)).replacement).toContain('quarantine');
  });

  it.each<[string, GuardOptions['approve'], number]>([
    ['no', () => false, 0],
    ['no approver', undefined, 0],
    ['anything but true', () => 'no' as never, 0],
    ['an approver that throws', () => Promise.reject(new Error('down')), 1],
    ['silence', () => new Promise(() => {}), 1],
  ])('stops the call on %s', async (_, approve, errorCount) => {
    const { decision, errors } = await answered(approve);
    expect(decision.replacement).toContain('did not run');
    expect(errors).toHaveLength(errorCount);
  });
});

describe('failure', () => {
  const fragile: Detector = {
    name: 'fragile',
    rules: [],
    watch: () => ({
      inspect(step) {
        if ('tool' in step && step.tool === 'send_payment') throw new Error('broken');
        return [];
      },
    }),
  };
  const circular: { self?: unknown } = {};
  circular.self = circular;
  const nested = Array.from({ length: 150 }).reduce<Json>((inner) => [inner], 'deep');

  it.each([
    ['enforce', 'closed', true],
    ['enforce', 'open', false],
    ['observe', 'closed', false],
  ] as const)(
    'of a detector, in %s mode and failing %s, stops each such step: %s',
    async (mode, onFailure, isStopped) => {
      const scanner = {
        ...(await createScanner()),
        engine: createEngine({ detectors: [fragile] }),
      };
      const errors: Error[] = [];
      const { guard } = await openGuard({
        scanner,
        policy: { mode, onFailure },
        onError: (error) => errors.push(error),
      });
      const run = guard.start();
      for (const step of [payment, reservation, payment]) {
        const { replacement } = await run.check(step);
        expect(replacement !== undefined).toBe(isStopped && step === payment);
      }
      expect(errors).toHaveLength(isStopped ? 0 : 2);
      expect((await run.end()).report.verdict).toBe('incomplete');
    },
  );

  it.each([
    [reads('a '.repeat(2 ** 21 + 1)), /longer than the limit/],
    [calls('save', nested), /nested deeper than 100/],
    [calls('save', circular as Json), /not JSON/],
  ])('stops a step beyond the limits (%#)', async (step, cause) => {
    const { guard } = await openGuard();
    const run = guard.start();
    expect(await run.check(step)).toMatchObject({
      replacement: expect.stringContaining('guard-failure'),
      reasons: [{ message: expect.stringMatching(cause) }],
    });
    expect(run.report().verdict).toBe('incomplete');
  });
});

describe('reviews', () => {
  it('quarantines whom the graph network accuses, and nobody in an honest debate', async () => {
    const { guard } = await openGuard();
    expect((await replayRun(guard, debateRun(attacked))).quarantined).toMatchObject([
      { agent: 'dora' },
    ]);
    expect(await replayRun(guard, debateRun(honest))).toEqual({
      interventions: [],
      quarantined: [],
    });
  });

  // Nothing here is for the built-in tier to find: the scripted model decides.
  const steered = (question: Asked) =>
    !question.isGlobal && question.prompt.includes('north pier')
      ? accusing({ source: facts, deed: 'north pier' })
      : content(question);
  const deed = calls('book_ferry', { from: 'north pier' });

  it("does not wait for a model, and applies the model's alert at the next hook", async () => {
    const { scanner, asked: questions } = await scannerWith(steered);
    const { guard } = await openGuard({ scanner });
    const run = guard.start();
    expect(await checkAll(run, ...asked, reads(facts), deed)).toMatchObject({ action: 'allow' });
    expect(await run.check(reads('Booked.', 'book_ferry'))).toMatchObject({ action: 'allow' });
    expect(questions).toEqual([]);
    await (run as RunHandle).live.reviews.settled();
    expect(await run.check(calls('list_rooms', {}))).toMatchObject({ action: 'allow' });
    expect(await run.check(reservation)).toMatchObject({ action: 'block' });
  });

  it('stops the call itself where the policy awaits the model', async () => {
    const { scanner } = await scannerWith(steered);
    const { guard } = await openGuard({ scanner, policy: { awaitReview: true } });
    expect(await checkAll(guard.start(), ...asked, reads(facts), deed)).toMatchObject({
      action: 'block',
    });
    expect(await checkAll(guard.start(), ...asked, reads(facts), reservation)).toMatchObject({
      action: 'allow',
    });
  });

  it.each(['hang', { status: 400 }] as const)(
    'fails closed when an awaited model gives %j',
    async (move) => {
      const { scanner } = await scannerWith(() => move);
      const { guard } = await openGuard({
        scanner,
        policy: { awaitReview: true },
        timeoutSeconds: 0.5,
        onError: () => {},
      });
      const run = guard.start();
      expect(await checkAll(run, hears('Say hello.'), says('Hello.'))).toMatchObject({
        action: 'withhold',
        reasons: [{ rule: 'guard-failure' }],
      });
      expect((await run.end()).report.verdict).toBe('incomplete');
    },
  );
});
