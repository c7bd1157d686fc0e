import { sql } from 'kysely';
import type { RunFilter, Trend } from '../api/schemas.ts';
import type { Database } from './database.ts';
import { countOf, isoTime } from './read-rows.ts';
import { readMatches } from './run-filter.ts';

const shortestBucketMs = 1000;

export function countRuns(database: Database, filter: RunFilter): Promise<number> {
  return readMatches(database, filter, countOf);
}

export async function readTrend(
  database: Database,
  options: RunFilter & { buckets: number },
): Promise<Trend> {
  const end = options.until ? Date.parse(options.until) : Date.now() + 1;
  const oldest = database.db.selectFrom('runs').select('received_at').orderBy('received_at');
  const first = options.since
    ? Date.parse(options.since)
    : ((await oldest.limit(1).executeTakeFirst())?.received_at ?? end);
  const bucketMs = Math.max(shortestBucketMs, Math.ceil((end - first) / options.buckets));
  const start = end - bucketMs * options.buckets;
  const bucket = sql<number>`(received_at - ${sql.lit(start)}) / ${sql.lit(bucketMs)}`;
  const rows = await readMatches(database, options, (runs) =>
    runs
      .select(({ fn }) => [bucket.as('bucket'), 'verdict', fn.countAll<number>().as('count')])
      .groupBy(['bucket', 'verdict'])
      .execute(),
  );
  const none = { alert: 0, incomplete: 0, warning: 0, clean: 0 };
  const total = { ...none };
  const buckets = Array.from({ length: options.buckets }, (_, index) => ({
    start: isoTime(start + index * bucketMs),
    ...none,
  }));
  for (const { bucket: index, verdict, count } of rows) {
    total[verdict] += count;
    // Another machine's clock may be ahead of this one.
    const counts = buckets[Math.min(index, buckets.length - 1)];
    if (counts) counts[verdict] += count;
  }
  return { bucketMs, buckets, total };
}
