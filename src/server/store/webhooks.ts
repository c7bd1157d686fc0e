import type { RunSummary } from '../api/schemas.ts';
import type { AlertFinding } from './alerts.ts';
import type { Db } from './database.ts';
import { digestOf } from './digest.ts';
import { type RunRow, summaryOf } from './runs.ts';
import { newTask } from './tasks.ts';

export interface Notice {
  type: 'run.alert';
  version: 1;
  timestamp: string;
  run: RunSummary;
  /** The first of the run's alerts that no earlier notice told of. */
  alerts: (AlertFinding & { id: string })[];
}

const mostAlerts = 50;

export const webhookPrefix = 'webhook-';

/** The kind of the tasks that deliver to this address. The address itself is often a secret. */
export function webhookId(url: string): string {
  return webhookPrefix + digestOf(url);
}

/** Lets workers know, for a while, that a server has these webhooks. */
export async function announceWebhooks(db: Db, urls: string[]): Promise<void> {
  const seen_at = Date.now();
  for (const url of urls) {
    await db
      .insertInto('webhooks')
      .values({ id: webhookId(url), seen_at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at }))
      .execute();
  }
}

export async function addDeliveries(tx: Db, row: RunRow, raised: Notice['alerts']): Promise<void> {
  const run = summaryOf(row);
  const alerts = raised.slice(0, mostAlerts);
  const notice: Notice = { type: 'run.alert', version: 1, timestamp: run.updatedAt, run, alerts };
  const key = `msg_${digestOf(...alerts.map(({ id }) => id))}`;
  const payload = JSON.stringify(notice);
  for (const { id: kind } of await tx.selectFrom('webhooks').select('id').execute()) {
    await tx
      .insertInto('tasks')
      .values(newTask({ kind, key, due_at: Date.now(), payload, run_key: row.key }))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
