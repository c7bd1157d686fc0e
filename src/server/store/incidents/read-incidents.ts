import { type ExpressionBuilder, sql } from 'kysely';
import type { Sighting } from '../../../core/incident.ts';
import { distinctBy } from '../../../core/linked.ts';
import { factsOf, titleOf } from '../../../report/incident-facts.ts';
import type { Incident, IncidentPage, IncidentSummary } from '../../api/incident-schemas.ts';
import type { Db } from '../database.ts';
import { pageOf } from '../runs.ts';
import type { Tables } from '../tables.ts';
import { blocksOf } from './blocks.ts';
import type { IncidentRow } from './sync-sightings.ts';

const sightingsPerPage = 500;

const isoTime = (time: number): string => new Date(time).toISOString();

/** One whose alerts were all withdrawn or deleted is shown only while it blocks something. */
function isShown({ exists, or, selectFrom }: ExpressionBuilder<Tables, 'incidents'>) {
  const alerts = selectFrom('sightings').select('is_alert').where('is_alert', '=', 1);
  return or([
    exists(alerts.whereRef('incident_key', '=', 'incidents.key')),
    exists(selectFrom('blocks').select('id').whereRef('incident_key', '=', 'incidents.key')),
  ]);
}

/** Also by the id of an incident that became a part of it. */
export async function findIncident(db: Db, id: string): Promise<IncidentRow | undefined> {
  const key = db
    .selectFrom('incidents')
    .select(sql<number>`coalesce(merged_into, key)`.as('key'))
    .where('id', '=', id);
  return db
    .selectFrom('incidents')
    .selectAll()
    .where('key', '=', key)
    .where(isShown)
    .executeTakeFirst();
}

async function firstAlertOf(db: Db, key: number): Promise<Sighting | undefined> {
  const row = await db
    .selectFrom('sightings')
    .select('body')
    .where('incident_key', '=', key)
    .where('is_alert', '=', 1)
    .orderBy('at')
    .limit(1)
    .executeTakeFirst();
  return row && JSON.parse(row.body);
}

export async function summariseIncident(db: Db, row: IncidentRow): Promise<IncidentSummary> {
  const { key, id, resolved_at } = row;
  const runs = db.selectFrom('reached').select('run_id').where('incident_key', '=', key).distinct();
  const blocks = db.selectFrom('blocks').where('incident_key', '=', key);
  const all = sql<number>`count(*)`.as('count');
  const [alert, { last, ...counts }] = await Promise.all([
    firstAlertOf(db, key),
    db
      .selectFrom('sightings')
      .where('incident_key', '=', key)
      .select([
        sql<number | null>`max(at)`.as('last'),
        sql<number>`(${db.selectFrom(runs.as('runs')).select(all)})`.as('runs'),
        sql<number>`coalesce(sum(ran), 0)`.as('ran'),
        sql<number>`coalesce(sum(stopped), 0)`.as('stopped'),
        sql<number>`(${blocks.select(all)})`.as('blocked'),
      ])
      .executeTakeFirstOrThrow(),
  ]);
  const openedAt = row.opened_at ?? 0;
  return {
    id,
    title: alert ? titleOf(alert) : 'An incident with no stored alert left',
    status: row.status === 'resolved' ? 'resolved' : 'open',
    openedAt: isoTime(openedAt),
    lastSeenAt: isoTime(last ?? openedAt),
    resolvedAt: resolved_at === null ? null : isoTime(resolved_at),
    note: JSON.parse(row.note),
    ...counts,
  };
}

export async function readIncident(db: Db, row: IncidentRow, cursor?: string): Promise<Incident> {
  const [summary, blocks, alert, rows] = await Promise.all([
    summariseIncident(db, row),
    blocksOf(db, row.key),
    firstAlertOf(db, row.key),
    db
      .selectFrom('sightings')
      .select(['key', 'at', 'body'])
      .where('incident_key', '=', row.key)
      .where('key', '>', Number(cursor ?? 0))
      .orderBy('key')
      .limit(sightingsPerPage + 1)
      .execute(),
  ]);
  const { page, next } = pageOf(rows, sightingsPerPage);
  const sightings = page
    .sort((a, b) => a.at - b.at)
    .map(({ at, body }): Sighting & { at: number } => ({ ...JSON.parse(body), at }));
  // The first alert may lie on another page, and this one hold only warnings.
  const { title: _, ...facts } = factsOf(sightings, alert) ?? {
    ...{ title: '', first: null, indicators: [], applications: [] },
    ...{ agents: [], calls: [], memories: [] },
  };
  const blocked = new Set(blocks.map(({ id }) => id));
  return {
    ...summary,
    ...facts,
    indicators: distinctBy([...facts.indicators, ...blocks], ({ id }) => id).map((one) => ({
      ...one,
      blocked: blocked.has(one.id),
    })),
    sightings: sightings.map(({ run, step, at, isAlert, message }) => {
      return { run, step, at: isoTime(at), isAlert, message };
    }),
    next,
  };
}

export async function listIncidents(
  db: Db,
  options: {
    status?: 'open' | 'resolved' | undefined;
    run?: string | undefined;
    limit: number;
    cursor?: string | undefined;
  },
): Promise<IncidentPage> {
  const { status, run, limit, cursor } = options;
  const shown = db.selectFrom('incidents').where(isShown);
  let query = shown.where('status', 'in', status ? [status] : ['open', 'resolved']);
  if (cursor !== undefined) query = query.where('latest', '<', Number(cursor));
  if (run !== undefined) {
    const reaching = db.selectFrom('reached').select('incident_key').where('run_id', '=', run);
    query = query.where('key', 'in', reaching);
  }
  const [rows, { open }] = await Promise.all([
    query
      .selectAll()
      .orderBy('latest', 'desc')
      .limit(limit + 1)
      .execute(),
    shown
      .select(({ fn }) => fn.countAll<number>().as('open'))
      .where('status', '=', 'open')
      .executeTakeFirstOrThrow(),
  ]);
  const page = rows.slice(0, limit);
  const incidents = [];
  for (const row of page) incidents.push(await summariseIncident(db, row));
  return { incidents, open, next: rows.length > limit ? String(page.at(-1)?.latest) : null };
}
