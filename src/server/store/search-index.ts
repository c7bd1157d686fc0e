import { type Expression, sql } from 'kysely';
import type { Database, Db } from './database.ts';
import { foldedName, type NamedFacet } from './facets.ts';
import type { IndexEntry } from './index-entry.ts';
import type { Search, SoughtTerm } from './search-terms.ts';

export async function removeTerms(tx: Db, keys: number[]): Promise<void> {
  for (const key of keys) {
    await tx
      .deleteFrom('run_terms')
      .where('rowid', '=', sql<number>`cast(${key} as bigint)`)
      .execute();
  }
}

export async function setTerms(
  { isPostgres }: Database,
  tx: Db,
  run: { key: number; terms: string; names?: IndexEntry['names'] },
): Promise<void> {
  const { key, terms, names = [] } = run;
  await removeTerms(tx, [key]);
  await tx
    .insertInto('run_terms')
    .values({
      rowid: sql`cast(${key} as bigint)`,
      terms: isPostgres ? sql`array_to_tsvector(string_to_array(${terms}, ' '))` : terms,
    })
    .execute();
  await tx.deleteFrom('run_names').where('run_key', '=', key).execute();
  if (names.length === 0) return;
  await tx
    .insertInto('run_names')
    .values(names.map((name) => ({ ...name, run_key: key })))
    .execute();
}

/** Whether a row of `run_terms` is one that the search asks for. Terms hold no quotes. */
export function hasTerms(
  { isPostgres }: Database,
  { terms, joined, fallback }: Search,
): Expression<boolean> {
  const [quote, star, and, or] = isPostgres ? ["'", ':*', '&', '|'] : ['"', '*', 'AND', 'OR'];
  const all = (some: SoughtTerm[]): string =>
    some
      .map(({ text, isPrefix }) => quote + text + quote + (isPrefix ? star : ''))
      .join(` ${and} `);
  const whole = joined.length > 0 && `((${all(joined)}) ${or} (${all(fallback)}))`;
  const query = [all(terms), whole].filter(Boolean).join(` ${and} `);
  return isPostgres ? sql`terms @@ cast(${query} as tsquery)` : sql`run_terms match ${query}`;
}

/** The names in any run that begin with `prefix`. Each takes one look-up, however many runs have it. */
export async function listNames(
  db: Db,
  options: { facet: NamedFacet; prefix: string; limit: number },
): Promise<string[]> {
  const { facet, limit } = options;
  const prefix = foldedName(options.prefix);
  const { rows } = await sql<{ folded: string; name: string }>`
    with recursive known (folded) as (
      select min(folded) from run_names where facet = ${facet} and folded >= ${prefix}
      union all
      select (select min(folded) from run_names where facet = ${facet} and folded > known.folded)
      from known where known.folded is not null)
    select folded,
      (select name from run_names where facet = ${facet} and folded = known.folded
        order by run_key desc limit 1) as name
    from known where folded is not null limit ${sql.lit(limit)}`.execute(db);
  return rows.filter(({ folded }) => folded.startsWith(prefix)).map(({ name }) => name);
}
