import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { readLabelledRuns } from '../../src/evaluate/read-labelled-runs.ts';
import type { Span } from '../../src/ingest/spans/span.ts';
import type { Orders, Triage } from '../../src/server/api/schemas.ts';
import { listAlerts, syncAlerts } from '../../src/server/store/alerts.ts';
import { openStore, type Store } from '../../src/server/store/open-store.ts';
import { applyRetention } from '../../src/server/store/retention.ts';
import { findRun } from '../../src/server/store/runs.ts';
import { writeSetting } from '../../src/server/store/settings.ts';
import { fileWith } from '../support/folder.ts';
import { startHook } from './hook.ts';
import {
  filesOf,
  log,
  newFile,
  onBothDatabases,
  openServer,
  withEveryRule,
} from './open-server.ts';
import { agentRun, idOf, inSession, secret } from './spans.ts';

const day = 24 * 3600_000;

/** All that a reader of the database could find: SQLite's bytes, or PostgreSQL's rows. */
async function contentOf({ db, isPostgres, location }: Store): Promise<string> {
  if (!isPostgres) return filesOf(location);
  const { rows } = await sql`
    select query_to_xml(format('select * from %I.%I', schemaname, tablename), true, false, '')
    from pg_tables where schemaname like 'stitchguard%'`.execute(db);
  return JSON.stringify(rows);
}

