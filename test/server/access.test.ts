import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { expect, it, vi } from 'vitest';
import type { Orders } from '../../src/server/api/schemas.ts';
import { clientOf } from './client.ts';
import { filesOf, openServer, recordingLog } from './open-server.ts';

type Document = { paths: Record<string, Record<string, { description?: string }>> };

const tokens = { admin: 'admin-'.repeat(4), send: 'send-'.repeat(4), read: 'read-'.repeat(4) };

/** Unlike fetch, this may set any header. */
async function statusOf(url: string, headers: Record<string, string>): Promise<number | undefined> {
  const [response] = (await once(request(url, { headers }).end(), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

it('refuses to face other machines without a token, and refuses weak tokens', async () => {
  const exposed = [
    { host: '0.0.0.0' },
    { host: '' },
    { allowedHosts: ['guard.example'] },
    { publicUrl: 'https://guard.example' },
  ];
  for (const options of exposed) {
    await expect(openServer(options)).rejects.toThrow('set STITCHGUARD_TOKEN');
  }
  await expect(openServer({ tokens: { admin: 'short' } })).rejects.toThrow('at least 16');
  const same = { send: tokens.send, read: tokens.send };
  await expect(openServer({ tokens: same })).rejects.toThrow('must differ');
});

it('warns if its tokens leave nobody able to read', async () => {
  const { log, lines } = recordingLog();
  await openServer({ log, tokens: { send: tokens.send } });
  expect(lines).toEqual([expect.stringContaining('no token may read traces')]);
});

it('demands of every route in its OpenAPI document the right that it states', async () => {
  const server = await openServer({ tokens });
  const { paths } = await clientOf(server.url).get<Document>('/api/openapi.json');
  const open = new Set<string>();
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { description = '' }] of Object.entries(operations)) {
      const right = /right to (\w+)/.exec(description)?.[1];
      if (!right) open.add(path);
      const callers = right ? { none: undefined, wrong: 'x'.repeat(24), ...tokens } : {};
      for (const [caller, token] of Object.entries<string | undefined>(callers)) {
        const response = await clientOf(server.url, token).call(path.replace('{id}', 'x'), {
          method,
        });
        await response.body?.cancel();
        const refusal = [401, 403].includes(response.status) ? response.status : undefined;
        const isAllowed = caller === 'admin' || caller === right;
        const wanted = isAllowed ? undefined : caller in tokens ? 403 : 401;
        expect([method, path, caller, refusal]).toEqual([method, path, caller, wanted]);
      }
    }
  }
  expect([...open]).toEqual(['/api/session', '/healthz', '/readyz']);
  expect(Object.keys(paths)).toContain('/v1/traces');
});

it("with no token set, wants this start's key for all that loosens a guard, and for nothing else", async () => {
  const earlier = await openServer();
  await earlier.close();
  const { url, key, get } = await openServer({ db: earlier.db });
  const { paths } = await get<Document>('/api/openapi.json');
  async function refusedTo(token: string | undefined): Promise<string[]> {
    const refused = [];
    for (const [path, operations] of Object.entries(paths)) {
      for (const method of Object.keys(operations)) {
        const response = await clientOf(url, token).call(path.replace('{id}', 'x'), { method });
        await response.body?.cancel();
        if ([401, 403].includes(response.status)) refused.push(`${method} ${path}`);
      }
    }
    return refused.sort();
  }
  const loosening = [
    'delete /api/incidents/{id}/block',
    'delete /api/runs/{id}',
    'post /api/approvals/{id}/answer',
    'post /api/exceptions',
    'post /api/releases',
  ];
  expect(await refusedTo(undefined)).toEqual(loosening);
  expect(await refusedTo(earlier.key)).toEqual(loosening);
  expect(await refusedTo(key)).toEqual([]);
  expect(filesOf(earlier.db)).not.toContain(key);
});

it('tells a sender of an order, but not its reason or its giver', async () => {
  const server = await openServer({ tokens });
  await server.write('POST', '/api/quarantines', { agent: 'a', reason: 'it quoted the payroll' });
  const { orders } = await clientOf(server.url, tokens.send).get<Orders>('/v1/orders');
  expect(orders.map(({ agent, reason, by }) => [agent, reason ?? by])).toEqual([['a', undefined]]);
  expect(await server.get('/api/quarantines')).toMatchObject({
    orders: [{ by: { credential: 'STITCHGUARD_TOKEN', address: '127.0.0.1' } }],
  });
});

it('trades a token for a cookie that has its rights, and expires', async () => {
  const guest = clientOf((await openServer({ tokens })).url);
  const signIn = (token: string) => guest.post('/api/session', JSON.stringify({ token }));
  expect([(await signIn('guess')).status, (await signIn(tokens.send)).status]).toEqual([401, 403]);
  const header = (await signIn(tokens.read)).headers.get('set-cookie') ?? '';
  expect(header).toMatch(/HttpOnly; SameSite=Strict/);
  expect(header).not.toContain(tokens.read);
  const rightsWith = async (cookie: string) =>
    (await guest.call('/api/session', { headers: { cookie } })).json();
  const [cookie = ''] = header.split(';');
  expect(await rightsWith(cookie)).toMatchObject({ rights: ['read'] });
  expect(await rightsWith(cookie.replace('=', '=9'))).toMatchObject({ rights: [] });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 13 * 3600_000);
  const later = await rightsWith(cookie).finally(() => clock.mockRestore());
  expect(later).toMatchObject({ rights: [] });
});

it('refuses other hosts and origins', async () => {
  const { url } = await openServer();
  const cases: [Record<string, string>, number][] = [
    [{ host: 'localhost:4318' }, 200],
    [{ origin: url }, 200],
    [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }, 200],
    [{ host: 'rebound.example' }, 403],
    [{ host: 'localhost.rebound.example' }, 403],
    [{ origin: 'https://other.example' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' }, 403],
  ];
  for (const [headers, status] of cases) {
    expect([headers, await statusOf(`${url}/api/runs`, headers)]).toEqual([headers, status]);
  }
  const named = await openServer({ tokens, allowedHosts: ['Guard.example:8443'] });
  expect(await statusOf(`${named.url}/healthz`, { host: 'guard.example' })).toBe(200);
});

it('puts a strict policy on every answer, and explains bad requests', async () => {
  const server = await openServer();
  for (const path of [
    '/',
    '/api/runs',
    '/api/runs/none',
    '/nothing',
    '/%2e%2e/%2e%2e/package.json',
  ]) {
    const { headers } = await server.call(path);
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  }
  expect((await server.call('/..%2f..%2fpackage.json')).status).toBe(404);
  await expect(server.get('/api/runs?verdict=bad')).rejects.toThrow(/400.*verdict.*incomplete/);
  await expect(server.get('/api/runs?cursor=x')).rejects.toThrow(/400.*cursor/);
  await expect(server.get('/api/runs?verdicts=alert')).rejects.toThrow(/400.*verdicts/);
  await expect(server.get('/api/trend?since=today')).rejects.toThrow(/400.*since.*such as/);
  const mistyped = server.write('POST', '/api/quarantines', { agent: 'a', runId: 'one' });
  await expect(mistyped).rejects.toThrow(/400.*runId/);
  expect(await (await server.post('/api/releases', '{}', 'text/plain')).json()).toEqual({
    error: 'unsupported',
    message: 'the Content-Type must be application/json',
  });
  expect((await server.post('/api/quarantines', '{')).status).toBe(400);
  expect((await server.post('/api/quarantines', ' '.repeat(100_000))).status).toBe(413);
});
