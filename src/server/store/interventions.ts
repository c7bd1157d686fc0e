import type { FeedQuery, Intervention, InterventionPage } from '../api/guard-schemas.ts';
import { type Db, inChunks } from './database.ts';
import { digestOf } from './digest.ts';
import { isoTime, pageOf } from './read-rows.ts';

/** An intervention as a run's log shows it. `place` tells it from the run's others. */
export type Logged = Omit<Intervention, 'id' | 'run' | 'raisedAt'> & { place: string };

/** Stores what a guard did in a run, and returns what is news. An answer changes a hold in place. */
export async function syncInterventions(
  tx: Db,
  run: { key: number; id: string },
  logged: Logged[],
): Promise<Intervention[]> {
  if (logged.length === 0) return [];
  const own = tx.selectFrom('interventions').select(['key', 'id', 'body']);
  const stored = new Map(
    (await own.where('run_key', '=', run.key).execute()).map((row) => [row.id, row]),
  );
  const now = Date.now();
  const fresh = [];
  const raised: Intervention[] = [];
  for (const { place, ...content } of logged) {
    const [id, body, { kind }] = [
      digestOf(run.id, place),
      JSON.stringify({ place, ...content }),
      content,
    ];
    const row = stored.get(id);
    if (!row) {
      fresh.push({ id, run_key: run.key, kind, body, raised_at: now });
      raised.push({ id, run: run.id, ...content, raisedAt: isoTime(now) });
    } else if (row.body !== body) {
      await tx
        .updateTable('interventions')
        .set({ kind, body })
        .where('key', '=', row.key)
        .execute();
    }
  }
  for (const rows of inChunks(fresh)) await tx.insertInto('interventions').values(rows).execute();
  return raised;
}

export async function loggedOf(db: Db, runKey: number): Promise<Logged[]> {
  const query = db.selectFrom('interventions').select('body').where('run_key', '=', runKey);
  return (await query.orderBy('key').execute()).map(({ body }) => JSON.parse(body));
}

export async function listInterventions(
  db: Db,
  options: FeedQuery & { kind?: Intervention['kind'] | undefined },
): Promise<InterventionPage> {
  const { runKey, kind, since, until, limit, cursor } = options;
  let query = db.selectFrom('interventions').innerJoin('runs', 'runs.key', 'run_key');
  if (runKey !== undefined) query = query.where('run_key', '=', runKey);
  if (kind) query = query.where('kind', '=', kind);
  if (since) query = query.where('raised_at', '>=', Date.parse(since));
  if (until) query = query.where('raised_at', '<', Date.parse(until));
  if (cursor !== undefined) query = query.where('interventions.key', '<', Number(cursor));
  const rows = await query
    .selectAll('interventions')
    .select('runs.id as run')
    .orderBy('interventions.key', 'desc')
    .limit(limit + 1)
    .execute();
  const { page, next } = pageOf(rows, limit);
  const interventions = page.map(({ id, run, body, raised_at }): Intervention => {
    const { place: _, ...content }: Logged = JSON.parse(body);
    return { id, run, ...content, raisedAt: isoTime(raised_at) };
  });
  return { interventions, next };
}
