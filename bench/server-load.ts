// Sends copies of a recorded LangGraph run at a steady rate, then times the analysis of the backlog.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../src/core/package-path.ts';
import { quantile } from '../src/evaluate/metrics.ts';
import { decodeOtlp } from '../src/ingest/decode-otlp.ts';
import { createLog } from '../src/server/log.ts';
import { openStore } from '../src/server/store/open-store.ts';
import { benchFlags, newDatabase, print, startServe } from './server-process.ts';

const { values: flags } = parseArgs({
  options: {
    ...benchFlags,
    rate: { type: 'string', default: '5000' },
    seconds: { type: 'string', default: '60' },
    senders: { type: 'string', default: '16' },
  },
});
const [rate, seconds] = [Number(flags.rate), Number(flags.seconds)];
const drainSeconds = 10;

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

const database = await newDatabase(flags.postgres);
const server = await startServe(flags.cli, database.location);
try {
  const statuses: Record<string, number> = {};
  const answerMs: number[] = [];
  const memoryMb: number[] = [];
  const workerMemoryMb: number[] = [];
  const cpuBefore = await server.metric('process_cpu_seconds_total');
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  let batches = 0;
  const send = async (): Promise<void> => {
    while (elapsed() < seconds && batches * batchSpans < rate * seconds) {
      await setTimeout(Math.max(0, ((batches++ * batchSpans) / rate - elapsed()) * 1000));
      const sent = performance.now();
      const headers = { 'content-type': 'application/x-protobuf' };
      const request = fetch(`${server.url}/v1/traces`, {
        method: 'POST',
        headers,
        body: newBatch(),
      });
      const response = await request.catch(() => undefined);
      await response?.arrayBuffer();
      const status = response?.status ?? 'no answer';
      statuses[status] = (statuses[status] ?? 0) + 1;
      if (status === 200) answerMs.push(performance.now() - sent);
      else await setTimeout(1000);
    }
  };
  const watch = async (): Promise<void> => {
    for (let sample = 1; sample <= 6; sample++) {
      await setTimeout(Math.max(0, ((sample * seconds) / 6 - elapsed()) * 1000));
      memoryMb.push(Math.round((await server.metric('process_resident_memory_bytes')) / 1e6));
      workerMemoryMb.push(server.scanUsage().memoryMb);
    }
  };
  await Promise.all([watch(), ...Array.from({ length: Number(flags.senders) }, send)]);
  const acknowledged = answerMs.length * batchSpans;
  const spansPerSecond = acknowledged / elapsed();
  const cpuSeconds = (await server.metric('process_cpu_seconds_total')) - cpuBefore;
  print({
    bytesPerSpan: run.length / spans.length,
    acknowledged,
    spansPerSecond,
    cpuMicrosecondsPerSpan: (cpuSeconds * 1e6) / acknowledged,
    statuses,
    answerMs: { median: quantile(answerMs, 0.5), p99: quantile(answerMs, 0.99) },
    memoryMb,
    workerMemoryMb,
  });

  const analysed = () => server.metric('stitchguard_analysis_seconds_count');
  const [runsBefore, scanBefore, drainFrom] = [
    await analysed(),
    server.scanUsage().cpuSeconds,
    elapsed(),
  ];
  await setTimeout(drainSeconds * 1000);
  const runs = (await analysed()) - runsBefore;
  print({
    spansPerRun: spans.length,
    runsPerSecond: runs / (elapsed() - drainFrom),
    runsPerWorkerCpuSecond: runs / (server.scanUsage().cpuSeconds - scanBefore),
    backlog: await server.metric('stitchguard_backlog'),
  });

  const log = createLog({ level: 'silent', json: true });
  const { db } = await openStore({ location: database.location, log });
  const stored = db
    .selectFrom('parts')
    .select(({ fn }) => [
      fn.sum<number>('spans').as('stored'),
      fn.sum<number>(fn('length', ['body'])).as('storedBytes'),
    ]);
  const totals = await stored.executeTakeFirstOrThrow().finally(() => db.destroy());
  print(totals);
  if (totals.stored < acknowledged) throw new Error('acknowledged spans are missing');
} finally {
  await server.stop();
  await database.remove();
}
