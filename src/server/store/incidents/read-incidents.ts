import { type ExpressionBuilder, type InferResult, sql } from 'kysely';
import type { Sighting } from '../../../core/incident.ts';
import { distinctBy } from '../../../core/linked.ts';
import { factsOf, titleOf } from '../../../report/incident-facts.ts';
import type { Incident, IncidentPage, IncidentSummary } from '../../api/incident-schemas.ts';
import type { Db } from '../database.ts';
import { countOf, isoTime, pageOf } from '../read-rows.ts';
import type { Tables } from '../tables.ts';
import { blocksOf } from './blocks.ts';
import type { IncidentRow } from './sync-sightings.ts';

const sightingsPerPage = 500;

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

/** Each incident with its totals and its first alert. One query, however many there are. */
function withTotals(db: Db, keys: number[]) {
  const runs = db
    .selectFrom('reached')
    .select(['incident_key', 'run_id'])
    .where('incident_key', 'in', keys)
    .distinct();
  const reach = db
    .selectFrom(runs.as('distinct_runs'))
    .select(['incident_key', sql<number>`count(*)`.as('runs')])
    .groupBy('incident_key');
  const totals = db
    .selectFrom('sightings')
    .select([
      'incident_key',
      sql<number>`max(at)`.as('last'),
      sql<number>`sum(ran)`.as('ran'),
      sql<number>`sum(stopped)`.as('stopped'),
    ])
    .where('incident_key', 'in', keys)
    .groupBy('incident_key');
  return db
    .selectFrom('incidents')
    .leftJoin(reach.as('reach'), 'reach.incident_key', 'incidents.key')
    .leftJoin(totals.as('totals'), 'totals.incident_key', 'incidents.key')
    .selectAll('incidents')
    .select(['reach.runs', 'totals.last', 'totals.ran', 'totals.stopped'])
    .select(({ selectFrom }) => [
      selectFrom('blocks')
        .select(sql<number>`count(*)`.as('count'))
        .whereRef('blocks.incident_key', '=', 'incidents.key')
        .as('blocked'),
      selectFrom('sightings')
        .select('body')
        .whereRef('sightings.incident_key', '=', 'incidents.key')
        .where('is_alert', '=', 1)
        .orderBy('at')
        .limit(1)
        .as('alert'),
    ])
    .where('incidents.key', 'in', keys)
    .orderBy('latest', 'desc');
}

type Totalled = InferResult<ReturnType<typeof withTotals>>[number];

const alertOf = ({ alert }: Totalled): Sighting | undefined =>
  alert ? JSON.parse(alert) : undefined;

function summaryOf(row: Totalled): IncidentSummary {
  const { id, resolved_at, last } = row;
  const [alert, openedAt] = [alertOf(row), row.opened_at ?? 0];
  return {
    id,
    title: alert ? titleOf(alert) : 'An incident with no stored alert left',
    status: row.status === 'resolved' ? 'resolved' : 'open',
    openedAt: isoTime(openedAt),
    lastSeenAt: isoTime(last ?? openedAt),
    resolvedAt: resolved_at === null ? null : isoTime(resolved_at),
    note: JSON.parse(row.note),
    runs: row.runs ?? 0,
    ran: row.ran ?? 0,
    stopped: row.stopped ?? 0,
    blocked: row.blocked ?? 0,
  };
}

export async function summariseIncident(db: Db, { key }: IncidentRow): Promise<IncidentSummary> {
  return summaryOf(await withTotals(db, [key]).executeTakeFirstOrThrow());
}

export async function readIncident(db: Db, row: IncidentRow, cursor?: string): Promise<Incident> {
  const [totalled, blocks, rows] = await Promise.all([
    withTotals(db, [row.key]).executeTakeFirstOrThrow(),
    blocksOf(db, row.key),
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
  const { title: _, ...facts } = factsOf(sightings, alertOf(totalled)) ?? {
    ...{ title: '', first: null, indicators: [], applications: [] },
    ...{ agents: [], calls: [], memories: [] },
  };
  const blocked = new Set(blocks.map(({ id }) => id));
  return {
    ...summaryOf(totalled),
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
  const [rows, open] = await Promise.all([
    query
      .selectAll()
      .orderBy('latest', 'desc')
      .limit(limit + 1)
      .execute(),
    countOf(shown.where('status', '=', 'open')),
  ]);
  const page = rows.slice(0, limit);
  const keys = page.map(({ key }) => key);
  const incidents = keys.length > 0 ? (await withTotals(db, keys).execute()).map(summaryOf) : [];
  return { incidents, open, next: rows.length > limit ? String(page.at(-1)?.latest) : null };
}
