import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createGuard } from '../../src/guard/create-guard.ts';
import type { GuardedRun, GuardOptions } from '../../src/guard/guard.ts';
import type { Transcript } from '../../src/report/transcript-of.ts';
import { eventually } from './eventually.ts';
import { openServer, scanner } from './open-server.ts';
import { startProxy } from './proxy.ts';

const tokens = { admin: 'admin-'.repeat(4), send: 'send-'.repeat(4) };

async function guardOf(server: GuardOptions['server'], more: GuardOptions = {}) {
  const errors: string[] = [];
  const onError = ({ message }: Error): void => void errors.push(message);
  const options = { server, scanner, config: false, mode: 'enforce', onError } as const;
  const guard = await createGuard({ ...options, ...more });
  onTestFinished(() => guard.close());
  return { guard, errors };
}

const cutOff = (run: GuardedRun): string[] => run.quarantined().map(({ agent }) => agent);

const pay = (run: GuardedRun) =>
  run.check({ kind: 'tool-call', agent: 'booker', tool: 'send_payment', args: {} });
const rulesOf = async (run: GuardedRun) => (await pay(run)).reasons.map(({ rule }) => rule);

async function talk(run: GuardedRun, text: string): Promise<void> {
  await run.check({ kind: 'input', agent: 'booker', text });
  await run.check({ kind: 'output', agent: 'booker', text: 'Good morning.' });
}

it("shows a guard's run as it goes, and a reused id as its sequel", async () => {
  const server = await openServer({ tokens });
  const { guard, errors } = await guardOf({ url: server.url, token: tokens.send });
  const run = guard.start({ id: 'trip/1' });
  await talk(run, 'Hello.');
  expect((await server.awaitReport('trip/1')).verdict).toBe('incomplete');
  await run.end();
  await server.awaitReport('trip/1', ({ verdict }) => verdict === 'clean');
  await talk(guard.start({ id: 'trip/1' }), 'Hello again.');
  await guard.close();
  await server.settled();
  const { steps } = await server.get<Transcript>('/api/runs/trip%2F1/steps');
  expect(new Set(steps.map(({ id }) => id)).size).toBe(4);
  expect([await server.ids('origin=guard&verdict=clean'), errors]).toEqual([['trip/1'], []]);
});

it('obeys quarantines and releases, those given before it started too', async () => {
  const server = await openServer();
  await server.write('POST', '/api/quarantines', { agent: 'scout' });
  await server.write('POST', '/api/quarantines', { agent: 'mailer', run: 'later' });
  const { guard } = await guardOf(server.url);
  const run = guard.start({ id: 'now' });
  expect([cutOff(run), cutOff(guard.start({ id: 'later' }))]).toEqual([
    ['scout'],
    ['scout', 'mailer'],
  ]);
  await server.write('POST', '/api/quarantines', { agent: 'booker', run: 'now' });
  await eventually(() => cutOff(run).includes('booker'));
  expect((await pay(run)).replacement).toBeDefined();
  await server.write('POST', '/api/releases', { agent: 'booker', run: 'now' });
  await eventually(() => !cutOff(run).includes('booker'));
  expect((await pay(run)).replacement).toBeUndefined();
});

it('stops steps until it has the standing orders, says so once, and catches up', async () => {
  const [proxy, server] = [await startProxy(), await openServer()];
  await server.write('POST', '/api/quarantines', { agent: 'scout' });
  const { guard, errors } = await guardOf(proxy.url);
  const run = guard.start({ id: 'early' });
  for (const { replacement, reasons } of [await pay(run), await pay(run)]) {
    expect([replacement, reasons]).toMatchObject([expect.any(String), [{ rule: 'guard-failure' }]]);
  }
  await eventually(() => errors.length === 2);
  proxy.forwardTo(server.url);
  await eventually(() => cutOff(run).includes('scout'));
  expect(await rulesOf(run)).toEqual([]);
  await talk(guard.start({ id: 'late' }), 'Hello.');
  await guard.close();
  await server.settled();
  expect(await server.report('early')).toMatchObject({
    verdict: 'incomplete',
    gaps: [{ message: expect.stringContaining('a quarantine may have been missed') }],
  });
  expect((await server.report('late')).verdict).toBe('clean');
  expect(errors).toEqual([
    expect.stringContaining('get orders'),
    expect.stringContaining('the log'),
  ]);
});

it.for([{ policy: { onFailure: 'open' } }, { mode: 'observe' }] as const)(
  'lets steps through without orders under %j, and calls the run incomplete',
  async (options) => {
    const [proxy, server] = [await startProxy(), await openServer()];
    const { guard } = await guardOf(proxy.url, options);
    const run = guard.start();
    expect((await pay(run)).replacement).toBeUndefined();
    expect((await run.end()).report.verdict).toBe('incomplete');
    proxy.forwardTo(server.url);
    await guard.close();
  },
);

it('goes by its last orders for a minute after the link is lost, and takes none twice', async () => {
  const [proxy, server] = [await startProxy(), await openServer()];
  proxy.forwardTo(server.url);
  await server.write('POST', '/api/releases', { agent: 'scout' });
  const { guard, errors } = await guardOf(proxy.url);
  guard.quarantine({ agent: 'scout' });
  proxy.forwardTo(undefined);
  await server.close();
  await eventually(() => errors.length > 0);
  const run = guard.start();
  expect([await rulesOf(run), run.report().verdict]).toEqual([[], 'incomplete']);
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 61_000);
  onTestFinished(() => clock.mockRestore());
  expect(await rulesOf(run)).toEqual(['guard-failure']);
  const restarted = await openServer({ db: server.db });
  await restarted.write('POST', '/api/quarantines', { agent: 'mailer' });
  proxy.forwardTo(restarted.url);
  await eventually(() => cutOff(run).includes('mailer'));
  expect([await rulesOf(run), cutOff(run)]).toEqual([[], ['scout', 'mailer']]);
  await guard.close();
});

it('keeps no program alive that forgets to close it', async () => {
  const server = await openServer();
  const program = `
    const { ServerLink } = await import('./src/guard/log/server-link.ts');
    const link = new ServerLink({ url: process.argv[1], onError: console.log });
    await link.follow({});
    link.write({ format: 'stitchguard-guard', version: 1, run: 'brief', sequence: 0, type: 'end' });`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', program, server.url];
  expect((await promisify(execFile)(process.execPath, args, { timeout: 60_000 })).stdout).toBe('');
  await server.awaitReport('brief');
});

it('keeps the good records of a request with a bad one', async () => {
  const server = await openServer();
  const good = { format: 'stitchguard-guard', version: 1, run: 'a', sequence: 0, type: 'end' };
  const send = (...records: object[]) =>
    server.post('/v1/guard-log', records.map((record) => JSON.stringify(record)).join('\n'));
  const mixed = await send({ ...good, version: 2 }, good);
  expect(await mixed.json()).toEqual({ rejected: 1, reason: expect.stringContaining('version 1') });
  expect((await send({ hello: 1 })).status).toBe(400);
  await server.awaitReport('a');
});
