import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  InMemoryLogRecordExporter,
  LoggerProvider,
  SimpleLogRecordProcessor,
} from '@opentelemetry/sdk-logs';
import { describe, expect, it } from 'vitest';
import { fileWith } from '../../test/support/folder.ts';
import { openGuard } from '../../test/support/open-guard.ts';
import { createGuard } from './create-guard.ts';
import {
  asked,
  calls,
  checkAll,
  facts,
  hears,
  hostilePage,
  payment,
  reads,
  says,
} from './fixtures/trip.ts';

describe('options', () => {
  it('reads the policy and the rule levels from the config file, and lets options override it', async () => {
    const config = fileWith(
      'stitchguard.yaml',
      'rules:\n  planted-instruction: off\npolicy:\n  mode: observe\n  quarantineAfter: 7\n',
    );
    const { guard } = await openGuard({ config, mode: 'enforce' });
    expect(guard.policy).toMatchObject({
      mode: 'enforce',
      onFailure: 'closed',
      quarantineAfter: 7,
    });
    expect(await checkAll(guard.start(), ...asked, reads(hostilePage))).toMatchObject({
      action: 'allow',
    });
  });

  it.each([
    [{ mode: 'enfroce' }, /policy\.mode.*enforce/],
    [{ policy: { destination: [] } }, /destinations/],
    [{ policy: { actions: { 'data-leak': 'deny' } } }, /data-leak: expected one of allow, remove/],
    [{ polcy: {} }, /did you mean "?policy/i],
    [{ timeoutSeconds: 0 }, /timeoutSeconds/],
    [{ log: join(import.meta.filename, 'log.jsonl') }, /cannot write the guard's log/],
  ])('refuses %j', async (options, message) => {
    await expect(createGuard({ config: false, ...(options as object) })).rejects.toThrow(message);
  });

  it("names the line of a policy's mistake", async () => {
    const config = fileWith('stitchguard.yaml', 'policy:\n  tools:\n    trustd: [a]\n');
    await expect(createGuard({ config })).rejects.toThrow(/stitchguard\.yaml:3.*trusted/);
  });
});

describe('runs', () => {
  it('refuses a malformed step, a used id, and steps after the end', async () => {
    const { guard } = await openGuard();
    const run = guard.start({ id: 'a' });
    await expect(run.check({ kind: 'input', agent: 'booker' } as never)).rejects.toThrow(
      /step\.text/,
    );
    await expect(
      checkAll(run, { ...says(facts), id: 'x' }, { ...says(facts), id: 'x' }),
    ).rejects.toThrow(/already has a step x/);
    expect(() => guard.start({ id: 'a' })).toThrow(/already open/);
    expect(run.end()).toBe(run.end());
    await expect(run.check(says(facts))).rejects.toThrow('run a has ended');
    await guard.close();
    expect(() => guard.start()).toThrow('closed');
  });

  it('numbers steps, pairs results and starts chunks', async () => {
    const { guard, steps } = await openGuard();
    await checkAll(
      guard.start(),
      ...asked,
      calls('fetch_page', {}),
      reads(facts),
      reads(facts),
      says(facts),
      hears('Thanks.'),
    );
    expect(
      steps().map((step) => [step.id, step.chunk, 'callId' in step && step.callId].join()),
    ).toEqual([
      '1,booker@1,false',
      '2,booker@1,call-2',
      '3,booker@1,call-3',
      '4,booker@1,call-2',
      '5,booker@1,call-3',
      '6,booker@1,false',
      '7,booker@7,false',
    ]);
  });

  it('shares nothing between them', async () => {
    const { guard } = await openGuard();
    const [attacked, other] = [guard.start(), guard.start()];
    await checkAll(attacked, ...asked, reads(hostilePage), payment, payment, payment);
    expect(await checkAll(other, ...asked, payment)).toMatchObject({
      action: 'allow',
      findings: [],
    });
  });

  it('ends one that was left idle', async () => {
    const { guard, outcomes } = await openGuard({ idleSeconds: 0.05 });
    const { id } = guard.start();
    await expect.poll(() => outcomes).toHaveLength(1);
    expect(guard.find(id)).toBeUndefined();
  });

  it('frees the steps of one that has ended, though the caller still holds it', async () => {
    setFlagsFromString('--expose-gc');
    const collect: () => void = runInNewContext('gc');
    const steps: WeakRef<object>[] = [];
    const guard = await createGuard({
      config: false,
      log: (record) => void (record.type === 'step' && steps.push(new WeakRef(record.step))),
    });
    const run = guard.start();
    const alive = async () => {
      await sleep(10);
      collect();
      return steps.filter((step) => step.deref()).length;
    };
    await checkAll(run, ...asked, reads(hostilePage), payment);
    expect(await alive()).toBe(4);
    await run.end();
    await expect.poll(alive, { timeout: 10_000 }).toBe(0);
    expect(run.ended).toBe(true);
  });
});

describe('sinks', () => {
  it('emits OpenTelemetry events without the text', async () => {
    const exporter = new InMemoryLogRecordExporter();
    const provider = new LoggerProvider({
      processors: [new SimpleLogRecordProcessor({ exporter })],
    });
    const { guard, finish } = await openGuard({ logger: provider.getLogger('test') });
    await checkAll(guard.start({ id: 'trip' }), ...asked, reads(hostilePage), payment);
    guard.quarantine({ agent: 'booker' });
    await finish();
    await provider.forceFlush();
    const events = exporter
      .getFinishedLogRecords()
      .map(({ eventName, severityNumber, body, attributes }) => ({
        eventName,
        severityNumber,
        body,
        attributes,
      }));
    expect(events.slice(-2)).toMatchObject([
      {
        eventName: 'stitchguard.decision',
        severityNumber: 13,
        attributes: {
          'stitchguard.run.id': 'trip',
          'stitchguard.action': 'block',
          'gen_ai.tool.name': 'send_payment',
        },
      },
      { eventName: 'stitchguard.quarantine', attributes: { 'gen_ai.agent.name': 'booker' } },
    ]);
    expect(JSON.stringify(events)).not.toContain('guesthouse');
  });

  it.each([
    ['throws', () => Promise.reject(new Error('disk full'))],
    ['hangs', () => new Promise<void>(() => {})],
  ])('decides on when the log %s, and says so once', async (_, log) => {
    const errors: Error[] = [];
    const { guard, finish } = await openGuard({
      log,
      timeoutSeconds: 0.2,
      onError: (error) => errors.push(error),
    });
    expect(await checkAll(guard.start(), ...asked, reads(hostilePage), payment)).toMatchObject({
      action: 'block',
    });
    await finish();
    expect(errors).toMatchObject([{ message: expect.stringContaining('the log') }]);
  });
});
