/** Keeps what a run stored and read, so that runs are linked in whatever order they are analysed. */
import { sql } from 'kysely';
import type { Trail } from '../../engine/trail/trail.ts';
import type { Recalled } from '../../flow/stored/recall.ts';
import { type Db, inChunks } from './database.ts';
import { digestOf } from './digest.ts';
import type { Store } from './open-store.ts';
import type { RunRow } from './runs.ts';
import { seal, unseal } from './seal.ts';
import { requestAnalysis } from './tasks.ts';

/** How long after a run's analysis a write that comes late is still matched with it. */
export const readingLifeMs = 24 * 3600_000;
const mostLaterRuns = 1000;

interface Placed {
  row: RunRow;
  arrival: number;
  trail: Trail;
}

/** A trace's first part marks its place among all that the server has received. */
export async function arrivalOf({ list }: Store, tx: Db, traceIds: string[]): Promise<number> {
  const parts = await tx
    .selectFrom('parts')
    .select(({ fn }) => fn.min('id').as('id'))
    .where('trace_id', 'in', list(traceIds))
    .groupBy('trace_id')
    .execute();
  return parts.reduce((least, { id }) => Math.min(least, id), Number.MAX_SAFE_INTEGER);
}

/** Of the writes of one sentence to one place, the earliest is kept. Returns the prints that it won. */
async function syncWrites(store: Store, tx: Db, { row, arrival, trail }: Placed) {
  const current = new Map(trail.writes.map((write) => [digestOf(write), write]));
  const own = tx.selectFrom('writes').select(['key', 'id']).where('run_key', '=', row.key);
  const gone = (await own.execute()).filter(({ id }) => !current.delete(id)).map(({ key }) => key);
  if (gone.length > 0) await tx.deleteFrom('writes').where('key', 'in', store.list(gone)).execute();
  const won = { prints: new Set<number>(), since: Number.MAX_SAFE_INTEGER };
  for (const [id, { prints, ...write }] of current) {
    const { key } = await tx
      .insertInto('writes')
      .values({ run_key: row.key, id, body: JSON.stringify(write) })
      .returning('key')
      .executeTakeFirstOrThrow();
    const at = Math.round(write.time ?? row.received_at);
    const [owner, place] = [digestOf(trail.owner), digestOf(write.place)];
    for (const some of inChunks([...new Set(prints)])) {
      const kept = await tx
        .insertInto('write_prints')
        .values(some.map((print) => ({ owner, print, place, at, arrival, write_key: key })))
        .onConflict((conflict) =>
          conflict
            .columns(['owner', 'print', 'place'])
            .doUpdateSet({ at, arrival, write_key: key })
            .where(
              sql<boolean>`(excluded.at, excluded.arrival) < (write_prints.at, write_prints.arrival)`,
            ),
        )
        .returning('print')
        .execute();
      for (const { print } of kept) won.prints.add(print >>> 0);
      if (kept.length > 0) won.since = Math.min(won.since, at);
    }
  }
  return won;
}

/** Has the runs read again that came after a write, but were analysed before it. */
async function wakeReaders(
  store: Store,
  tx: Db,
  { row, arrival, trail }: Placed,
  won: { prints: Set<number>; since: number },
): Promise<void> {
  const others = tx
    .selectFrom('readings')
    .innerJoin('runs', 'runs.key', 'run_key')
    .select(['runs.id', 'prints'])
    .where('owner', '=', digestOf(trail.owner))
    .where('run_key', '!=', row.key)
    .limit(mostLaterRuns);
  const later = [
    ...(await others.where('arrival', '>', arrival).orderBy('arrival').execute()),
    ...(await others.where('at', '>=', won.since).orderBy('at').execute()),
  ];
  const readers = later.filter(({ prints }) => {
    const bytes = new Uint8Array(unseal(new Uint8Array(prints), store.key) ?? []);
    return new Uint32Array(bytes.buffer).some((print) => won.prints.has(print));
  });
  await requestAnalysis(tx, [...new Set(readers.map(({ id }) => id))], Date.now());
}

/** What is stored of the readings of a run that a new turn is added to. */
async function earlierReadings(store: Store, tx: Db, key: number | undefined) {
  const query = tx.selectFrom('readings').select(['at', 'prints']);
  const row =
    key === undefined ? undefined : await query.where('run_key', '=', key).executeTakeFirst();
  return { at: row?.at ?? 0, prints: (row && unseal(row.prints, store.key)) ?? new Uint8Array() };
}

export async function saveTrail(
  store: Store,
  tx: Db,
  placed: Placed & { recalled: Recalled[]; follows?: number | undefined },
): Promise<void> {
  const { row, arrival, trail, recalled } = placed;
  const won = await syncWrites(store, tx, placed);
  if (won.prints.size > 0) await wakeReaders(store, tx, placed, won);
  if (trail.readings.length === 0) return;
  // Half of each print is enough to pick the runs to read again. Like the spans, they are sealed.
  const halves = Uint32Array.from(new Set(trail.readings.flatMap(({ prints }) => prints)));
  const earlier = await earlierReadings(store, tx, placed.follows);
  const values = {
    owner: digestOf(trail.owner),
    arrival,
    at: Math.round(trail.readings.reduce((last, { time = 0 }) => Math.max(last, time), earlier.at)),
    saved_at: Date.now(),
    prints: seal(Buffer.concat([earlier.prints, new Uint8Array(halves.buffer)]), store.key),
    recalled: JSON.stringify(recalled),
  };
  await tx
    .insertInto('readings')
    .values({ run_key: row.key, ...values })
    .onConflict((conflict) => conflict.column('run_key').doUpdateSet(values))
    .execute();
}
