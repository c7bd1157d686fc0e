import type { FeedQuery } from '../api/guard-schemas.ts';
import type { Alert } from '../api/schemas.ts';
import type { Db } from './database.ts';
import { digestOf } from './digest.ts';
import { isoTime, pageOf } from './read-rows.ts';

export type AlertFinding = Omit<Alert, 'id' | 'run' | 'raisedAt' | 'withdrawn'>;

/** It stands in for the other alerts until one of them fires. */
const byConfidence = 'accumulated-evidence';

/**
 * Brings a run's alerts up to date, and returns those that are news. With more spans, a finding
 * can move to another step: it then takes over the alert that it left, and is no news.
 */
export async function syncAlerts(
  tx: Db,
  run: { key: number; id: string },
  findings: AlertFinding[],
): Promise<(AlertFinding & { id: string })[]> {
  const stored = await tx.selectFrom('alerts').selectAll().where('run_key', '=', run.key).execute();
  const current = new Map(
    findings.map((found) => [JSON.stringify([found.rule, found.step]), found]),
  );
  const known = new Map(stored.map((row) => [row.finding, row]));
  const ids = new Set(stored.map(({ id }) => id));
  const left = stored.filter((row) => known.get(row.finding) !== row || !current.has(row.finding));
  const raised: (AlertFinding & { id: string })[] = [];
  for (const [finding, found] of current) {
    const { agent, message, outcome, mode, answer } = found;
    const body = JSON.stringify({ agent, message, outcome, mode, answer });
    let row = known.get(finding);
    if (!row) {
      const at = left.findIndex((old) =>
        [found.rule, byConfidence].includes(JSON.parse(old.finding)[0]),
      );
      [row] = at < 0 ? [] : left.splice(at, 1);
    }
    if (!row) {
      let id = digestOf(run.id, finding);
      // An alert that began here and moved on has kept this id.
      while (ids.has(id)) id = digestOf(id);
      const values = { id, run_key: run.key, finding, body, raised_at: Date.now(), withdrawn: 0 };
      await tx.insertInto('alerts').values(values).execute();
      raised.push({ id, ...found });
    } else if (row.withdrawn || row.finding !== finding || row.body !== body) {
      const update = tx.updateTable('alerts').set({ finding, body, withdrawn: 0 });
      await update.where('key', '=', row.key).execute();
    }
  }
  for (const { key } of left.filter(({ withdrawn }) => !withdrawn)) {
    await tx.updateTable('alerts').set({ withdrawn: 1 }).where('key', '=', key).execute();
  }
  return raised;
}

export async function listAlerts(
  db: Db,
  options: FeedQuery,
): Promise<{ alerts: Alert[]; next: string | null }> {
  const { runKey, since, until, limit, cursor } = options;
  let query = db.selectFrom('alerts').innerJoin('runs', 'runs.key', 'run_key');
  if (runKey !== undefined) query = query.where('run_key', '=', runKey);
  if (since) query = query.where('raised_at', '>=', Date.parse(since));
  if (until) query = query.where('raised_at', '<', Date.parse(until));
  if (cursor !== undefined) query = query.where('alerts.key', '<', Number(cursor));
  const rows = await query
    .selectAll('alerts')
    .select('runs.id as run')
    .orderBy('alerts.key', 'desc')
    .limit(limit + 1)
    .execute();
  const { page, next } = pageOf(rows, limit);
  const alerts = page.map(({ id, run, finding, body, raised_at, withdrawn }): Alert => {
    const [rule, step] = JSON.parse(finding);
    const raisedAt = isoTime(raised_at);
    return { id, run, rule, step, ...JSON.parse(body), raisedAt, withdrawn: withdrawn === 1 };
  });
  return { alerts, next };
}
