import { setImmediate } from 'node:timers/promises';
import type { Database, Db } from './database.ts';
import { eraseDeleted } from './erase-deleted.ts';
import { forgetEmptyIncidents } from './incidents/change-incidents.ts';
import { deleteRuns } from './runs.ts';
import { readingLifeMs } from './save-trail.ts';
import { analysis } from './tasks.ts';
import { webhookPrefix } from './webhooks.ts';

const batchSize = 50;
const eventLifeMs = 5 * 60_000;
const webhookLifeMs = 24 * 3600_000;

/** One batch of runs that nobody triaged and that no span has reached since the cutoff. */
async function expireRuns(database: Database, tx: Db, cutoff: number): Promise<number> {
  const rows = await tx
    .selectFrom('runs')
    .select('key')
    .where('received_at', '<', cutoff)
    .where('updated_at', '<', cutoff)
    .where('label', 'is', null)
    .where(({ not, exists, selectFrom, and }) => {
      const marks = selectFrom('marks').select('id').whereRef('run_key', '=', 'runs.key');
      const traces = selectFrom('traces').select('id').whereRef('run_key', '=', 'runs.key');
      return and([
        not(exists(marks)),
        not(exists(traces.where('traces.updated_at', '>=', cutoff))),
      ]);
    })
    .limit(batchSize)
    .execute();
  const keys = rows.map(({ key }) => key);
  await deleteRuns(database, tx, keys);
  return keys.length;
}

/** One batch of traces that were analysed and held nothing of an agent. */
async function expireTraces(tx: Db, cutoff: number): Promise<number> {
  const old = tx
    .selectFrom('traces')
    .select('id')
    .where('run_key', 'is', null)
    .where('updated_at', '<', cutoff)
    .where(({ not, exists, selectFrom }) => {
      const tasks = selectFrom('tasks').select('key').where('kind', '=', analysis);
      return not(exists(tasks.whereRef('key', '=', 'traces.id')));
    })
    .limit(batchSize);
  const result = await tx.deleteFrom('traces').where('id', 'in', old).executeTakeFirst();
  return Number(result.numDeletedRows);
}

/** Deletes what has had its time, in small batches so that the receiver gets its turns. */
export async function applyRetention(
  database: Database,
  options: { retentionMs: number; now?: number; signal?: AbortSignal },
): Promise<void> {
  const { db } = database;
  const { retentionMs, now = Date.now(), signal } = options;
  await db
    .deleteFrom('events')
    .where('at', '<', now - eventLifeMs)
    .execute();
  await db
    .deleteFrom('webhooks')
    .where('seen_at', '<', now - webhookLifeMs)
    .execute();
  await db
    .deleteFrom('tasks')
    // The range spares reading the backlog of analyses.
    .where('kind', '>', webhookPrefix)
    .where('kind', 'like', `${webhookPrefix}%`)
    .where('kind', 'not in', db.selectFrom('webhooks').select('id'))
    .execute();
  await db.deleteFrom('sign_ins').where('expires_at', '<', now).execute();
  await db
    .deleteFrom('readings')
    .where('saved_at', '<', now - readingLifeMs)
    .where('recalled', '=', '[]')
    .execute();
  if (Number.isFinite(retentionMs)) await expireBefore(database, now - retentionMs, signal);
  await forgetEmptyIncidents(database);
  await eraseDeleted(database, signal);
}

async function expireBefore(
  database: Database,
  cutoff: number,
  signal?: AbortSignal,
): Promise<void> {
  const { db } = database;
  const newestOrder = db.selectFrom('orders').select(({ fn }) => fn.max('id').as('id'));
  await db
    .deleteFrom('orders')
    .where('given_at', '<', cutoff)
    .where('id', '<', newestOrder)
    .where('run_id', 'is not', null)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('traces').select('id').whereRef('traces.id', '=', 'orders.run_id'))),
    )
    .execute();
  await db.deleteFrom('approvals').where('expires_at', '<', cutoff).execute();
  const batch = async (tx: Db): Promise<number> =>
    (await expireRuns(database, tx, cutoff)) + (await expireTraces(tx, cutoff));
  while (!signal?.aborted && (await database.transaction(batch, { redoable: true })) > 0) {
    await setImmediate();
  }
}
