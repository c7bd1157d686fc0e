import { gunzipSync } from 'node:zlib';
import type { Recalled } from '../../flow/stored/recall.ts';
import type { Analysis } from '../jobs/analysis.ts';
import { syncAlerts } from './alerts.ts';
import type { Db } from './database.ts';
import { addEvents, type LiveEvent } from './events.ts';
import { exceptionsInForce } from './exceptions.ts';
import { syncSightings } from './incidents/sync-sightings.ts';
import { syncInterventions } from './interventions.ts';
import type { Store } from './open-store.ts';
import { recall } from './recall.ts';
import { type RunRow, summaryOf } from './runs.ts';
import { arrivalOf, saveTrail } from './save-trail.ts';
import { removeTerms, setTerms } from './search-index.ts';
import { finishTask, postponeTask, requestAnalysis, type Task } from './tasks.ts';
import { impliedLabel, marksOf } from './triage.ts';
import { addDeliveries, addIncidentDeliveries, type News } from './webhooks.ts';

/** Enough of a saved run to tell that it is still the same, and to add to it. */
export type SavedRun = Pick<RunRow, 'key' | 'parts' | 'updated_at'> & { arrival: number };

interface Outcome {
  /** Undefined if the traces hold nothing of an agent. */
  analysis: Analysis | undefined;
  traceIds: string[];
  /** The run that these traces are added to. `parts` counts its own too, and the readings do not. */
  follows?: SavedRun | undefined;
  /** How many parts the traces had when they were read. */
  parts: number;
  /** The version of the exceptions that it was analysed with. */
  exceptions: string;
  /** What it was told of other runs' writes. If that is out of date, a first pass is not saved. */
  recalled?: Recalled[];
  isFirstPass?: boolean;
  /** The tasks that this settles, as they were before the parts were read. */
  tasks: Task[];
  /** How long a task rests if more spans came in meanwhile. */
  restMs: number;
}

/** With `recalled`, nothing was saved: analyse the run again with it. */
type Saved = News & { recalled?: Recalled[]; run?: SavedRun };

const noNews: News = { alerts: [], interventions: [] };

/** Moves what people and webhooks know of the other runs to the first, and deletes the others. */
async function mergeRuns(tx: Db, kept: RunRow, others: RunRow[]): Promise<void> {
  for (const { key } of others) {
    const moved = { run_key: kept.key };
    await tx.updateTable('traces').set(moved).where('run_key', '=', key).execute();
    await tx.updateTable('tasks').set(moved).where('run_key', '=', key).execute();
    await tx.updateTable('alerts').set(moved).where('run_key', '=', key).execute();
    await tx.updateTable('interventions').set(moved).where('run_key', '=', key).execute();
    await tx
      .updateTable('marks')
      .set(moved)
      .where('run_key', '=', key)
      .where('id', 'not in', tx.selectFrom('marks').select('id').where('run_key', '=', kept.key))
      .execute();
    await removeTerms(tx, [key]);
    await tx.deleteFrom('runs').where('key', '=', key).execute();
  }
}

async function writeRun(
  store: Store,
  tx: Db,
  run: Outcome & { analysis: Analysis; earlier: RunRow[]; receivedAt: number },
): Promise<RunRow> {
  const { analysis, earlier, parts } = run;
  const { id, verdict, origin, terms } = analysis;
  const [kept, ...others] = earlier;
  if (kept) await mergeRuns(tx, kept, others);
  const chosen_label = earlier.find((row) => row.chosen_label)?.chosen_label ?? null;
  // The marks may no longer settle the run: late spans can bring a finding that nobody has seen.
  const marks = kept && !chosen_label ? await marksOf(tx, kept.key) : [];
  const implied =
    marks.length > 0 ? impliedLabel(JSON.parse(String(gunzipSync(analysis.report))), marks) : null;
  const values = {
    id,
    verdict,
    origin,
    parts,
    details: JSON.stringify(analysis.details),
    received_at: run.receivedAt,
    updated_at: Date.now(),
    label: chosen_label ?? implied,
    chosen_label,
  };
  const write = kept
    ? tx.updateTable('runs').set(values).where('key', '=', kept.key).returningAll()
    : tx.insertInto('runs').values(values).returningAll();
  const row = await write.executeTakeFirstOrThrow();
  const documents = {
    report: Buffer.from(analysis.report),
    transcript: Buffer.from(analysis.transcript),
  };
  if (kept) await tx.updateTable('reports').set(documents).where('run_key', '=', row.key).execute();
  else {
    await tx
      .insertInto('reports')
      .values({ run_key: row.key, ...documents })
      .execute();
  }
  await tx
    .updateTable('traces')
    .set({ run_key: row.key })
    .where('id', 'in', store.list(run.traceIds))
    .execute();
  await setTerms(store, tx, { key: row.key, terms, names: analysis.names });
  return row;
}

