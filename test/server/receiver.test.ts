import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type ClientRequest, request } from 'node:http';
import { connect } from 'node:http2';
import { deflateSync, gzipSync } from 'node:zlib';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { limits } from '../../src/server/limits.ts';
import { addParts } from '../../src/server/store/add-parts.ts';
import { packSpans } from '../../src/server/store/pack-parts.ts';
import { eventually } from './eventually.ts';
import { openServer, recordingLog, scanner, withEveryRule } from './open-server.ts';
import { agentRun, asJson, asProtobuf, idOf, recordedSpans } from './spans.ts';

const protobuf = 'application/x-protobuf';
const deflate = { 'content-encoding': 'deflate' };
const gzip = { 'content-encoding': 'gzip' };

it('takes JSON and protobuf, compressed or not, and answers in kind', async () => {
  const server = await openServer();
  for (const [type, encode, empty] of [
    ['application/json; charset=utf-8', asJson, '{}'],
    [protobuf, asProtobuf, ''],
  ] as const) {
    for (const response of [
      await server.post('/v1/traces', encode(agentRun()), type),
      await server.post('/v1/traces', gzipSync(encode(agentRun())), type, gzip),
      await server.post('/v1/traces', deflateSync(encode(agentRun())), type, deflate),
      await server.post('/v1/traces', empty, type),
      await server.post('/v1/logs', empty, type),
    ]) {
      expect([response.status, await response.text()]).toEqual([200, empty]);
      expect(type).toContain(response.headers.get('content-type'));
    }
  }
  await server.settled();
  expect(await server.ids('verdict=clean')).toHaveLength(6);
  expect(await (await server.call('/metrics')).text()).toContain(
    'stitchguard_spans_total{outcome="stored"} 24',
  );
});

it('counts spans without ids in a partial success, and keeps the rest', async () => {
  const server = await openServer();
  const good = agentRun();
  const spans = [...good, ...agentRun().map((span) => ({ ...span, traceId: '' }))];
  expect(await server.send(spans)).toMatchObject({ partialSuccess: { rejectedSpans: '4' } });
  const response = await server.post('/v1/traces', asProtobuf(spans), protobuf);
  const reply = ProtobufTraceSerializer.deserializeResponse(
    new Uint8Array(await response.arrayBuffer()),
  );
  expect(reply.partialSuccess).toEqual({ rejectedSpans: 4, errorMessage: expect.any(String) });
  expect((await server.awaitReport(idOf(good))).verdict).toBe('clean');
});

it('refuses what it cannot take, with the status that the specification gives', async () => {
  const server = await openServer();
  const json = 'application/json';
  const huge = Buffer.alloc(limits.bodyBytes + 1, ' ');
  const cases: [number, Promise<Response>][] = [
    [400, server.post('/v1/traces', '{"resourceSpans": [')],
    [400, server.post('/v1/traces', '{"resourceSpans": 1}')],
    [400, server.post('/v1/traces', gzipSync(asJson(agentRun())).subarray(0, 99), json, gzip)],
    [413, server.post('/v1/traces', gzipSync(huge), json, gzip)],
    [400, server.post('/v1/traces', deflateSync('{}').subarray(0, 4), json, deflate)],
    [413, server.post('/v1/traces', deflateSync(huge), json, deflate)],
    [415, server.post('/v1/traces', '{}', 'text/plain')],
    [415, server.post('/v1/traces', '{}', json, { 'content-encoding': 'br' })],
    [405, server.call('/v1/traces')],
    [404, server.post('/v1/metrics', '{}')],
  ];
  for (const [status, pending] of cases) {
    const response = await pending;
    const body = { code: expect.any(Number), message: expect.any(String) };
    expect([response.status, await response.json()]).toEqual([status, body]);
  }
  const garbled = await server.post('/v1/traces', Buffer.of(0x0a, 0xff, 0x01), protobuf);
  expect([garbled.status, garbled.headers.get('content-type')]).toEqual([400, protobuf]);
  expect([...new Uint8Array(await garbled.arrayBuffer())].slice(0, 3)).toEqual([0x08, 3, 0x12]);
});

