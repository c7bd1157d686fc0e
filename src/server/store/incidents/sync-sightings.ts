import type { Selectable } from 'kysely';
import type { Sighting } from '../../../core/incident.ts';
import { linksOf } from '../../../flow/indicators.ts';
import { type Database, type Db, inChunks } from '../database.ts';
import { digestOf } from '../digest.ts';
import { storedId } from '../pack-parts.ts';
import type { RunRow } from '../runs.ts';
import type { Tables } from '../tables.ts';

export type IncidentRow = Selectable<Tables['incidents']>;

/** An incident that the webhooks must hear of. */
export interface Opening {
  incident: IncidentRow;
  isAgain: boolean;
}

const statuses: IncidentRow['status'][] = ['open', 'resolved', 'unopened'];

/** The first to have opened takes over the others, whose ids lead to it from then on. */
async function merge(tx: Db, rows: IncidentRow[]): Promise<IncidentRow | undefined> {
  const openedAt = (row: IncidentRow): number => row.opened_at ?? Number.MAX_SAFE_INTEGER;
  const [kept, ...others] = rows.toSorted((a, b) => openedAt(a) - openedAt(b) || a.key - b.key);
  if (!kept || others.length === 0) return kept;
  const keys = others.map(({ key }) => key);
  for (const table of ['indicators', 'sightings', 'reached', 'blocks'] as const) {
    await tx
      .updateTable(table)
      .set({ incident_key: kept.key })
      .where('incident_key', 'in', keys)
      .execute();
  }
  await tx
    .updateTable('incidents')
    .set({ status: 'merged', merged_into: kept.key })
    .where((eb) => eb('key', 'in', keys).or('merged_into', 'in', keys))
    .execute();
  const open = rows.filter(({ status }) => status === 'open');
  return tx
    .updateTable('incidents')
    .set({
      status: statuses.find((status) => rows.some((row) => row.status === status)),
      is_told: Math.max(0, ...open.map((row) => row.is_told)),
      latest: Math.max(...rows.map((row) => row.latest)),
    })
    .where('key', '=', kept.key)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The incident that has any of a sighting's indicators, which gets the rest of them too. */
async function incidentFor(tx: Db, { indicators }: Sighting): Promise<IncidentRow> {
  const ids = linksOf(indicators);
  const holders = tx.selectFrom('indicators').select('incident_key').where('id', 'in', ids);
  const known = await tx.selectFrom('incidents').selectAll().where('key', 'in', holders).execute();
  const incident =
    (await merge(tx, known)) ??
    (await tx
      .insertInto('incidents')
      .values({
        id: `in_${digestOf(ids).slice(0, 20)}`,
        status: 'unopened',
        note: '""',
        is_told: 0,
        latest: 0,
      })
      .returningAll()
      .executeTakeFirstOrThrow());
  for (const some of inChunks(ids)) {
    await tx
      .insertInto('indicators')
      .values(some.map((id) => ({ id, incident_key: incident.key })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return incident;
}

async function addSighting(
  tx: Db,
  run: RunRow,
  { id, sighting, incident }: { id: string; sighting: Sighting; incident: IncidentRow },
): Promise<number> {
  const { isAlert, time, calls, memories, arrival } = sighting;
  const stopped = calls.filter((call) => call.stopped).length;
  const { key } = await tx
    .insertInto('sightings')
    .values({
      id,
      run_key: run.key,
      incident_key: incident.key,
      is_alert: Number(isAlert),
      at: Math.round(time ?? run.received_at),
      ran: calls.length - stopped,
      stopped,
      body: JSON.stringify(sighting),
    })
    .returning('key')
    .executeTakeFirstOrThrow();
  const runs = new Set([run.id, arrival.run, ...memories.map((one) => one.run)].map(storedId));
  await tx
    .insertInto('reached')
    .values([...runs].map((run_id) => ({ incident_key: incident.key, run_id, sighting_key: key })))
    .execute();
  return key;
}

/** An old run that is uploaded, or a known one that is read again, reopens nothing. */
async function noteAlert(
  tx: Db,
  incident: IncidentRow,
  alert: { key: number; at: number; isLive: boolean },
): Promise<Opening | undefined> {
  const { status, resolved_at, opened_at, is_told } = incident;
  if (status === 'resolved' && alert.at <= (resolved_at ?? 0)) return undefined;
  const isTold = status === 'open' && is_told === 1;
  const row = await tx
    .updateTable('incidents')
    .set({
      status: 'open',
      opened_at: opened_at ?? Date.now(),
      latest: alert.key,
      is_told: Number(isTold || alert.isLive),
    })
    .where('key', '=', incident.key)
    .returningAll()
    .executeTakeFirstOrThrow();
  return alert.isLive && !isTold ? { incident: row, isAgain: resolved_at !== null } : undefined;
}

/** Brings a run's sightings up to date, under the lock `history`. Undefined if nothing changed. */
export async function syncSightings(
  { list }: Database,
  tx: Db,
  run: RunRow,
  sightings: Sighting[],
): Promise<Opening[] | undefined> {
  const current = new Map(sightings.map((sighting) => [digestOf(sighting), sighting]));
  const stored = await tx
    .selectFrom('sightings')
    .select(['key', 'id'])
    .where('run_key', '=', run.key)
    .execute();
  const gone = stored.filter(({ id }) => !current.delete(id));
  if (gone.length + current.size === 0) return undefined;
  const keys = gone.map(({ key }) => key);
  if (keys.length > 0) await tx.deleteFrom('sightings').where('key', 'in', list(keys)).execute();
  const openings: Opening[] = [];
  for (const [id, sighting] of current) {
    const incident = await incidentFor(tx, sighting);
    const key = await addSighting(tx, run, { id, sighting, incident });
    if (!sighting.isAlert) continue;
    const at = sighting.time ?? run.received_at;
    const opening = await noteAlert(tx, incident, { key, at, isLive: run.origin !== 'upload' });
    if (opening) openings.push(opening);
  }
  return openings;
}
