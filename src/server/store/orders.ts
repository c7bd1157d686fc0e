import type { Selectable } from 'kysely';
import type { Order, Orders } from '../api/schemas.ts';
import type { Database, Db } from './database.ts';
import { digestOf } from './digest.ts';
import { addEvents } from './events.ts';
import { storedId } from './pack-parts.ts';
import { isoTime } from './read-rows.ts';
import type { Tables } from './tables.ts';

function orderOf({ id, action, body, given_at }: Selectable<Tables['orders']>): Order {
  return { id, action, ...JSON.parse(body), at: isoTime(given_at) };
}

/** Replaces any earlier order about the same agent and run. */
export function giveOrder(database: Database, order: Omit<Order, 'id' | 'at'>): Promise<Order> {
  const { action, ...body } = order;
  const subject = digestOf(order.agent, order.run);
  return database.transaction(async (tx) => {
    await database.lock(tx, 'events');
    await tx.deleteFrom('orders').where('subject', '=', subject).execute();
    const run_id = order.run === undefined ? null : storedId(order.run);
    const row = await tx
      .insertInto('orders')
      .values({ subject, run_id, action, body: JSON.stringify(body), given_at: Date.now() })
      .returningAll()
      .executeTakeFirstOrThrow();
    await addEvents(database, tx, [['orders', { revision: row.id }]]);
    return orderOf(row);
  });
}

/** The orders given after a revision. With `run`, only those that hold for it. */
export async function listOrders(
  db: Db,
  options: { run?: string | undefined; after?: number | undefined } = {},
): Promise<Orders> {
  const { run, after = 0 } = options;
  const last = db.selectFrom('orders').select('id').orderBy('id', 'desc').limit(1);
  const revision = (await last.executeTakeFirst())?.id ?? 0;
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    // A caller that is ahead has followed another database.
    .where('id', '>', after > revision ? 0 : after)
    .where('id', '<=', revision)
    .$if(run !== undefined, (query) =>
      query.where((eb) => eb('run_id', 'is', null).or('run_id', '=', storedId(run ?? ''))),
    )
    .orderBy('id')
    .execute();
  return { revision, orders: rows.map(orderOf) };
}