/**
 * Saves a report, raises its new alerts, owes their webhooks and settles its tasks, all or
 * nothing. So a job may run twice, or die at any point, and an alert is still raised once.
 */
export function saveAnalysis(store: Store, outcome: Outcome): Promise<Saved> {
  const { analysis, traceIds, follows, parts, tasks, restMs } = outcome;
  const { trail } = analysis ?? {};
  const save = async (tx: Db): Promise<Saved> => {
    // A reader and a writer that are saved at once would each miss the other.
    const changesHistory = trail && trail.writes.length + trail.sightings.length > 0;
    await store.lock(tx, 'history', changesHistory ? undefined : 'shared');
    const traces = await tx
      .selectFrom('traces')
      .select(['run_key', 'received_at'])
      .where('id', 'in', store.list(traceIds))
      .orderBy('id')
      .$if(store.isPostgres, (query) => query.forUpdate())
      .execute();
    const ownKeys = [...new Set(traces.flatMap(({ run_key }) => run_key ?? []))];
    const keys = follows ? [follows.key, ...ownKeys] : ownKeys;
    const earlier =
      keys.length === 0
        ? []
        : await tx
            .selectFrom('runs')
            .selectAll()
            .where('key', 'in', store.list(keys))
            .orderBy('key')
            .$if(store.isPostgres, (query) => query.forUpdate())
            .execute();
    const unseen =
      ownKeys.length > 0 &&
      (await tx
        .selectFrom('traces')
        .select('id')
        .where('run_key', 'in', store.list(ownKeys))
        .where('id', 'not in', store.list(traceIds))
        .limit(1)
        .executeTakeFirst());
    const isOutdated = analysis && (await exceptionsInForce(tx)).version !== outcome.exceptions;
    const base = earlier.find(({ key }) => key === follows?.key);
    const hasMoved = base?.parts !== follows?.parts || base?.updated_at !== follows?.updated_at;
    // Another worker saved a fuller picture meanwhile, or the run was deleted.
    if (
      isOutdated ||
      hasMoved ||
      unseen ||
      traces.length < traceIds.length ||
      earlier.some((run) => run.parts > parts)
    ) {
      for (const task of tasks) await postponeTask(tx, task, { waitMs: 0, attempts: 0 });
      return noNews;
    }
    const own = trail ? await arrivalOf(store, tx, traceIds) : 0;
    const arrival = Math.min(own, follows?.arrival ?? own);
    const found = trail
      ? await recall({ ...store, db: tx }, { owner: trail.owner, keys, arrival }, trail.readings)
      : [];
    const recalled = follows ? [...(outcome.recalled ?? []), ...found] : found;
    const isStale = trail && JSON.stringify(recalled) !== JSON.stringify(outcome.recalled ?? []);
    if (isStale && outcome.isFirstPass) return { ...noNews, recalled };
    for (const task of tasks) await finishTask(tx, task, restMs);
    if (!analysis) return noNews;
    const receivedAt = traces.reduce(
      (least, { received_at }) => Math.min(least, received_at),
      base?.received_at ?? Infinity,
    );
    const row = await writeRun(store, tx, { ...outcome, analysis, earlier, receivedAt });
    const hasAlerts = analysis.alerts.length > 0 || earlier.some((old) => old.verdict === 'alert');
    const raised = {
      alerts: hasAlerts ? await syncAlerts(tx, row, analysis.alerts) : [],
      interventions: await syncInterventions(tx, row, analysis.interventions),
    };
    const hasNews = raised.alerts.length + raised.interventions.length > 0;
    // An upload is about the past, and whoever made it is watching.
    if (hasNews && row.origin !== 'upload') await addDeliveries(tx, row, raised);
    if (trail) await saveTrail(store, tx, { row, arrival, trail, recalled, follows: follows?.key });
    if (isStale) await requestAnalysis(tx, traceIds.slice(0, 1), Date.now() + Math.round(restMs));
    const openings = trail && (await syncSightings(store, tx, row, trail.sightings));
    for (const opening of openings ?? []) await addIncidentDeliveries(tx, row, opening);
    const renamed = earlier.filter(({ id }) => id !== row.id);
    await addEvents(store, tx, [
      ...renamed.map(({ id }): LiveEvent => ['removed', { id, into: row.id }]),
      ['run', summaryOf(row), row.key],
      ...(openings ? [['incidents', {}] satisfies LiveEvent] : []),
    ]);
    return { ...raised, run: { key: row.key, parts, updated_at: row.updated_at, arrival } };
  };
  // A webhook tells of an alert, or of what a guard did, so those must outlast a power cut.
  return store.transaction(save, {
    redoable: !analysis?.alerts.length && !analysis?.interventions.length,
  });
}
