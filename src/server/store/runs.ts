import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Selectable, sql } from 'kysely';
import type { RunFilter, RunPage, RunSummary, Trend } from '../api/schemas.ts';
import type { Database, Db } from './database.ts';
import { noteDeletion } from './erase-deleted.ts';
import { addEvents } from './events.ts';
import { filterTerms } from './facets.ts';
import { storedId } from './pack-parts.ts';
import { hasTerms, removeTerms } from './search-index.ts';
import { searchFor } from './search-terms.ts';
import type { Tables } from './tables.ts';

export type RunRow = Selectable<Tables['runs']>;
export type RunDetails = Omit<
  RunSummary,
  'id' | 'verdict' | 'origin' | 'receivedAt' | 'updatedAt' | 'label'
>;

const shortestBucketMs = 1000;

export function summaryOf(row: RunRow): RunSummary {
  const { id, verdict, origin, label } = row;
  const [receivedAt, updatedAt] = [row.received_at, row.updated_at].map((time) =>
    new Date(time).toISOString(),
  );
  return { id, verdict, ...JSON.parse(row.details), origin, receivedAt, updatedAt, label };
}

/** A run, by its own id or that of any of its traces. */
export function findRun(db: Db, id: string): Promise<RunRow | undefined> {
  return db
    .selectFrom('traces')
    .innerJoin('runs', 'runs.key', 'traces.run_key')
    .selectAll('runs')
    .where('traces.id', '=', storedId(id))
    .executeTakeFirst();
}

/** The JSON of a run's report or transcript. */
export async function readDocument(
  db: Db,
  key: number,
  column: 'report' | 'transcript',
): Promise<string | undefined> {
  const query = db.selectFrom('reports').select(column).where('run_key', '=', key);
  const row = await query.executeTakeFirst();
  return row && (await promisify(gunzip)(row[column])).toString();
}

/** The runs that match, and the column that gives them in order of arrival without a sort. */
function filtered(database: Database, filter: RunFilter) {
  const { verdict, origin, triaged, q, since, until } = filter;
  let query = database.db.selectFrom('runs');
  if (verdict) query = query.where('verdict', 'in', verdict);
  if (origin) query = query.where('origin', '=', origin);
  if (triaged !== undefined) query = query.where('label', triaged ? 'is not' : 'is', null);
  if (since) query = query.where('received_at', '>=', Date.parse(since));
  if (until) query = query.where('received_at', '<', Date.parse(until));
  const search = searchFor(q ?? '');
  if (q?.trim() && search.terms.length === 0) query = query.where(sql<boolean>`1 = 0`);
  search.terms.push(...filterTerms(filter).map((text) => ({ text })));
  if (search.terms.length === 0) return { query, order: sql.ref<number>('runs.key') };
  const joined = query.innerJoin('run_terms', 'run_terms.rowid', 'runs.key') as typeof query;
  const order = sql.ref<number>('run_terms.rowid');
  return { query: joined.where(hasTerms(database, search)), order };
}

/** The rows of one page, from a query for one more, and the cursor of the next. */
export function pageOf<Row extends { key: number }>(rows: Row[], limit: number) {
  const page = rows.slice(0, limit);
  return { page, next: rows.length > limit ? String(page.at(-1)?.key) : null };
}

export async function listRuns(
  database: Database,
  options: RunFilter & { limit: number; cursor?: string | undefined },
): Promise<RunPage> {
  const { limit, cursor } = options;
  const { query, order } = filtered(database, options);
  const rows = await query
    .selectAll('runs')
    .$if(cursor !== undefined, (all) => all.where(order, '<', sql.lit(Number(cursor))))
    .orderBy(order, 'desc')
    .limit(limit + 1)
    .execute();
  const { page, next } = pageOf(rows, limit);
  return { runs: page.map(summaryOf), next };
}

export async function countRuns(database: Database, filter: RunFilter): Promise<number> {
  const counted = filtered(database, filter).query.select(({ fn }) =>
    fn.countAll<number>().as('count'),
  );
  return (await counted.executeTakeFirstOrThrow()).count;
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
  const { query } = filtered(database, options);
  const rows = await query
    .select(({ fn }) => [bucket.as('bucket'), 'verdict', fn.countAll<number>().as('count')])
    .groupBy(['bucket', 'verdict'])
    .execute();
  const none = { alert: 0, incomplete: 0, warning: 0, clean: 0 };
  const total = { ...none };
  const buckets = Array.from({ length: options.buckets }, (_, index) => ({
    start: new Date(start + index * bucketMs).toISOString(),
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

/** Deletes runs with all that quotes them. Call `eraseDeleted` after the transaction. */
export async function deleteRuns(database: Database, tx: Db, keys: number[]): Promise<void> {
  if (keys.length === 0) return;
  await tx.deleteFrom('traces').where('run_key', 'in', keys).execute();
  await removeTerms(tx, keys);
  await noteDeletion(database, tx);
  const gone = await tx.deleteFrom('runs').where('key', 'in', keys).returning('id').execute();
  await tx
    .deleteFrom('approvals')
    .where('run_id', 'in', database.list(gone.map(({ id }) => id)))
    .execute();
  await addEvents(
    database,
    tx,
    gone.map(({ id }) => ['removed', { id }]),
  );
}
