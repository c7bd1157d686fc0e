// Times the incidents' routes. Every run has an alert: half are of one incident, the rest of 1,000.

import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { quantile } from '../src/evaluate/metrics.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';
import { ScanHistory } from '../src/scanner/scan-history.ts';
import { createLog } from '../src/server/log.ts';
import { inChunks } from '../src/server/store/database.ts';
import { openStore, type Store } from '../src/server/store/open-store.ts';
import { reindexNext } from '../src/server/store/reindex.ts';
import { obeying, runOf } from '../test/support/poisoning.ts';
import { benchFlags, newDatabase, print, startServe } from './server-process.ts';

const { values: flags } = parseArgs({
  options: { ...benchFlags, runs: { type: 'string', default: '100000' } },
});
const count = Number(flags.runs);
const small = 1000;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);
const idOf = (key: number): string => `run-${String(key).padStart(28, '0')}`;
const incidentOf = (run: number): number => (run % 2 === 0 ? 1 : 2 + ((run >> 1) % small));

async function fill({ db, isPostgres, transaction }: Store): Promise<void> {
  const { trail } = await new ScanHistory(await createScanner()).scan(runOf('RUN', obeying()));
  const body = JSON.stringify(trail?.sightings[0]);
  const at = Date.now();
  for (const keys of inChunks(upTo(small + 1))) {
    const state = { status: 'open', opened_at: at, note: '""', is_told: 1 } as const;
    const rows = keys.map((key) => ({ id: `in_${key}`, latest: count - key, ...state }));
    await db.insertInto('incidents').values(rows).execute();
  }
  for (const keys of inChunks(upTo(count))) {
    const run = { verdict: 'alert', origin: 'otlp', parts: 1, details: '{}' } as const;
    const runs = keys.map((key) => ({ id: idOf(key), ...run, received_at: at, updated_at: at }));
    const sightings = keys.map((key) => ({
      ...{ id: 'one', run_key: key, incident_key: incidentOf(key), is_alert: 1 },
      ...{ at: at + key, ran: 1, stopped: 0, body: body.replaceAll('"RUN"', `"${idOf(key)}"`) },
    }));
    const reached = keys.map((key) => {
      return { sighting_key: key, run_id: idOf(key), incident_key: incidentOf(key) };
    });
    await transaction(async (tx) => {
      await tx.insertInto('runs').values(runs).execute();
      await tx.insertInto('sightings').values(sightings).execute();
      await tx.insertInto('reached').values(reached).execute();
    });
  }
  // What autovacuum would have done as the runs came in.
  if (isPostgres) await sql`vacuum analyze`.execute(db);
}

const database = await newDatabase(flags.postgres);
const log = createLog({ level: 'silent', json: true });
const store = await openStore({ location: database.location, log });
await reindexNext(store);
await fill(store);
await store.db.destroy();
const server = await startServe(flags.cli, database.location);
try {
  for (const path of [
    'incidents',
    'incidents?status=resolved',
    `incidents?run=${idOf(3)}`,
    'incidents/in_1',
    `incidents/in_1?cursor=${count - 2000}`,
    'incidents/in_2',
  ]) {
    const times: number[] = [];
    const cpuBefore = await server.metric('process_cpu_seconds_total');
    for (let round = 0; round < 15; round++) {
      const started = performance.now();
      const response = await fetch(`${server.url}/api/${path}`);
      const text = await response.text();
      if (!response.ok) throw new Error(text);
      times.push(performance.now() - started);
    }
    const cpuMs = (((await server.metric('process_cpu_seconds_total')) - cpuBefore) * 1000) / 15;
    print({ path, medianMs: quantile(times, 0.5), worstMs: Math.max(...times), cpuMs });
  }
} finally {
  await server.stop();
  await database.remove();
}
