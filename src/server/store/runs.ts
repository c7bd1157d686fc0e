import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Selectable, sql } from 'kysely';
import type { RunFilter, RunPage, RunSummary } from '../api/schemas.ts';
import type { Database, Db } from './database.ts';
import { noteDeletion } from './erase-deleted.ts';
import { addEvents } from './events.ts';
import { storedId } from './pack-parts.ts';
import { isoTime, pageOf } from './read-rows.ts';
import { readMatches } from './run-filter.ts';
import { removeTerms } from './search-index.ts';
import type { Tables } from './tables.ts';

export type RunRow = Selectable<Tables['runs']>;
export type RunDetails = Omit<
  RunSummary,
  'id' | 'verdict' | 'origin' | 'receivedAt' | 'updatedAt' | 'label'
>;

export function summaryOf(row: RunRow): RunSummary {
  const { id, verdict, origin, label } = row;
  const [receivedAt, updatedAt] = [row.received_at, row.updated_at].map(isoTime);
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

export async function listRuns(
  database: Database,
  options: RunFilter & { limit: number; cursor?: string | undefined },
): Promise<RunPage> {
  const { limit, cursor } = options;
  const rows = await readMatches(database, options, (runs, order) =>
    runs
      .selectAll('runs')
      .$if(cursor !== undefined, (all) => all.where(order, '<', sql.lit(Number(cursor))))
      .orderBy(order, 'desc')
      .limit(limit + 1)
      .execute(),
  );
  const { page, next } = pageOf(rows, limit);
  return { runs: page.map(summaryOf), next };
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
