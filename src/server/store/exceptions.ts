import type { Exception } from '../../core/settings.ts';
import type { KeptException } from '../api/exception-schemas.ts';
import type { RunFilter } from '../api/schemas.ts';
import { limits } from '../limits.ts';
import type { Database, Db } from './database.ts';
import { digestOf } from './digest.ts';
import { addEvents } from './events.ts';
import { isoTime } from './read-rows.ts';
import { listRuns } from './runs.ts';
import { requestRereading } from './tasks.ts';

/** Newest first. */
export async function listExceptions(db: Db): Promise<KeptException[]> {
  const rows = await db.selectFrom('exceptions').selectAll().orderBy('key', 'desc').execute();
  return rows.map(({ id, body, created_at }) => {
    return { id, ...JSON.parse(body), createdAt: isoTime(created_at) };
  });
}

/** The exceptions as an engine takes them. `version` changes whenever they do. */
export async function exceptionsInForce(db: Db): Promise<{ version: string; list: Exception[] }> {
  const list = (await listExceptions(db)).map(
    ({ fromRun, createdAt, by, ...exception }) => exception,
  );
  return { version: digestOf(list.map(({ id }) => id)), list };
}

/** A search that finds every run that an exception may change, and few others. */
export function candidatesOf({
  rule,
  source,
  tool,
  sentences,
}: Omit<Exception, 'reason'>): RunFilter {
  const verdict: RunFilter['verdict'] = ['alert', 'incomplete', 'warning'];
  // With sentences, it also excuses the reading of them, which is a finding of another rule.
  const filter = sentences && source ? { q: source } : { rule, q: [source, tool].join(' ') };
  return { verdict, ...filter, q: /[\p{L}\p{N}]/u.test(filter.q) ? filter.q : undefined };
}

async function analyseAgain(database: Database, tx: Db, filter: RunFilter): Promise<void> {
  const { runs } = await listRuns({ ...database, db: tx }, { ...filter, limit: limits.rereadRuns });
  await requestRereading(
    tx,
    runs.map(({ id }) => id),
  );
}

/** Keeps an exception, unless its like is kept already. Undefined if there are too many. */
export function addException(
  database: Database,
  exception: Omit<KeptException, 'id' | 'createdAt'>,
): Promise<KeptException | undefined> {
  const { reason, fromRun, by, ...scope } = exception;
  const id = `ex_${digestOf(scope).slice(0, 20)}`;
  return database.transaction(async (tx) => {
    await database.lock(tx, 'exceptions');
    const kept = await listExceptions(tx);
    const known = kept.find((other) => other.id === id);
    if (known || kept.length >= limits.exceptions) return known;
    const now = Date.now();
    await tx
      .insertInto('exceptions')
      .values({ id, body: JSON.stringify(exception), created_at: now })
      .execute();
    await analyseAgain(database, tx, candidatesOf(scope));
    await addEvents(database, tx, [['exceptions', {}]]);
    return { id, ...exception, createdAt: isoTime(now) };
  });
}

/** False if there is no such exception. */
export function removeException(database: Database, id: string): Promise<boolean> {
  return database.transaction(async (tx) => {
    await database.lock(tx, 'exceptions');
    const { numDeletedRows } = await tx
      .deleteFrom('exceptions')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!numDeletedRows) return false;
    await analyseAgain(database, tx, { exception: id });
    await addEvents(database, tx, [['exceptions', {}]]);
    return true;
  });
}
