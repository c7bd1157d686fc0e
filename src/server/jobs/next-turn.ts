/** The short way to analyse a trace that only adds a turn to a session: none of the others is loaded. */
import { LRUCache } from 'lru-cache';
import { limits } from '../limits.ts';
import { loadParts, straysOf, type Trace } from '../store/find-group.ts';
import { linkedRuns } from '../store/linked-traces.ts';
import type { Store } from '../store/open-store.ts';
import type { SavedRun } from '../store/save-analysis.ts';
import { holds } from '../store/tables.ts';

/** A run as this server saved it last, and the name under which a scan process keeps it. */
export interface Base extends SavedRun {
  keepAs: string;
  token: string;
  bytes: number;
}

const mostBases = 10_000;
const basesByStore = new WeakMap<Store, LRUCache<number, Base>>();

export function basesOf(store: Store): LRUCache<number, Base> {
  const bases = basesByStore.get(store) ?? new LRUCache({ max: mostBases });
  basesByStore.set(store, bases);
  return bases;
}

/** Its children may have been analysed as a run of their own, before the root named the session. */
async function mayJoin({ db }: Store, { id, run_key }: Trace, base: Base): Promise<boolean> {
  if (run_key === null) return true;
  // Of two runs that merge, the older is kept.
  if (run_key <= base.key) return false;
  const mates = db.selectFrom('traces').select('id').where('run_key', '=', run_key);
  return !(await mates.where('id', '!=', id).limit(1).executeTakeFirst());
}

/** The trace's parts and the run that it follows, if it is linked to that one and to nothing else. */
export async function nextTurnOf(store: Store, traceId: string) {
  const bases = basesOf(store);
  if (bases.size === 0) return undefined;
  const [run, ...others] = await linkedRuns(store, traceId);
  const base = run?.run_key && !run.is_apart ? bases.get(run.run_key) : undefined;
  if (!base || others.length > 0) return undefined;
  const own = store.db.selectFrom('traces').selectAll().where('id', '=', traceId);
  const trace = await own.executeTakeFirst();
  if (trace?.holds !== holds.agents || trace.is_apart || !(await mayJoin(store, trace, base)))
    return undefined;
  if ((await straysOf(store.db, [trace])).length > 0) return undefined;
  const loaded = await loadParts(store, [trace]);
  return base.bytes + loaded.bytes <= limits.runBytes ? { base, trace, loaded } : undefined;
}
