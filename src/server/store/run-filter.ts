import { sql } from 'kysely';
import type { RunFilter } from '../api/schemas.ts';
import type { Database } from './database.ts';
import { filterTerms } from './facets.ts';
import { hasTerms } from './search-index.ts';
import { searchFor } from './search-terms.ts';

/** The runs whose own columns match, and what their rows of `run_terms` must match too, if anything. */
export function filteredRuns(database: Database, filter: RunFilter) {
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
  return { query, terms: search.terms.length > 0 ? hasTerms(database, search) : undefined };
}
