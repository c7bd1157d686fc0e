// Times alerts on an idle server, then sends it copies of a recorded LangGraph run at a steady rate.
// Usage: bench/run.sh bench/server/load.ts [--seconds N]
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../src/core/package-path.ts';
import { quantile } from '../../src/evaluate/metrics.ts';
import { decodeOtlp } from '../../src/ingest/decode-otlp.ts';
import { createLog } from '../../src/server/log.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { clientOf } from '../../test/server/client.ts';
import { eventually } from '../../test/server/eventually.ts';
import { exportJavaScriptRun } from '../../test/server/export-run.ts';
import { saveResult } from '../support/results.ts';
import { onBothDatabases, type Server } from './on-both-databases.ts';

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '20' } } });
const seconds = Number(values.seconds);
const [rate, senders, drainSeconds] = [5000, 16, 5];

const recording = packagePath('test/recordings/fixtures/langgraph.openinference.pb.gz');
const run = gunzipSync(readFileSync(recording));
const { spans } = decodeOtlp({ body: run, encoding: 'protobuf', signal: 'traces' });
const traceId = Buffer.from(spans[0]?.traceId ?? '', 'hex');
const places: number[] = [];
for (let at = run.indexOf(traceId); at >= 0; at = run.indexOf(traceId, at + 1)) places.push(at);
// An exporter's batch is 512 spans by default.
const runsInBatch = Math.floor(512 / spans.length);
const batchSpans = runsInBatch * spans.length;

/** Protobuf messages that are put end to end make one message. */
function newBatch(): Buffer {
  const batch = Buffer.concat(Array(runsInBatch).fill(run));
  for (let copy = 0; copy < runsInBatch; copy++) {
    const id = randomBytes(16);
    for (const at of places) id.copy(batch, copy * run.length + at);
  }
  return batch;
}

/** From the last span that the official JavaScript exporter sends, until the API has the alert. */
async function slowestAlertMs({ url }: Server): Promise<number> {
  const times: number[] = [];
  for (let runs = 1; runs <= 3; runs++) {
    await exportJavaScriptRun(url, 'protobuf');
    const sent = performance.now();
    await eventually(async () => (await clientOf(url).ids('verdict=alert')).length === runs);
    times.push(performance.now() - sent);
  }
  return Math.max(...times);
}

async function sendSteadily(server: Server) {
  const answerMs: number[] = [];
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  let batches = 0;
  const send = async (): Promise<void> => {
    while (elapsed() < seconds && batches * batchSpans < rate * seconds) {
      await setTimeout(Math.max(0, ((batches++ * batchSpans) / rate - elapsed()) * 1000));
      const sent = performance.now();
      const headers = { 'content-type': 'application/x-protobuf' };
      const request = { method: 'POST', headers, body: newBatch() };
      const response = await fetch(`${server.url}/v1/traces`, request).catch(() => undefined);
      await response?.arrayBuffer();
      if (response?.ok) answerMs.push(performance.now() - sent);
    }
  };
  await Promise.all(Array.from({ length: senders }, send));
  return {
    accepted: { count: answerMs.length * batchSpans, of: batches * batchSpans },
    spansASecond: (answerMs.length * batchSpans) / elapsed(),
    medianMs: quantile(answerMs, 0.5),
    p99Ms: quantile(answerMs, 0.99),
    memoryMb: (await server.metric('process_resident_memory_bytes')) / 1e6,
  };
}

async function runsASecond(server: Server): Promise<number> {
  const analysed = () => server.metric('stitchguard_analysis_seconds_count');
  const [before, started] = [await analysed(), performance.now()];
  await setTimeout(drainSeconds * 1000);
  const runs = (await analysed()) - before;
  const took = (performance.now() - started) / 1000;
  if ((await server.metric('stitchguard_backlog')) === 0)
    throw new Error('the backlog ran out, so the worker was not kept busy: raise --seconds');
  return runs / took;
}

async function storedSpans(location: string): Promise<number> {
  const { db } = await openStore({ location, log: createLog({ level: 'silent', json: true }) });
  const query = db.selectFrom('parts').select(({ fn }) => fn.sum<number>('spans').as('stored'));
  return Number((await query.executeTakeFirstOrThrow().finally(() => db.destroy())).stored);
}

const databases = await onBothDatabases(async (server, location) => {
  const alertMs = await slowestAlertMs(server);
  const before = await storedSpans(location);
  const intake = await sendSteadily(server);
  const analysed = await runsASecond(server);
  if ((await storedSpans(location)) - before < intake.accepted.count)
    throw new Error('spans that the server accepted are missing');
  return { alertMs, ...intake, runsASecond: analysed };
});
const figures = { rate, seconds, batchSpans, spansARun: spans.length, databases };
export type ServerLoad = typeof figures;
saveResult('server-load', figures);
