import type { Database, Db } from './database.ts';
import { addEvents } from './events.ts';

export async function addSignIn(db: Db, id: string, lifeSeconds: number): Promise<void> {
  const expires_at = Date.now() + lifeSeconds * 1000;
  await db.insertInto('sign_ins').values({ id, expires_at }).execute();
}

/** The one of these that is in force, if any. */
export async function findSignIn(db: Db, ids: string[]): Promise<string | undefined> {
  const query = db.selectFrom('sign_ins').select('id').where('id', 'in', ids);
  return (await query.where('expires_at', '>', Date.now()).executeTakeFirst())?.id;
}

/** Also ends its live streams, on every server. */
export function endSignIn(database: Database, id: string): Promise<void> {
  return database.transaction(async (tx) => {
    await tx.deleteFrom('sign_ins').where('id', '=', id).execute();
    await addEvents(database, tx, [['signed-out', { id }]]);
  });
}
