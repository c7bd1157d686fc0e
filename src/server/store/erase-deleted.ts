import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database, Db } from './database.ts';
import { readSetting, writeSetting } from './settings.ts';

const mergePages = 200;
/** Erasing rewrites the search index. Where that is slow, it gets a hundredth of the time. */
const slowMs = 1000;
const restFactor = 100;
const longestRestMs = 3600_000;

/** Call it in the transaction that deletes. `unzeroed` is for a file whose free pages hold text. */
export async function noteDeletion(
  { isPostgres }: Database,
  tx: Db,
  kind: 'deleted' | 'unzeroed' = 'deleted',
): Promise<void> {
  if (!isPostgres) await writeSetting(tx, kind, randomUUID());
}

/** The index only marks a row as deleted, until the segments that hold its words are merged. */
async function mergeIndex(database: Database, signal: AbortSignal | undefined): Promise<void> {
  const changes = async (tx: Db): Promise<number> =>
    (await sql<{ count: number }>`select total_changes() as count`.execute(tx)).rows[0]?.count ?? 0;
  const step = (pages: number): Promise<boolean> =>
    database.transaction(async (tx) => {
      const before = await changes(tx);
      await sql`insert into run_terms (run_terms, rank) values ('merge', ${sql.lit(pages)})`.execute(
        tx,
      );
      return (await changes(tx)) - before > 1;
    });
  // A negative number starts a merge of all segments, and a positive one goes on with it.
  for (let pages = -mergePages; !signal?.aborted && (await step(pages)); pages = mergePages) {
    await setImmediate();
  }
}

/**
 * Removes what deleted runs left in a SQLite file and its write-ahead log. Their own rows were
 * zeroed as they were deleted. What cannot be done now stays noted for the next call.
 */
export async function eraseDeleted(database: Database, signal?: AbortSignal): Promise<void> {
  const { db } = database;
  const noted = db
    .selectFrom('stitchguard')
    .selectAll()
    .where('name', 'in', ['deleted', 'unzeroed']);
  const notes = await noted.execute();
  const started = Date.now();
  if (notes.length === 0 || started < Number(await readSetting(db, 'erase-after'))) return;
  await mergeIndex(database, signal);
  if (signal?.aborted) return;
  if (notes.some(({ name }) => name === 'unzeroed')) await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0]?.busy) return;
  for (const { name, value } of notes) {
    await db
      .deleteFrom('stitchguard')
      .where('name', '=', name)
      .where('value', '=', value)
      .execute();
  }
  const tookMs = Date.now() - started;
  const restMs = Math.min(longestRestMs, tookMs * restFactor);
  if (tookMs > slowMs) await writeSetting(db, 'erase-after', String(Date.now() + restMs));
}
