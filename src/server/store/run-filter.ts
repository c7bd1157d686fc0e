import { type RawBuilder, sql } from 'kysely';
import type { RunFilter } from '../api/schemas.ts';
import type { Database, Db } from './database.ts';
import { filterTerms } from './facets.ts';
import { hasTerms } from './search-index.ts';
import { searchFor } from './search-terms.ts';

type Runs = ReturnType<typeof byColumns>;

function byColumns(db: Db, { verdict, origin, triaged, since, until }: RunFilter) {
  let query = db.selectFrom('runs');
  if (verdict) query = query.where('verdict', 'in', verdict);
  if (origin) query = query.where('origin', '=', origin);
  if (triaged !== undefined) query = query.where('label', triaged ? 'is not' : 'is', null);
  if (since) query = query.where('received_at', '>=', Date.parse(since));
  if (until) query = query.where('received_at', '<', Date.parse(until));
  return query;
}

/** Gives `read` the runs that match, and the column that has them in order of arrival without a sort. */
export function readMatches<T>(
  database: Database,
  filter: RunFilter,
  read: (runs: Runs, order: RawBuilder<number>) => Promise<T>,
): Promise<T> {
  const { db, isPostgres } = database;
  const [key, rowid] = [sql.ref<number>('runs.key'), sql.ref<number>('run_terms.rowid')];
  const search = searchFor(filter.q ?? '');
  if (filter.q?.trim() && search.terms.length === 0)
    return read(byColumns(db, filter).where(sql<boolean>`1 = 0`), key);
  search.terms.push(...filterTerms(filter).map((text) => ({ text })));
  if (search.terms.length === 0) return read(byColumns(db, filter), key);
  const terms = hasTerms(database, search);
  if (!isPostgres) {
    const runs = byColumns(db, filter).innerJoin('run_terms', 'run_terms.rowid', 'key');
    return read(runs.where(terms) as Runs, rowid);
  }
  // PostgreSQL takes the unpacking of each run's terms to be free, and would often prefer it to the
  // index. The offset keeps it from doing so in the order of the keys, and a merge beats a hash.
  const fromIndex = async (tx: Db): Promise<T> => {
    await sql`set local enable_seqscan = off; set local enable_hashjoin = off`.execute(tx);
    const found = tx.selectFrom('run_terms').select('rowid').where(terms).offset(0).as('found');
    return read(byColumns(tx, filter).innerJoin(found, 'found.rowid', 'key') as Runs, key);
  };
  return db.isTransaction ? fromIndex(db) : db.transaction().execute(fromIndex);
}
