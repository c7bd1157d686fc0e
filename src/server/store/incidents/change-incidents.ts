import type { Database, Db } from '../database.ts';
import { addEvents, type LiveEvent } from '../events.ts';
import { findIncident } from './read-incidents.ts';
import type { IncidentRow } from './sync-sightings.ts';

/** Runs `change` while no analysis can merge the incident away. Undefined if there is no such one. */
export function changeIncident(
  database: Database,
  id: string,
  change: (tx: Db, row: IncidentRow) => Promise<LiveEvent[]>,
): Promise<IncidentRow | undefined> {
  return database.transaction(async (tx) => {
    await database.lock(tx, 'history');
    const row = await findIncident(tx, id);
    if (!row) return undefined;
    const events = await change(tx, row);
    const query = tx.selectFrom('incidents').selectAll().where('key', '=', row.key);
    const changed = await query.executeTakeFirstOrThrow();
    await addEvents(database, tx, [['incidents', {}], ...events]);
    return changed;
  });
}

/** Whoever reopens one knows of it, so no webhook follows. */
export async function setStatus(
  tx: Db,
  row: IncidentRow,
  { status, note }: { status: 'open' | 'resolved'; note?: string | undefined },
): Promise<void> {
  const isResolving = status === 'resolved' && row.status !== 'resolved';
  await tx
    .updateTable('incidents')
    .set({
      status,
      ...(status !== row.status && { is_told: 1 }),
      ...(isResolving && { resolved_at: Date.now() }),
      ...(note !== undefined && { note: JSON.stringify(note) }),
    })
    .where('key', '=', row.key)
    .execute();
}

/** Deletes those whose runs are all gone, unless they block something. */
export function forgetEmptyIncidents(database: Database): Promise<unknown> {
  const forget = async (tx: Db) => {
    await database.lock(tx, 'history');
    return tx
      .deleteFrom('incidents')
      .where('status', '!=', 'merged')
      .where(({ not, exists, or, selectFrom }) =>
        not(
          or(
            (['sightings', 'blocks'] as const).map((table) =>
              exists(
                selectFrom(table)
                  .select('incident_key')
                  .whereRef('incident_key', '=', 'incidents.key'),
              ),
            ),
          ),
        ),
      )
      .execute();
  };
  return database.transaction(forget, { redoable: true });
}