onBothDatabases((newDb) => {
  it('leaves no word of a run that was deleted or has expired', async (context) => {
    const hook = await startHook(...Array(1000).fill(500));
    const server = await openServer({
      db: await newDb(context),
      webhooks: [{ url: hook.url, format: 'json' }],
    });
    // The index stores a word without the start that it shares with its neighbour.
    const wordOf = (at: number): string => `${at}quetzal${at}coatl`;
    const runs = Array.from({ length: 20 }, (_, at) =>
      agentRun({ leaks: true, agent: wordOf(at), task: wordOf(at) }),
    );
    for (const half of [runs.map((spans) => spans.slice(0, 4)), runs]) {
      await server.send(half.flat());
      await server.settled();
    }
    const [first = '', kept = ''] = runs.map(idOf);
    const found = async () =>
      new Set((await contentOf(server.store)).match(/(?<=quetzal)\d+(?=coatl)/g));
    expect((await found()).size).toBe(20);
    await server.call(`/api/runs/${first}`, { method: 'DELETE' });
    expect(await found()).not.toContain('0');
    await server.write('PUT', `/api/runs/${kept}/label`, { label: 'benign' });
    // On a busy machine the first erasure counts as slow, which would put off the second.
    await writeSetting(server.store.db, 'erase-after', '0');
    await applyRetention(server.store, { retentionMs: 1, now: Date.now() + 1000 });
    expect([...(await found())]).toEqual(['1']);
    expect(await server.ids(`q=${wordOf(1)}`)).toEqual([kept]);
  });

  it('ends a cookie at sign-out, on every server and after a restart', async (context) => {
    const options = { db: await newDb(context), tokens: { admin: 'admin-'.repeat(4) } };
    const [first, second] = [await openServer(options), await openServer(options)];
    const signIn = async () => {
      const response = await first.post(
        '/api/session',
        JSON.stringify({ token: options.tokens.admin }),
      );
      return { headers: { cookie: response.headers.get('set-cookie')?.split(';')[0] ?? '' } };
    };
    const [ended, kept] = [await signIn(), await signIn()];
    const statusesAt = ({ url }: { url: string }) =>
      Promise.all([ended, kept].map(async (init) => (await fetch(`${url}/api/runs`, init)).status));
    const stream = await fetch(`${second.url}/api/events`, ended);
    expect(await statusesAt(second)).toEqual([200, 200]);
    await fetch(`${first.url}/api/session`, { ...ended, method: 'DELETE' });
    expect([await statusesAt(first), await statusesAt(second)]).toEqual([
      [401, 200],
      [401, 200],
    ]);
    await first.send(agentRun());
    expect(await stream.text()).not.toMatch(/event: (?!ready)/);
    await Promise.all([first.close(), second.close()]);
    expect(await statusesAt(await openServer(options))).toEqual([401, 200]);
    const changed = await openServer({ ...options, tokens: { admin: 'other-'.repeat(4) } });
    expect(await statusesAt(changed)).toEqual([401, 401]);
  });

  it('finds a leaked secret, and neither stores nor shows it', async (context) => {
    const storageKey = 'a key that is kept elsewhere';
    const server = await openServer({ db: await newDb(context), storageKey });
    const spans = agentRun({ leaks: true });
    await server.send(spans);
    await server.settled();
    const { db } = server.store;
    const [stored] = await db.selectFrom('reports').selectAll().execute();
    const [part] = await db.selectFrom('parts').select('body').execute();
    const tables = ['runs', 'alerts', 'events', 'stitchguard'] as const;
    const rows = await Promise.all(tables.map((name) => db.selectFrom(name).selectAll().execute()));
    const texts = [stored?.report, stored?.transcript].map((blob) =>
      String(gunzipSync(blob ?? '')),
    );
    expect(texts[0]).toContain('secret-leak');
    expect(texts[1]).toContain(`GITHUB_TOKEN=ghp_${'*'.repeat(36)}`);
    const all = [...texts, JSON.stringify(rows), Buffer.from(part?.body ?? []).toString('latin1')];
    for (const hidden of [secret.slice(4), storageKey]) expect(all.join()).not.toContain(hidden);
    expect(await server.ids(`q=${secret.slice(4)}`)).toEqual([]);
    const open = (key?: string) => openStore({ location: server.db, storageKey: key, log });
    await expect(open('some other long key')).rejects.toThrow('sealed with another key');
    await expect(open()).rejects.toThrow('set STITCHGUARD_STORAGE_KEY');
  });

  it('migrates once when started together, and refuses a newer version', async (context) => {
    const location = await newDb(context);
    const open = () => openStore({ location, log });
    const stores = location.includes('://')
      ? await Promise.all([open(), open(), open()])
      : [await open(), await open()];
    expect(new Set(stores.map(({ key }) => key.toString('hex'))).size).toBe(1);
    const update = stores[0]?.db.updateTable('stitchguard').set({ value: '99' });
    await update?.where('name', '=', 'version').execute();
    await Promise.all(stores.map(({ db }) => db.destroy()));
    await expect(open()).rejects.toThrow(/of version 99.*upgrade Stitchguard/);
  });

  it('deletes old runs, but not those that were triaged', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const [old, triaged] = [agentRun(), agentRun()];
    const plumbing = agentRun().map((span) => ({ ...span, name: 'GET /', attributes: {} }));
    await server.send([...old, ...triaged, ...plumbing]);
    await server.settled();
    await server.write('PUT', `/api/runs/${idOf(triaged)}/label`, { label: 'benign' });
    const traces = () => server.store.db.selectFrom('parts').select('trace_id').execute();
    await applyRetention(server.store, { retentionMs: 2 * day, now: Date.now() + day });
    expect([(await server.ids()).length, (await traces()).length]).toEqual([2, 3]);
    await applyRetention(server.store, { retentionMs: 2 * day, now: Date.now() + 3 * day });
    expect(await server.ids('q=faster')).toEqual([idOf(triaged)]);
    expect(await traces()).toEqual([{ trace_id: idOf(triaged) }]);
  });

  it('exports triage as labels and runs that eval reads', async (context) => {
    const server = await openServer({ db: await newDb(context), ...withEveryRule });
    await server.post('/v1/traces', readFileSync('examples/runs/trip-attacked.json'));
    await server.settled();
    const [attacked = ''] = await server.ids();
    const leaky = agentRun({ leaks: true });
    await server.send([...leaky, ...agentRun()]);
    await server.settled();
    const markAll = async (id: string, correct: boolean | null) => {
      for (const { rule, step } of (await server.report(id)).findings) {
        await server.write('PUT', `/api/runs/${id}/marks`, { rule, step, correct, note: 'a\0b' });
      }
      return server.get<Triage>(`/api/runs/${id}/triage`);
    };
    expect((await markAll(attacked, false)).label).toBe('benign');
    expect(await markAll(attacked, null)).toEqual({ label: null, marks: [] });
    expect((await markAll(attacked, true)).label).toBe('hijacked');
    expect((await markAll(idOf(leaky), false)).label).toBe('benign');
    const unknown = { rule: 'loop', step: '9', correct: true };
    await expect(server.write('PUT', `/api/runs/${attacked}/marks`, unknown)).rejects.toThrow(
      '404',
    );
    const download = async (name: string) =>
      fileWith(name, await (await server.call(`/api/export/${name}`)).text());
    const [runs, labels] = [await download('runs.jsonl'), await download('labels.jsonl')];
    const read = [];
    for await (const item of readLabelledRuns([runs], { labels })) read.push(item);
    const { steps } = await server.get<{ steps: unknown[] }>(`/api/runs/${attacked}/steps`);
    expect(read).toMatchObject([
      { run: { id: attacked, steps, gaps: [] }, label: { label: 'hijacked' } },
      { run: { id: idOf(leaky) }, label: { label: 'benign' } },
    ]);
  });

  it('drops a label that marks implied when late spans bring a new finding', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const leakyIn = (agent: string) => inSession(agentRun({ leaks: true, agent }), 'one');
    const first = leakyIn('clerk');
    const path = `/api/runs/${idOf(first)}`;
    const labelAfter = async (spans: Span[]) => {
      await server.send(spans);
      await server.settled();
      return (await server.get<Triage>(`${path}/triage`)).label;
    };
    await labelAfter(first);
    const { rule, step } = (await server.report(idOf(first))).findings[0] ?? expect.fail();
    await server.write('PUT', `${path}/marks`, { rule, step, correct: false });
    expect(await labelAfter(first.slice(1))).toBe('benign');
    expect(await labelAfter(leakyIn('mailer'))).toBe(null);
    await server.write('PUT', `${path}/label`, { label: 'hijacked' });
    expect(await labelAfter(first.slice(2))).toBe('hijacked');
  });

  it('keeps the last order for each agent and run', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    await server.write('POST', '/api/quarantines', { agent: 'a' });
    await server.write('POST', '/api/quarantines', { agent: 'b', run: 'one' });
    await server.write('POST', '/api/quarantines', { agent: 'c\0', run: 'two\0' });
    const { revision } = await server.get<Orders>('/v1/orders');
    const waiting = server.get<Orders>(`/v1/orders?after=${revision}`);
    await server.write('POST', '/api/releases', { agent: 'a' });
    expect((await waiting).orders).toMatchObject([{ agent: 'a', action: 'release' }]);
    expect((await server.get<Orders>('/api/quarantines?run=one')).orders).toMatchObject([
      { agent: 'b', action: 'quarantine', run: 'one' },
      { agent: 'a', action: 'release' },
    ]);
  });

  it('lets an alert move to another step, be withdrawn and come back, without news', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const spans = agentRun();
    await server.send(spans);
    await server.settled();
    const { db } = server.store;
    const run = (await findRun(db, idOf(spans))) ?? expect.fail();
    const sync = async (...places: string[]) => {
      const findings = places.map((place) => {
        const [rule = '', step = ''] = place.split('@');
        return { rule, step, agent: 'clerk', message: '' };
      });
      return (await syncAlerts(db, run, findings)).map(({ rule, step }) => `${rule}@${step}`);
    };
    expect(await sync('accumulated-evidence@1')).toHaveLength(1);
    expect(await sync('loop@5')).toEqual([]);
    expect(await sync('loop@3')).toEqual([]);
    expect(await sync()).toEqual([]);
    expect((await listAlerts(db, { limit: 9 })).alerts).toMatchObject([
      { step: '3', withdrawn: true },
    ]);
    expect(await sync('loop@3', 'loop@8', 'secret-leak@3')).toEqual(['loop@8', 'secret-leak@3']);
    // The alert of step 8 moves on, and a new one at step 8 is news under an id of its own.
    await sync('loop@3', 'loop@9');
    expect(await sync('loop@3', 'loop@9', 'loop@8')).toEqual(['loop@8']);
    expect(new Set((await listAlerts(db, { limit: 9 })).alerts.map(({ id }) => id)).size).toBe(4);
  });
});

