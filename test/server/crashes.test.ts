import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import type { Span } from '../../src/ingest/spans/span.ts';
import { listIncidents } from '../../src/server/store/incidents/read-incidents.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { runCli, spawnCli } from '../support/cli.ts';
import { fileWith } from '../support/folder.ts';
import { requires } from '../support/requires.ts';
import { type Service, serviceOf } from '../support/service.ts';
import { clientOf } from './client.ts';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { log, newFile, onlyLeaks } from './open-server.ts';
import { noPostgres, postgresBin, startPostgres } from './postgres.ts';
import { agentRun, asProtobuf, idOf } from './spans.ts';

const env = { STITCHGUARD_WEBHOOK_SECRET: 'a secret for this test' };
const mostRuns = 3000;
const config = () => [
  '--config',
  fileWith('stitchguard.yaml', JSON.stringify({ rules: onlyLeaks })),
];

/** It is killed when the test ends. */
function spawnService(args: string[], env: Record<string, string> = {}): Promise<Service> {
  const child = spawnCli([...args, '--log-format', 'json'], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  return serviceOf(child);
}

/** Exporters that send leaky runs in two halves, and send a half again only until it is acknowledged. */
function startLoad(urls: string[]) {
  const sent: string[] = [];
  const refusals = new Set<number>();
  let isOver = false;
  onTestFinished(() => {
    isOver = true;
  });
  let turn = 0;
  const deliver = (spans: Span[]) =>
    eventually(async () => {
      const client = clientOf(urls[turn++ % urls.length] ?? '');
      const body = asProtobuf(spans);
      const response = await client
        .post('/v1/traces', body, 'application/x-protobuf')
        .catch(() => {});
      await response?.arrayBuffer().catch(() => {});
      if (response && !response.ok) refusals.add(response.status);
      return response?.ok === true;
    });
  const exporters = Array.from({ length: 4 }, async () => {
    while (!isOver && sent.length < mostRuns) {
      const spans = agentRun({ leaks: true });
      await deliver(spans.slice(0, 4));
      await setTimeout(Math.random() * 300);
      await deliver(spans.slice(4));
      sent.push(idOf(spans));
    }
  });
  return {
    refusals,
    async goOn(): Promise<void> {
      const goal = Math.min(mostRuns, sent.length + 25);
      await eventually(() => sent.length >= goal);
    },
    async stop(): Promise<string[]> {
      isOver = true;
      await Promise.all(exporters);
      return sent.sort();
    },
  };
}

async function expectEachOnce(location: string, sent: string[], calls: { body: string }[]) {
  const { db } = await openStore({ location, log });
  onTestFinished(() => db.destroy());
  await eventually(async () => !(await db.selectFrom('tasks').select('key').executeTakeFirst()));
  const runs = await db.selectFrom('runs').selectAll().orderBy('id').execute();
  expect(runs.map(({ id, verdict, parts }) => [id, verdict, parts])).toEqual(
    sent.map((id) => [id, 'alert', 2]),
  );
  const alerts = await db.selectFrom('alerts').select(['id', 'run_key']).execute();
  expect(alerts.map(({ run_key }) => run_key).sort()).toEqual(runs.map(({ key }) => key).sort());
  // A call that was cut short is made again. It is the same message, under the same id.
  const notices = [...new Set(calls.map(({ body }) => body))].map((body) => JSON.parse(body));
  expect(
    notices.flatMap((notice) => notice.alerts?.map(({ id }: { id: string }) => id) ?? []).sort(),
  ).toEqual(alerts.map(({ id }) => id).sort());
  const { incidents } = await listIncidents(db, { limit: 10 });
  expect(incidents).toMatchObject([{ runs: sent.length, ran: sent.length }]);
  expect(notices.filter(({ incident }) => incident)).toHaveLength(1);
}

it('loses no span and repeats no alert when the server or its scan process is killed', async () => {
  const [db, hook] = [newFile(), await startHook()];
  const args = [
    'serve',
    '--db',
    db,
    '--port',
    '0',
    '--public-url',
    'http://localhost',
    '--workers',
    '1',
    '--webhook',
    hook.url,
    ...config(),
  ];
  let server = await spawnService(args, env);
  const urls = [server.url];
  const load = startLoad(urls);
  await load.goOn();
  await server.kill('SIGKILL');
  server = await spawnService(args, env);
  urls[0] = server.url;
  await load.goOn();
  const scanProcess = execFileSync('pgrep', ['-P', String(server.pid), '-f', 'tinypool']);
  process.kill(Number(scanProcess), 'SIGKILL');
  await load.goOn();
  await expectEachOnce(db, await load.stop(), hook.calls);
  expect(await server.kill('SIGTERM')).toBe(0);
});

it('does the same on PostgreSQL, when a worker, a server and the database die', {
  timeout: 240_000,
}, async (context) => {
  requires(context, postgresBin, noPostgres);
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const [db, hook] = [await postgres.newDatabase(), await startHook()];
  const shared = ['--db', db, '--port', '0', ...config()];
  const serve = ['serve', ...shared, '--workers', '0', '--webhook', hook.url];
  const [doomedServer, server, doomedWorker, worker] = await Promise.all([
    spawnService([...serve, '--public-url', 'http://localhost'], env),
    spawnService([...serve, '--public-url', 'http://localhost'], env),
    spawnService(['worker', ...shared, '--workers', '1']),
    spawnService(['worker', ...shared, '--workers', '1']),
  ]);
  const load = startLoad([doomedServer.url, server.url]);
  const hasWorked = async ({ url }: { url: string }) =>
    (await (await fetch(`${url}/metrics`)).text()).includes('stitchguard_alerts_total{');
  await eventually(async () => (await hasWorked(doomedWorker)) && hasWorked(worker));
  await doomedWorker.kill('SIGKILL');
  await load.goOn();
  await doomedServer.kill('SIGKILL');
  await load.goOn();
  await postgres.crash();
  await eventually(() => load.refusals.size > 0);
  const statusOf = async (path: string) => (await fetch(server.url + path)).status;
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
  await postgres.start();
  await load.goOn();
  await expectEachOnce(db, await load.stop(), hook.calls);
  expect([...load.refusals]).toEqual([503]);
  expect(await hasWorked(server)).toBe(false);
  expect(await Promise.all([server.kill('SIGTERM'), worker.kill('SIGTERM')])).toEqual([0, 0]);
});

it('is not ready while its files cannot grow, and loses nothing that it acknowledged', async (context) => {
  requires(context, process.platform === 'linux', 'prlimit needs Linux');
  const server = await spawnService(['serve', '--db', newFile(), '--port', '0', '--workers', '1']);
  const client = clientOf(server.url);
  const limitFiles = (bytes: string) =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const readiness = async () => (await client.call('/readyz')).status;
  const [before, during] = [agentRun(), agentRun({ task: randomBytes(1e6).toString('hex') })];
  await client.send(before);
  expect(await readiness()).toBe(200);
  // Small writes still fit.
  limitFiles('1000000');
  await expect(client.send(during)).rejects.toThrow('503');
  expect([await readiness(), await readiness()]).toEqual([503, 503]);
  limitFiles('unlimited');
  expect(await readiness()).toBe(200);
  await client.awaitReport(idOf(before));
});

it.for([
  [['serve', '--host', '0.0.0.0'], 'set STITCHGUARD_TOKEN'],
  [['serve', '--spec', 'missing.yaml'], 'missing.yaml'],
  [['serve', '--retention', '3 weeks'], 'such as 90m'],
  [['worker'], 'workers share a PostgreSQL'],
] as const)('refuses to start with %j', async ([args, reason]) => {
  const { code, stderr } = await runCli([...args, '--db', newFile(), '--port', '0']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
