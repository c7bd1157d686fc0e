import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from './database.ts';
import { writeSetting } from './settings.ts';

const probeBytes = 2 * 1024 * 1024;

/**
 * Adds `checkWrites`, which rejects unless the database takes writes. On a full disk a small write
 * can still fit into a page that exists, so after any failure a large one has to succeed.
 */
export function withWriteCheck(database: Database): Database & { checkWrites(): Promise<void> } {
  let hasFailed = false;
  const transaction: Database['transaction'] = (work, options) =>
    database.transaction(work, options).catch((error) => {
      hasFailed = true;
      throw error;
    });
  async function checkWrites(): Promise<void> {
    await transaction((tx) => writeSetting(tx, 'checked-at', String(Date.now())));
    if (!hasFailed) return;
    await transaction(async (tx) => {
      await database.lock(tx, 'migrations');
      await sql`create table probe (data text)`.execute(tx);
      await sql`insert into probe values (${randomBytes(probeBytes / 2).toString('hex')})`.execute(
        tx,
      );
      await sql`drop table probe`.execute(tx);
    });
    hasFailed = false;
  }
  return { ...database, transaction, checkWrites };
}