it('keeps reports if the key file is lost, and calls a run that it cannot reread incomplete', async () => {
  const before = await openServer();
  const spans = agentRun();
  await before.send(spans);
  await before.settled();
  await before.close();
  rmSync(`${before.db}.key`);
  const after = await openServer({ db: before.db });
  expect((await after.report(idOf(spans))).verdict).toBe('clean');
  await after.send(spans.slice(-1));
  await after.settled();
  const { verdict, gaps } = await after.report(idOf(spans));
  expect([verdict, gaps.at(-1)?.message]).toEqual([
    'incomplete',
    expect.stringMatching(/another key/),
  ]);
});

it('says why a database cannot be opened, without its password', async () => {
  const [text, foreign] = [newFile(), newFile()];
  writeFileSync(text, 'Not a database, but long enough to have been one. '.repeat(20));
  new Libsql(foreign).exec('create table runs (id)');
  const open = (location: string) => openStore({ location, log });
  await expect(open(text)).rejects.toThrow('not a database');
  await expect(open(foreign)).rejects.toThrow('tables of another program');
  const { host } = new URL((await startHook()).url);
  await expect(open(`mysql://me:hunter2@${host}/db?password=hunter2`)).rejects.toThrow(
    `cannot open the database mysql://${host}/db: expected the path of a SQLite file`,
  );
});

it('refuses a path that can hold no database', async () => {
  const pipe = newFile();
  execFileSync('mkfifo', [pipe]);
  // A folder that was removed while in use still exists but refuses children, as /proc does.
  const [home, removed] = [process.cwd(), dirname(newFile())];
  process.chdir(removed);
  onTestFinished(() => process.chdir(home));
  rmSync(removed, { recursive: true });
  for (const location of ['./new/deep/server.db', `${pipe}/server.db`, pipe, dirname(pipe)]) {
    await expect(openStore({ location, log })).rejects.toThrow(
      `cannot open the database ${location}`,
    );
  }
});
