// Times the run list over many runs. They are copies of the two example runs, one in 50 attacked.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { packagePath } from '../../src/core/package-path.ts';
import { quantile } from '../../src/evaluate/metrics.ts';
import { decodeOtlp } from '../../src/ingest/decode-otlp.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { createScanService } from '../../src/server/jobs/scan-service.ts';
import { createLog } from '../../src/server/log.ts';
import { inChunks } from '../../src/server/store/database.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { packSpans } from '../../src/server/store/pack-parts.ts';
import { reindexNext } from '../../src/server/store/reindex.ts';
import { setTerms } from '../../src/server/store/search-index.ts';
import { termsOf } from '../../src/server/store/search-terms.ts';
import { saveResult } from '../support/results.ts';
import { onBothDatabases, type Server } from './on-both-databases.ts';

const { values } = parseArgs({ options: { runs: { type: 'string', default: '100000' } } });
const count = Number(values.runs);
const spacingMs = 5000;

async function fill(location: string): Promise<void> {
  const store = await openStore({ location, log: createLog({ level: 'silent', json: true }) });
  // Marks the empty index as current, or the server would build it anew while it is timed.
  await reindexNext(store);
  const { key } = store;
  const scans = createScanService(await createScanner());
  const analyse = async (name: string) => {
    const body = readFileSync(packagePath('examples', 'runs', name));
    const { spans } = decodeOtlp({ body, encoding: 'json', signal: 'traces' });
    const parts = packSpans(spans, 'otlp', key);
    const { analysis } = await scans.analyse({
      key,
      id: name,
      parts,
      strays: [],
      gaps: [],
      exceptions: [],
    });
    if (!analysis) throw new Error(`${name} holds no run`);
    return analysis;
  };
  const [attacked, clean] = [await analyse('trip-attacked.json'), await analyse('trip-clean.json')];
  for (const chunk of inChunks([...Array(count).keys()])) {
    const copies = chunk.map((index) => ({
      ...(index % 50 === 0 ? attacked : clean),
      id: randomBytes(16).toString('hex'),
      at: Date.now() - (count - index) * spacingMs,
      index,
    }));
    const rows = copies.map(({ id, verdict, origin, details, at }) => {
      const times = { received_at: at, updated_at: at };
      return { id, verdict, origin, parts: 1, details: JSON.stringify(details), ...times };
    });
    await store.transaction(async (tx) => {
      await tx.insertInto('runs').values(rows).execute();
      for (const { id, index, terms, names } of copies) {
        const own = termsOf([id, `order${index}x`, `user${index}@example.com`]).join(' ');
        await setTerms(store, tx, { key: index + 1, terms: `${terms} ${own}`, names });
      }
    });
  }
  // What autovacuum would have done as the runs came in.
  if (store.isPostgres) await sql`vacuum analyze`.execute(store.db);
  await store.db.destroy();
}

/** Of the slowest of the requests, each at the median of 15 tries. */
async function slowestMs({ url }: Server, paths: string[]): Promise<number> {
  const medians: number[] = [];
  for (const path of paths) {
    const times: number[] = [];
    for (let round = 0; round < 15; round++) {
      const started = performance.now();
      const response = await fetch(`${url}/api/${path}`);
      const text = await response.text();
      if (!response.ok) throw new Error(text);
      times.push(performance.now() - started);
    }
    medians.push(quantile(times, 0.5) ?? Number.NaN);
  }
  return Math.max(...medians);
}

const [longAgo, today] = [0.9 * count * spacingMs, 24 * 3600_000].map((age) =>
  new Date(Date.now() - age).toISOString(),
);
const lists = [
  'runs',
  'runs?cursor=500',
  'runs?verdict=alert',
  'runs?verdict=alert,clean',
  'runs?origin=upload',
  'runs?triaged=true',
  'runs?threat=prompt-injection',
  'runs?agent=booker',
  'runs?q=order77x',
  'runs?q=porto',
  'runs?q=user77@example.com',
  'runs?q=example.com',
  'runs?q=PT50000044179023556100873',
  'runs?agent=Booker&rule=followed-injection',
  'names?facet=agent',
  'runs?q=the+weekend+in+po&verdict=alert',
  `runs?until=${longAgo}`,
  `runs?since=${today}`,
];
const databases = await onBothDatabases(
  async (server) => ({
    listMs: await slowestMs(server, lists),
    trendMs: await slowestMs(server, ['trend', `trend?since=${today}`, 'trend?q=porto']),
  }),
  fill,
);
const figures = { runs: count, databases };
export type ServerLists = typeof figures;
saveResult('server-lists', figures);
