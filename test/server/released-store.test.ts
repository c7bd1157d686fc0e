import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { runMigrations } from 'bullmq';
import { sql } from 'kysely';
import Libsql from 'libsql';
import pg from 'pg';
import { expect, it } from 'vitest';
import type { RunPage } from '../../src/server/api/schemas.ts';
import type { Db } from '../../src/server/store/database.ts';
import { requestAnalysis } from '../../src/server/store/tasks.ts';
import { webhookId } from '../../src/server/store/webhooks.ts';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { filesOf, newFile, onBothDatabases, openServer } from './open-server.ts';
import { agentRun, idOf, inSession } from './spans.ts';

const storageKey = 'the key of version 1';
const fixture = (name: string) => gunzipSync(readFileSync(`test/server/fixtures/${name}.gz`));
const traced = '1'.repeat(32);

/** A database as version 1 wrote it. Users have such files: add a migration, never remake this. */
function openReleased() {
  const db = newFile();
  writeFileSync(db, fixture('version-1.db'));
  return openServer({ db, storageKey });
}

async function tablesOf(db: Db): Promise<string[]> {
  const query = sql<{
    sql: string;
  }>`select sql from sqlite_master where sql not null order by name`;
  return (await query.execute(db)).rows.map((row) => row.sql.replace(/\s+/g, ' '));
}

it('migrates a released database to the tables of a new one', async () => {
  const [released, fresh] = [await openReleased(), await openServer()];
  expect(await tablesOf(released.store.db)).toEqual(await tablesOf(fresh.store.db));
});

it('answers from a released database exactly as the release did', async () => {
  const server = await openReleased();
  const answers: Record<string, string> = JSON.parse(String(fixture('version-1-answers.json')));
  expect(Object.keys(answers)).toContain(`/api/runs/${traced}/steps`);
  for (const [path, answer] of Object.entries(answers)) {
    const text = await (await server.call(path)).text();
    // An export now has a made-up token where a leaked one was starred out.
    const starred = text.replace(/(?<=ghp_)[A-Z\d]{36}/g, '*'.repeat(36));
    expect(path.endsWith('runs.jsonl') ? starred : text, path).toBe(answer);
  }
});

it('shows, searches and rereads what a released database holds', async () => {
  const server = await openReleased();
  const expectAllThere = async () => {
    expect((await server.get<RunPage>('/api/runs')).runs).toMatchObject([
      { id: 'uploaded', origin: 'upload', verdict: 'clean', steps: 2 },
      { id: 'guarded', origin: 'guard', verdict: 'clean', steps: 2 },
      { id: traced, origin: 'otlp', verdict: 'alert', steps: 6, label: 'benign' },
    ]);
    expect(await server.ids('q=collect.example&agent=clerk')).toEqual([traced]);
    expect(await server.alerts()).toMatchObject([{ run: traced, withdrawn: false }]);
  };
  await expectAllThere();
  expect(await server.get(`/api/quarantines?run=${traced}`)).toMatchObject({
    orders: [{ agent: 'clerk', action: 'quarantine', reason: 'It leaked' }],
  });
  await requestAnalysis(server.store.db, [traced, 'guarded', 'uploaded'], 0);
  await server.settled();
  await expectAllThere();
  const sequel = inSession(agentRun(), 'chat');
  await server.send(sequel);
  await server.settled();
  expect(await server.ids('origin=otlp')).toEqual([(await server.report(idOf(sequel))).id]);
});

/** Version 1 was killed with five traces waiting or under way, and a webhook owed. */
async function restoreKilled(db: string, change: string): Promise<void> {
  if (!db.includes('://')) {
    writeFileSync(db, fixture('version-1-queued.db'));
    const file = new Libsql(db);
    file.exec(change);
    return void file.close();
  }
  const client = new pg.Client(db);
  await client.connect();
  await runMigrations(client, 'stitchguard_jobs');
  await client.query(
    `${fixture('version-1-queued.sql')}; set search_path = stitchguard; ${change}`,
  );
  await client.end();
}

const idAt = (place: number): string => String(place).padStart(32, '0');

onBothDatabases((newDb) => {
  it('does the work that a released version left in its queue', async (context) => {
    const [db, hook] = [await newDb(context), await startHook()];
    await restoreKilled(
      db,
      `update tasks set kind = '${webhookId(hook.url)}' where kind <> 'analysis'`,
    );
    const server = await openServer({
      db,
      storageKey,
      webhooks: [{ url: hook.url, format: 'json' }],
    });
    await server.settled();
    expect((await server.ids('verdict=alert')).sort()).toEqual([1, 2].map(idAt));
    expect((await server.ids('verdict=clean')).sort()).toEqual([3, 4, 5, 6].map(idAt));
    expect(await server.get(`/api/runs/${idAt(1)}/triage`)).toMatchObject({ label: 'hijacked' });
    expect(await server.get('/api/quarantines')).toMatchObject({ orders: [{ agent: 'clerk' }] });
    await eventually(() => hook.calls.length === 2);
    expect(hook.calls.map(({ body }) => JSON.parse(body).run.id).sort()).toEqual([1, 2].map(idAt));
  });

  it('joins the runs of a session that a released version kept apart', async (context) => {
    const db = await newDb(context);
    await restoreKilled(
      db,
      `delete from tasks;
      insert into runs (id, verdict, origin, received_at, updated_at, parts, details)
        values ('${idAt(3)}', 'clean', 'otlp', 0, 0, 1, '{}');
      update traces set run_key = (select max(key) from runs) where id = '${idAt(3)}';
      insert into sessions values ('one', '${idAt(1)}'), ('one', '${idAt(3)}')`,
    );
    const server = await openServer({ db, storageKey });
    expect((await server.awaitReport(idAt(3), ({ id }) => id === idAt(1))).verdict).toBe('alert');
  });
});

it('erases the words of the runs that a released version deleted', async () => {
  const db = newFile();
  writeFileSync(db, fixture('version-1-queued.db'));
  expect(filesOf(db)).toContain('quetzalcoatl');
  await openServer({ db, storageKey });
  await eventually(() => !filesOf(db).includes('quetzalcoatl'));
});
