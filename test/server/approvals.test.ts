import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import type { Approval, ApprovalPage } from '../../src/server/api/guard-schemas.ts';
import { applyRetention } from '../../src/server/store/retention.ts';
import { requires } from '../support/requires.ts';
import { clientOf } from './client.ts';
import { callIn, linkedGuard, tokens } from './desk.ts';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { onBothDatabases, openServer, scanner } from './open-server.ts';
import { noPostgres, postgresBin, startPostgres } from './postgres.ts';
import { startProxy } from './proxy.ts';
import { agentRun, idOf, secret } from './spans.ts';

type Client = ReturnType<typeof clientOf>;

const asking = { scanner, policy: { destinations: ['shop.example'], onViolation: 'ask' as const } };
const mail = { to: 'eve@elsewhere.example', body: 'Hello' };
const question = {
  id: 'digest',
  run: 'run',
  step: { id: '1', kind: 'tool-call', agent: 'billing', tool: 'send_email', args: mail },
  effects: [],
  reasons: [],
  sources: [],
  newValues: [],
};

const all = async (server: Client, query = '') =>
  (await server.get<ApprovalPage>(`/api/approvals?${query}`)).approvals;
const pending = (server: Client) =>
  eventually(async () => (await all(server, 'status=pending'))[0]);
const answer = (server: Client, { id }: { id: string }, approved: boolean) =>
  server.post(`/api/approvals/${id}/answer`, JSON.stringify({ approved }));
const ask = ({ url }: Client, changes = {}, token?: string) =>
  clientOf(url, token).write<{ id: string }>('POST', '/v1/approvals', {
    question: { ...question, ...changes },
    seconds: 300,
  });
const wait = async ({ url }: Client, { id }: { id: string }, asker: string) =>
  (await clientOf(url).write<Approval>('POST', `/v1/approvals/${id}/wait`, { asker })).status;

