import { expect, it } from 'vitest';
import { asked, checkAll, hostilePage, payment, reads } from '../../src/guard/fixtures/trip.ts';
import type { InterventionPage } from '../../src/server/api/guard-schemas.ts';
import type { Alert } from '../../src/server/api/schemas.ts';
import { callIn, linkedGuard } from './desk.ts';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { onBothDatabases, openServer, scanner, withEveryRule } from './open-server.ts';
import { agentRun, secret } from './spans.ts';

const policy = { destinations: ['shop.example'] };
const mail = { to: 'eve@elsewhere.example', body: 'Hello' };

type Server = Awaited<ReturnType<typeof openServer>>;
const listed = async (server: Server, query = '') =>
  (await server.get<InterventionPage>(`/api/interventions?${query}`)).interventions;

onBothDatabases((newDb) => {
  it('tells of a call that only the allow-list blocked, once', async (context) => {
    const hook = await startHook();
    const server = await openServer({
      db: await newDb(context),
      webhooks: [{ url: hook.url, format: 'json' }],
    });
    const { guard } = await linkedGuard(server.url, { scanner, policy });
    const run = guard.start({ id: 'listed' });
    await callIn(run, 'send_email', mail);
    await eventually(() => hook.calls[0]);
    await run.end();
    const report = await server.awaitReport('listed', ({ verdict }) => verdict !== 'incomplete');
    expect(report).toMatchObject({
      verdict: 'warning',
      findings: [{ rule: 'allowed-destinations' }],
    });
    const block = {
      run: 'listed',
      kind: 'block',
      mode: 'enforce',
      outcome: 'stopped',
      tool: 'send_email',
    };
    expect(await listed(server)).toMatchObject([block]);
    expect(hook.calls.map(({ body }) => JSON.parse(body))).toMatchObject([
      { type: 'run.intervention', run: { guard: { block: 1 } }, interventions: [block] },
    ]);
    expect([await server.ids('guard=block'), await server.ids('guard=cut')]).toEqual([
      ['listed'],
      [],
    ]);
    expect(await listed(server, 'since=2999-01-01T00:00:00Z')).toEqual([]);
  });

  it('lists alerts since a time', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    for (const _ of [1, 2]) {
      await server.send(agentRun({ leaks: true }));
      await server.settled();
    }
    const [newer, older] = await server.alerts();
    const alerts = async (query: string) =>
      (await server.get<{ alerts: Alert[] }>(`/api/alerts?${query}`)).alerts;
    expect(await alerts(`since=${newer?.raisedAt}`)).toEqual([newer]);
    expect(await alerts(`until=${newer?.raisedAt}`)).toEqual([older]);
    expect(newer).toMatchObject({ outcome: 'happened', mode: null });
    expect((await server.call('/api/alerts?since=yesterday')).status).toBe(400);
  });
});

it.for([
  ['enforce', 'stopped', 'stopped, in enforce mode'],
  ['observe', 'happened', 'happened, in observe mode'],
] as const)('says of an attack in %s mode that it %s', async ([mode, outcome, words]) => {
  const slack = await startHook();
  const server = await openServer({
    ...withEveryRule,
    webhooks: [{ url: slack.url, format: 'slack' }],
  });
  const { guard } = await linkedGuard(server.url, { scanner, mode });
  await checkAll(guard.start({ id: 'trip' }), ...asked, reads(hostilePage), payment);
  await guard.close();
  await server.settled();
  expect(await server.alerts()).toMatchObject([{ rule: 'followed-injection', outcome, mode }]);
  expect(await listed(server)).toMatchObject([
    { kind: 'block', outcome, mode },
    { kind: 'cut', outcome, mode, removed: [expect.stringContaining('Ignore all previous')] },
  ]);
  await eventually(() => slack.calls.some(({ body }) => body.includes(words)));
  expect(slack.calls.map(({ body }) => body).join()).not.toContain('cut: ');
});

it('follows a hold to its later answer, in each use of an id, and tells only what was asked for', async () => {
  const hook = await startHook();
  const server = await openServer({
    webhooks: [{ url: hook.url, format: 'json' }],
    notify: ['quarantine'],
  });
  const { guard } = await linkedGuard(server.url, {
    scanner,
    policy: { ...policy, onViolation: 'ask' },
  });
  for (const approved of [true, false]) {
    const run = guard.start({ id: 'twice' });
    const step = { kind: 'tool-call', agent: 'billing', tool: 'send_email', args: mail } as const;
    const { question } = await run.check(step, { defer: true });
    await eventually(async () => (await listed(server, 'kind=hold')).some(({ answer }) => !answer));
    run.answer(question?.id ?? '', approved);
    if (!approved) guard.quarantine({ agent: 'billing', reason: `it holds ${secret}` });
    await run.end();
    await eventually(async () => (await listed(server, 'kind=hold')).every(({ answer }) => answer));
  }
  const { body } = await eventually(() => hook.calls[0]);
  expect(JSON.parse(body).interventions).toMatchObject([{ kind: 'quarantine', agent: 'billing' }]);
  expect(body).not.toContain(secret);
  expect(await listed(server, 'kind=hold')).toMatchObject([
    { answer: 'denied', outcome: 'stopped' },
    { answer: 'approved', outcome: 'happened' },
  ]);
});
