import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import type { RunPage } from '../../src/server/api/schemas.ts';
import type { Db } from '../../src/server/store/database.ts';
import { requestAnalysis } from '../../src/server/store/tasks.ts';
import { newFile, openServer } from './open-server.ts';
import { agentRun, idOf, inSession } from './spans.ts';

const traced = '1'.repeat(32);

/** A database as version 1 wrote it. Users have such files: add a migration, never remake this. */
function openReleased() {
  const db = newFile();
  writeFileSync(db, gunzipSync(readFileSync('test/server/fixtures/version-1.db.gz')));
  return openServer({ db, storageKey: 'the key of version 1' });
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