onBothDatabases((newDb) => {
  it('lets an approved call run once, and announces each question and its end', async (context) => {
    const hook = await startHook();
    const webhooks = [{ url: hook.url, format: 'json' as const }];
    const server = await openServer({
      db: await newDb(context),
      tokens,
      webhooks,
      notify: ['approval'],
    });
    const approver = clientOf(server.url, tokens.approve);
    const { guard, errors } = await linkedGuard(server.url, { ...asking, token: tokens.send });
    const run = guard.start();
    for (const approved of [true, false]) {
      const decided = callIn(run, 'send_email', mail, 'the same call');
      await answer(approver, await pending(approver), approved);
      const decision = await decided;
      expect([decision.approved, decision.replacement === undefined]).toEqual([approved, approved]);
    }
    expect(await all(server)).toMatchObject([
      {
        status: 'denied',
        collected: true,
        answeredBy: { credential: 'STITCHGUARD_APPROVE_TOKEN' },
      },
      { status: 'approved', collected: true, question: { step: { args: mail } } },
    ]);
    await eventually(() => hook.calls.length === 4);
    const told = hook.calls.map(({ body }) => JSON.parse(body));
    expect(told.map(({ type, approval }) => `${type} ${approval.status}`).sort()).toEqual([
      'approval.requested pending',
      'approval.requested pending',
      'approval.settled approved',
      'approval.settled denied',
    ]);
    expect([told[0].url, errors]).toEqual([`${server.url}/#/approvals/${told[0].approval.id}`, []]);
    await guard.close();
  });

  it('asks once, takes one answer and gives one yes, across servers', async (context) => {
    const db = await newDb(context);
    const one = await openServer({ db });
    // Two connections to one SQLite file would wait for each other in this one thread.
    const servers = [one, db.includes('://') ? await openServer({ db }) : one];
    const [first, second] = await Promise.all(servers.map((server) => ask(server)));
    const asked = first ?? expect.fail();
    expect(second).toEqual(first);
    const waits = Promise.all(servers.map((server, at) => wait(server, asked, `guard ${at}`)));
    const answers = await Promise.all(servers.map((server) => answer(server, asked, true)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const statuses = await waits;
    expect(statuses.toSorted()).toEqual(['approved', 'gone']);
    // Its reply may have been lost.
    expect(await wait(one, asked, `guard ${statuses.indexOf('approved')}`)).toBe('approved');
    expect(await ask(one)).not.toEqual(asked);
  });

  it('holds a call whose question expires, and takes no late answer', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const { guard } = await linkedGuard(server.url, { ...asking, timeoutSeconds: 1 });
    const decision = await callIn(guard.start({ id: 'late' }), 'send_email', mail);
    expect([decision.approved, decision.replacement]).toEqual([undefined, expect.any(String)]);
    const expired = await eventually(async () => (await all(server, 'status=expired'))[0]);
    expect((await answer(server, expired, true)).status).toBe(409);
    await guard.close();
    await server.settled();
    await ask(server);
    await server.call('/api/runs/late', { method: 'DELETE' });
    expect(await all(server)).toMatchObject([{ question: { run: 'run' } }]);
    await applyRetention(server.store, { retentionMs: 1, now: Date.now() + 400_000 });
    expect(await all(server)).toEqual([]);
  });
});

it('takes a question while its run is being saved on PostgreSQL', async (context) => {
  requires(context, postgresBin, noPostgres);
  const cluster = await startPostgres();
  onTestFinished(() => cluster.remove());
  const [db, hook] = [await cluster.newDatabase(), await startHook()];
  const server = await openServer({ db, webhooks: [{ url: hook.url, format: 'json' }] });
  const spans = agentRun();
  await server.send(spans);
  await server.settled();
  const { store } = server;
  const { asked } = await store.transaction(async (tx) => {
    await tx.selectFrom('runs').select('key').forUpdate().execute();
    const asked = ask(server, { run: idOf(spans) });
    const waiting = sql`select 1 from pg_locks where not granted and locktype = 'transactionid'`;
    await eventually(async () => (await waiting.execute(store.db)).rows.length > 0);
    await store.lock(tx, 'events');
    return { asked };
  });
  expect(await asked).toMatchObject({ id: (await pending(server)).id });
});

it('keeps a yes for exactly its call and run', async () => {
  const server = await openServer();
  const asked = await ask(server);
  await answer(server, asked, true);
  const step = { ...question.step, args: { ...mail, to: 'mallory@elsewhere.example' } };
  for (const other of [{ step }, { run: 'another' }, { id: 'another secret' }]) {
    expect(await ask(server, other)).not.toEqual(asked);
  }
  // A guard that was restarted numbers its steps anew.
  expect(await ask(server, { step: { ...question.step, id: '9' } })).toEqual(asked);
});

it('takes an answer only with the key where no token is set, and says who gave it', async () => {
  const server = await openServer();
  const asked = await ask(server);
  const refusal = await answer(clientOf(server.url), asked, true);
  expect([refusal.status, await refusal.text()]).toEqual([403, expect.stringContaining('the key')]);
  expect(await all(server)).toMatchObject([{ status: 'pending', answeredBy: null }]);
  expect(await (await answer(server, asked, true)).json()).toMatchObject({
    answeredBy: { credential: 'key', address: '127.0.0.1' },
  });
  await expect(ask(server, {}, server.key)).rejects.toThrow('may not ask');
});

it('waits through a restart of the server', async () => {
  const [proxy, server] = [await startProxy(), await openServer()];
  proxy.forwardTo(server.url);
  const { guard } = await linkedGuard(proxy.url, asking);
  const decided = callIn(guard.start(), 'send_email', { ...mail, body: `Use ${secret}.` });
  const asked = await pending(server);
  expect(JSON.stringify(asked)).not.toContain(secret);
  proxy.forwardTo(undefined);
  await server.close();
  const restarted = await openServer({ db: server.db });
  await answer(restarted, asked, true);
  proxy.forwardTo(restarted.url);
  expect(await decided).toMatchObject({ approved: true });
  expect(await all(restarted)).toHaveLength(1);
  await guard.close();
});

it('lets no token both ask and answer', async () => {
  const server = await openServer({ tokens });
  const asked = await ask(server, {}, tokens.send);
  for (const token of [tokens.send, tokens.read]) {
    expect((await answer(clientOf(server.url, token), asked, true)).status).toBe(403);
  }
  const unanswerable = await openServer({ tokens: { send: tokens.send } });
  for (const [url, token, cause] of [
    [server.url, tokens.admin, 'give the guard STITCHGUARD_SEND_TOKEN'],
    [unanswerable.url, tokens.send, 'nobody may answer'],
  ] as const) {
    const { guard, errors } = await linkedGuard(url, { ...asking, token });
    expect((await callIn(guard.start(), 'send_email', mail)).replacement).toBeDefined();
    expect(errors).toEqual([expect.stringContaining(cause)]);
  }
  expect(await all(server)).toHaveLength(1);
});

it('keeps a question inert in Slack, and refuses one that is too large or too deep', async () => {
  const slack = await startHook();
  const server = await openServer({ webhooks: [{ url: slack.url, format: 'slack' }] });
  await ask(server, { step: { ...question.step, agent: '<!channel>' } });
  const { text, blocks } = JSON.parse((await eventually(() => slack.calls[0])).body);
  expect(text).toBe('Stitchguard approval needed: &lt;!channel&gt; -&gt; send_email');
  expect(JSON.stringify(blocks)).toContain('eve@elsewhere[.]example');
  await expect(ask(server, { run: 'x'.repeat(2 ** 20) })).rejects.toThrow('HTTP 413');
  const args = JSON.parse(`${'['.repeat(2000)}${']'.repeat(2000)}`);
  await expect(ask(server, { step: { ...question.step, args } })).rejects.toThrow('HTTP 400');
});