it('answers 429 while too many bytes are in flight, and recovers when their senders go', async () => {
  const server = await openServer();
  const { inFlightBytes } = limits;
  limits.inFlightBytes = 1000;
  onTestFinished(() => void Object.assign(limits, { inFlightBytes }));
  const probe = () => server.post('/v1/traces', '{}'.padEnd(101));
  const stalled: ClientRequest[] = [];
  // A new sender each time, since the sender may be the one that is refused.
  const refusal = await eventually(async () => {
    const headers = { 'content-type': protobuf };
    const sender = request(`${server.url}/v1/traces`, { method: 'POST', headers });
    stalled.push(sender.on('error', () => {}));
    sender.write(Buffer.alloc(900));
    const response = await probe();
    return !response.ok && response;
  });
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '1']);
  for (const sender of stalled) sender.destroy();
  await eventually(async () => (await probe()).ok);
});

it('hears a refused sender out, so that its connection serves again', async () => {
  const server = await openServer();
  const { inFlightBytes } = limits;
  limits.inFlightBytes = 1000;
  onTestFinished(() => void Object.assign(limits, { inFlightBytes }));
  const headers = { 'content-type': protobuf };
  const sender = request(`${server.url}/v1/traces`, { method: 'POST', headers });
  const answered = once(sender, 'response');
  // Larger than the sockets' buffers, so it is written only if the server reads it.
  await new Promise((written) => sender.write(Buffer.alloc(32 * 1024 * 1024), written));
  expect((await server.post('/v1/traces', '{}')).status).toBe(200);
  expect(await Promise.race([answered, 'waiting'])).toBe('waiting');
  sender.end();
  const [response] = await answered;
  expect(response.resume().statusCode).toBe(429);
});

it('acknowledges nothing that it could not store', async () => {
  const server = await openServer();
  const { db } = server.store;
  await sql`create trigger full before insert on tasks begin select raise(abort, 'full'); end`.execute(
    db,
  );
  const spans = agentRun();
  expect((await server.post('/v1/traces', asJson(spans))).status).toBe(503);
  expect(await db.selectFrom('parts').select('id').execute()).toEqual([]);
  await sql`drop trigger full`.execute(db);
  await server.send(spans);
  expect((await server.awaitReport(idOf(spans))).verdict).toBe('clean');
});

it('tells its operator of an exporter that speaks gRPC', async () => {
  const { log, lines } = recordingLog();
  const server = await openServer({ log });
  connect(server.url).on('error', () => {});
  expect(await eventually(() => lines[0])).toContain('OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf');
  expect((await server.call('/healthz', { headers: { big: 'x'.repeat(20_000) } })).status).toBe(
    431,
  );
});

const recordings = 'test/recordings/fixtures';
const overOtlp = readdirSync(recordings).filter((name) => /(?<!-logs\.\w+)\.pb\.gz$/.test(name));

it.for(overOtlp)('reports %s as scan does, though its spans come in three parts', async (name) => {
  const server = await openServer(withEveryRule);
  const path = `${recordings}/${name}`;
  const spans = recordedSpans(name);
  const third = Math.ceil(spans.length / 3);
  while (spans.length > 0) {
    await addParts(server.store, packSpans(spans.splice(0, third), 'otlp', server.store.key));
    await server.store.db.updateTable('tasks').set({ due_at: 0 }).execute();
    await server.settled();
  }
  const ids = [];
  for await (const run of readRuns([path])) {
    if (run instanceof Error) throw run;
    const { source: _source, stats, ...scanned } = await scanner.scanRun(run);
    const counts = { modelCalls: stats.modelCalls, toolCalls: stats.toolCalls };
    expect(await server.report(run.id)).toMatchObject({ ...scanned, stats: counts });
    ids.push(run.id);
  }
  expect((await server.ids()).sort()).toEqual(ids.sort());
});
