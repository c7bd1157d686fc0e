import type { Report } from '../../core/report.ts';
import type { Span } from '../../ingest/spans/span.ts';
import type { Db } from './database.ts';
import { indexEntryOf } from './index-entry.ts';
import { loggedOf } from './interventions.ts';
import type { Store } from './open-store.ts';
import { type RunRow, readDocument, summaryOf } from './runs.ts';
import { unseal } from './seal.ts';
import { setTerms } from './search-index.ts';
import { readSetting, writeSetting } from './settings.ts';
import { impliedLabel, marksOf } from './triage.ts';

/** The runs from this key on have today's terms. Rename it when the terms change. */
const setting = 'chains-indexed-from';

/** A run's summary names only the first of its services. */
async function servicesOf(store: Store, tx: Db, run: RunRow): Promise<string[]> {
  const parts = await tx
    .selectFrom('parts')
    .innerJoin('traces', 'traces.id', 'trace_id')
    .select('body')
    .where('run_key', '=', run.key)
    .where('spans', '>', 0)
    .where('origin', '<>', 'guard')
    .execute();
  const named = parts.flatMap(({ body }) => {
    const content: Span[] | { spans?: Span[] } = JSON.parse(
      String(unseal(body, store.key) ?? '[]'),
    );
    const spans = Array.isArray(content) ? content : (content.spans ?? []);
    return spans.flatMap(({ service }) => service?.slice(0, 200) ?? []);
  });
  return [...new Set([summaryOf(run).service ?? [], named].flat())];
}

async function reindex(store: Store, tx: Db, run: RunRow): Promise<void> {
  const { key } = run;
  const stored = await readDocument(tx, key, 'report');
  const transcript = await readDocument(tx, key, 'transcript');
  if (stored === undefined || transcript === undefined) return;
  const report: Report = JSON.parse(stored);
  const entry = indexEntryOf({
    report,
    steps: JSON.parse(transcript).steps,
    services: await servicesOf(store, tx, run),
    interventions: (await loggedOf(tx, key)).map(({ kind }) => kind),
    excusedBy: report.suppressed.flatMap(({ by = [] }) => by),
  });
  await setTerms(store, tx, { key, ...entry });
  // Marks that gave no label then may give one now.
  const label = run.label ?? impliedLabel(report, await marksOf(tx, key));
  if (label !== run.label)
    await tx.updateTable('runs').set({ label }).where('key', '=', key).execute();
}

/** Indexes the newest run that has older terms, from its stored report. False if none is left. */
export function reindexNext(store: Store): Promise<boolean> {
  const next = async (tx: Db): Promise<boolean> => {
    const from = await readSetting(tx, setting);
    if (from === '0') return false;
    const run = await tx
      .selectFrom('runs')
      .selectAll()
      .$if(from !== undefined, (query) => query.where('key', '<', Number(from)))
      .orderBy('key', 'desc')
      .limit(1)
      .$if(store.isPostgres, (query) => query.forUpdate())
      .executeTakeFirst();
    if (run) await reindex(store, tx, run);
    await writeSetting(tx, setting, String(run?.key ?? 0));
    return run !== undefined;
  };
  return store.transaction(next, { redoable: true });
}
