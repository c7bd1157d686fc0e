import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { createGuard } from '../../src/guard/create-guard.ts';
import type { GuardedRun, GuardOptions } from '../../src/guard/guard.ts';
import type { Transcript } from '../../src/report/transcript-of.ts';
import { freePort } from '../support/free-port.ts';
import { eventually } from './eventually.ts';
import { openServer, scanner } from './open-server.ts';

const tokens = { admin: 'admin-'.repeat(4), send: 'send-'.repeat(4) };

async function guardOf(server: GuardOptions['server']) {
  const errors: string[] = [];
  const onError = ({ message }: Error): void => void errors.push(message);
  const guard = await createGuard({ server, scanner, config: false, mode: 'enforce', onError });
  onTestFinished(() => guard.close());
  return { guard, errors };
}

const cutOff = (run: GuardedRun): string[] => run.quarantined().map(({ agent }) => agent);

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
  const pay = () =>
    run.check({ kind: 'tool-call', agent: 'booker', tool: 'send_payment', args: {} });
  await server.write('POST', '/api/quarantines', { agent: 'booker', run: 'now' });
  await eventually(() => cutOff(run).includes('booker'));
  expect((await pay()).replacement).toBeDefined();
  await server.write('POST', '/api/releases', { agent: 'booker', run: 'now' });
  await eventually(() => !cutOff(run).includes('booker'));
  expect((await pay()).replacement).toBeUndefined();
});

it('decides while the server is away, says so once, and catches up', async () => {
  const port = await freePort();
  const { guard, errors } = await guardOf(`http://127.0.0.1:${port}`);
  const run = guard.start({ id: 'early' });
  await talk(run, 'Hello.');
  await eventually(() => errors.length === 2);
  const server = await openServer({ port });
  await server.write('POST', '/api/quarantines', { agent: 'booker' });
  await eventually(() => cutOff(run).includes('booker'));
  await run.end();
  await server.awaitReport('early', ({ verdict }) => verdict === 'clean');
  expect(errors).toEqual([
    expect.stringContaining('get orders'),
    expect.stringContaining('the log'),
  ]);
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
