import { type Expression, sql } from 'kysely';
import type { Database, Db } from './database.ts';

export async function removeTerms(tx: Db, keys: number[]): Promise<void> {
  for (const key of keys) {
    await tx
      .deleteFrom('run_terms')
      .where('rowid', '=', sql<number>`cast(${key} as bigint)`)
      .execute();
  }
}

/** `terms` has a space between each two. */
export async function setTerms(
  { isPostgres }: Database,
  tx: Db,
  run: { key: number; terms: string },
): Promise<void> {
  const { key, terms } = run;
  await removeTerms(tx, [key]);
  await tx
    .insertInto('run_terms')
    .values({
      rowid: sql`cast(${key} as bigint)`,
      terms: isPostgres ? sql`array_to_tsvector(string_to_array(${terms}, ' '))` : terms,
    })
    .execute();
}

/** Whether a row of `run_terms` has all the terms and a word that begins with `prefix`. Terms hold no quotes. */
export function hasTerms(
  { isPostgres }: Database,
  terms: string[],
  prefix: string | undefined,
): Expression<boolean> {
  const quoted = (term: string): string => (isPostgres ? `'${term}'` : `"${term}"`);
  const parts = terms.map(quoted);
  if (prefix !== undefined) parts.push(quoted(prefix) + (isPostgres ? ':*' : '*'));
  return isPostgres
    ? sql`terms @@ cast(${parts.join(' & ')} as tsquery)`
    : sql`run_terms match ${parts.join(' ')}`;
}
