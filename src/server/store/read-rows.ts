import { type SelectQueryBuilder, sql } from 'kysely';

export const isoTime = (time: number): string => new Date(time).toISOString();

export async function countOf<Tables, From extends keyof Tables>(
  query: SelectQueryBuilder<Tables, From, object>,
): Promise<number> {
  const row = await query.select(sql`count(*)`.as('count')).executeTakeFirstOrThrow();
  return (row as { count: number }).count;
}

/** The rows of one page, from a query for one more, and the cursor of the next. */
export function pageOf<Row extends { key: number }>(rows: Row[], limit: number) {
  const page = rows.slice(0, limit);
  return { page, next: rows.length > limit ? String(page.at(-1)?.key) : null };
}
