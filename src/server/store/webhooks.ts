import type { Approval, Intervention } from '../api/guard-schemas.ts';
import type { IncidentSummary } from '../api/incident-schemas.ts';
import type { RunSummary } from '../api/schemas.ts';
import type { Topic } from '../topics.ts';
import type { AlertFinding } from './alerts.ts';
import type { Db } from './database.ts';
import { digestOf } from './digest.ts';
import { summariseIncident } from './incidents/read-incidents.ts';
import type { Opening } from './incidents/sync-sightings.ts';
import { findRun, type RunRow, summaryOf } from './runs.ts';
import { newTask } from './tasks.ts';

/** What no earlier notice told of a run. */
export interface News {
  alerts: (AlertFinding & { id: string })[];
  interventions: Intervention[];
}

export type Notice = { version: 1; timestamp: string } & (
  | ({ type: 'run.alert' | 'run.intervention'; run: RunSummary } & News)
  | { type: 'approval.requested' | 'approval.settled'; approval: Approval }
  | { type: 'incident.opened' | 'incident.reopened'; incident: IncidentSummary; run: RunSummary }
);

const mostListed = 50;

export const webhookPrefix = 'webhook-';

/** The kind of the tasks that deliver to this address. The address itself is often a secret. */
export function webhookId(url: string): string {
  return webhookPrefix + digestOf(url);
}

/** Lets workers know, for a while, that a server has these webhooks. */
export async function announceWebhooks(db: Db, urls: string[], wanted: Topic[]): Promise<void> {
  const state = { seen_at: Date.now(), topics: wanted.join() };
  for (const url of urls) {
    await db
      .insertInto('webhooks')
      .values({ id: webhookId(url), ...state })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(state))
      .execute();
  }
}

async function subscribers(tx: Db): Promise<{ id: string; wants(topic: Topic): boolean }[]> {
  const rows = await tx.selectFrom('webhooks').select(['id', 'topics']).execute();
  return rows.map((row) => ({
    id: row.id,
    wants: (topic) => row.topics.split(',').includes(topic),
  }));
}

/** `about` makes the message's id, so that a job that runs twice sends it once. */
async function owe(
  tx: Db,
  kind: string,
  message: { notice: Notice; about: string[]; runKey: number | undefined },
) {
  const { notice, about, runKey: run_key = null } = message;
  const [key, payload] = [`msg_${digestOf(...about)}`, JSON.stringify(notice)];
  await tx
    .insertInto('tasks')
    .values(newTask({ kind, key, due_at: Date.now(), payload, run_key }))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function addDeliveries(tx: Db, row: RunRow, news: News): Promise<void> {
  const run = summaryOf(row);
  for (const { id, wants } of await subscribers(tx)) {
    const alerts = wants('alert') ? news.alerts.slice(0, mostListed) : [];
    const interventions = news.interventions
      .filter(
        ({ kind, outcome, answer }) =>
          wants(kind) && (outcome === 'stopped' || answer !== 'approved'),
      )
      .slice(0, mostListed);
    const about = [...alerts, ...interventions].map((one) => one.id);
    if (about.length === 0) continue;
    const type = alerts.length > 0 ? 'run.alert' : 'run.intervention';
    const notice: Notice = {
      type,
      version: 1,
      timestamp: run.updatedAt,
      run,
      alerts,
      interventions,
    };
    await owe(tx, id, { notice, about, runKey: row.key });
  }
}

export async function addIncidentDeliveries(
  tx: Db,
  row: RunRow,
  { incident, isAgain }: Opening,
): Promise<void> {
  const run = summaryOf(row);
  const type = isAgain ? 'incident.reopened' : 'incident.opened';
  for (const { id, wants } of await subscribers(tx)) {
    if (!wants('incident')) continue;
    const summary = await summariseIncident(tx, incident);
    const notice: Notice = { type, version: 1, timestamp: run.updatedAt, incident: summary, run };
    await owe(tx, id, { notice, about: [incident.id, String(incident.latest)], runKey: row.key });
  }
}

export async function addApprovalDeliveries(tx: Db, approval: Approval): Promise<void> {
  const type = approval.status === 'pending' ? 'approval.requested' : 'approval.settled';
  const notice: Notice = { type, version: 1, timestamp: new Date().toISOString(), approval };
  for (const { id, wants } of await subscribers(tx)) {
    if (!wants('approval')) continue;
    const runKey = (await findRun(tx, approval.question.run))?.key;
    await owe(tx, id, { notice, about: [approval.id, type], runKey });
  }
}
