import type { LiveEvents } from '../api/schemas.ts';
import { type Database, type Db, inChunks } from './database.ts';

/** `signed-out` passes between servers, and goes to no client. */
type Events = LiveEvents & { 'signed-out': { id: string } };
/** An event that quotes a run has its key, so as to be deleted with it. */
export type LiveEvent = { [Name in keyof Events]: [Name, Events[Name], number?] }[keyof Events];

/** Call it last in a transaction. Its lock makes events appear in the order of their ids. */
export async function addEvents(database: Database, tx: Db, events: LiveEvent[]): Promise<void> {
  await database.lock(tx, 'events');
  const rows = events.map(([name, data, run_key = null]) => {
    return { name, data: JSON.stringify(data), at: Date.now(), run_key };
  });
  for (const chunk of inChunks(rows)) await tx.insertInto('events').values(chunk).execute();
}

export async function lastEventId(db: Db): Promise<number> {
  const last = db.selectFrom('events').select('id').orderBy('id', 'desc').limit(1);
  return (await last.executeTakeFirst())?.id ?? 0;
}

export function eventsAfter(db: Db, id: number) {
  return db
    .selectFrom('events')
    .selectAll()
    .where('id', '>', id)
    .orderBy('id')
    .limit(2000)
    .execute();
}
