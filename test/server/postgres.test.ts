import { afterAll, expect, it, onTestFinished, type TestContext } from 'vitest';
import { startWorker } from '../../src/server/start-worker.ts';
import { writeSetting } from '../../src/server/store/settings.ts';
import { requires } from '../support/requires.ts';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { log, openServer, scans } from './open-server.ts';
import {
  noPostgres,
  type Postgres,
  pgBouncer,
  postgresBin,
  query,
  startPgBouncer,
  startPostgres,
} from './postgres.ts';
import { agentRun, idOf } from './spans.ts';

let cluster: Promise<Postgres> | undefined;
afterAll(async () => (await cluster)?.remove());

async function newDb(context: TestContext): Promise<string> {
  requires(context, postgresBin, noPostgres);
  cluster ??= startPostgres();
  return (await cluster).newDatabase();
}

async function expectToWork(db: string): Promise<void> {
  const hook = await startHook();
  const webhooks = [{ url: hook.url, format: 'json' as const }];
  const [server, other] = await Promise.all([
    openServer({ db, webhooks }),
    openServer({ db, webhooks }),
  ]);
  const runs = Array.from({ length: 5 }, () => agentRun({ leaks: true }));
  await server.send(runs.flat());
  await eventually(
    async () => !(await server.store.db.selectFrom('tasks').select('key').executeTakeFirst()),
  );
  expect((await other.ids('verdict=alert&q=faster')).sort()).toEqual(runs.map(idOf).sort());
  expect([hook.calls.length, (await server.call('/readyz')).status]).toEqual([5, 200]);
}

it('works with options in its URL', async (context) => {
  const options = encodeURIComponent('-c statement_timeout=30000 -c search_path=public');
  await expectToWork(`${await newDb(context)}?options=${options}`);
});

it.for(['session', 'transaction'] as const)(
  'works behind PgBouncer in %s mode',
  async (mode, context) => {
    requires(context, pgBouncer, 'no pgbouncer: source .ci/setup/postgres.sh');
    const pooler = await startPgBouncer(await newDb(context), mode);
    onTestFinished(pooler.remove);
    await expectToWork(pooler.url);
  },
);

it('is ready only while a worker is alive, and the queue and the tables can be used', async (context) => {
  const db = await newDb(context);
  const server = await openServer({ db, analyses: false });
  const problem = async () =>
    ((await (await server.call('/readyz')).json()) as { message?: string }).message;
  expect(await problem()).toContain('nothing can analyse');
  const worker = await startWorker({ db, log, openScans: async () => scans });
  onTestFinished(worker.close);
  await eventually(async () => (await problem()) === undefined);
  await query(db, 'alter schema stitchguard_jobs rename to elsewhere');
  expect(await problem()).toContain('nothing can analyse');
  await query(db, 'alter schema elsewhere rename to stitchguard_jobs');
  expect(await problem()).toBeUndefined();
  await worker.close();
  await writeSetting(server.store.db, 'worker-seen', String(Date.now() - 16_000));
  expect(await problem()).toContain('nothing can analyse');
  // As after a failover to a replica.
  await query(
    db,
    `alter database ${new URL(db).pathname.slice(1)} set default_transaction_read_only = on`,
  );
  await query(
    db,
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where datname = current_database() and application_name = 'stitchguard'`,
  );
  for (const _ of [1, 2]) expect(await problem()).toContain('cannot be written');
});
