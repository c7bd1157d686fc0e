import { limits } from '../limits.ts';
import type { Database, Db } from './database.ts';
import { linkedTraces } from './linked-traces.ts';
import { holds, type Origin, type Tables } from './tables.ts';
import { requestAnalysis } from './tasks.ts';

export type Trace = Tables['traces'];

export interface StoredPart {
  traceId: string;
  origin: Origin;
  body: Uint8Array;
}

const mostStrays = 200;
const mostHosts = 16;
const longestRunUs = 6 * 3600e6;

export const idsOf = (traces: Trace[]): string[] => traces.map(({ id }) => id);

async function runMates({ db, list }: Database, traces: Trace[]): Promise<Trace[]> {
  const keys = [...new Set(traces.flatMap(({ run_key }) => run_key ?? []))];
  if (keys.length === 0) return [];
  return db.selectFrom('traces').selectAll().where('run_key', 'in', list(keys)).execute();
}

/** The traces of the run that has this id. */
export function tracesOfRun(db: Db, id: string): Promise<Trace[]> {
  const key = db.selectFrom('runs').select('key').where('id', '=', id);
  return db.selectFrom('traces').selectAll().where('run_key', 'in', key).execute();
}

async function bytesOf({ db, list }: Database, traces: Trace[]): Promise<number> {
  const { bytes } = await db
    .selectFrom('parts')
    .select(({ fn }) => fn.sum<number>('bytes').as('bytes'))
    .where('trace_id', 'in', list(idsOf(traces)))
    .executeTakeFirstOrThrow();
  return Number(bytes);
}

/** Spares each new trace of a session that is too large from reading all the others. */
function findApartMate(db: Db, traceId: string) {
  return db
    .selectFrom('sessions as own')
    .innerJoin('sessions as mate', 'mate.session', 'own.session')
    .innerJoin('traces', 'traces.id', 'mate.trace_id')
    .select('traces.id')
    .where('own.trace_id', '=', traceId)
    .where('is_apart', '=', 1)
    .limit(1)
    .executeTakeFirst();
}

/** Marks the traces of a session that is too large, and has the runs among them say so. */
async function setApart(database: Database, traces: Trace[]): Promise<void> {
  const ids = idsOf(traces.filter(({ is_apart }) => !is_apart)).sort();
  if (ids.length === 0) return;
  await database.transaction(async (tx) => {
    await tx
      .updateTable('traces')
      .set({ is_apart: 1 })
      .where('id', 'in', database.list(ids))
      .execute();
    await requestAnalysis(tx, ids, Date.now());
  });
}

/**
 * The traces that make one run with this one: by a link, or because they did before. If together
 * they are too large, only the latter, which are then apart from the rest.
 */
export async function findGroup(
  database: Database,
  traceId: string,
): Promise<{ traces: Trace[]; isApart: boolean }> {
  const { db } = database;
  const own = await db.selectFrom('traces').selectAll().where('id', '=', traceId).execute();
  const group = new Map([...own, ...(await runMates(database, own))].map((t) => [t.id, t]));
  const settled = [...group.values()];
  let isApart = own.some(({ is_apart }) => is_apart) || !!(await findApartMate(db, traceId));
  let bytes: number | undefined;
  for (let fresh = settled; !isApart; ) {
    const mates = (await linkedTraces(database, idsOf(fresh))).filter(({ id }) => !group.has(id));
    if (mates.length === 0) return { traces: [...group.values()], isApart };
    const found = new Map([...mates, ...(await runMates(database, mates))].map((t) => [t.id, t]));
    fresh = [...found.values()].filter(({ id }) => !group.has(id));
    for (const trace of fresh) group.set(trace.id, trace);
    bytes = (bytes ?? (await bytesOf(database, settled))) + (await bytesOf(database, fresh));
    isApart = bytes > limits.runBytes || fresh.some(({ is_apart }) => is_apart);
  }
  await setApart(database, [...group.values()]);
  return { traces: settled, isApart };
}

/** The traces of agents that were at work when this one began. */
export async function hostsOf(db: Db, { first_us }: Trace): Promise<string[]> {
  const hosts = await db
    .selectFrom('traces')
    .select('id')
    .where('holds', '=', holds.agents)
    .where('first_us', '>=', first_us - longestRunUs)
    .where('first_us', '<=', first_us)
    .where('last_us', '>=', first_us)
    .orderBy('first_us', 'desc')
    .limit(mostHosts)
    .execute();
  return hosts.map(({ id }) => id);
}

/**
 * Tools that ran outside their agent's context, during the group's work, and belong to no other
 * agent yet. One with no call id to know it by is left out if another agent was at work too.
 */
export async function straysOf(db: Db, group: Trace[]): Promise<Trace[]> {
  const agents = group.filter((trace) => trace.holds === holds.agents);
  if (agents.length === 0) return [];
  const ids = new Set(idsOf(group));
  const first = agents.reduce((least, { first_us }) => Math.min(least, first_us), Infinity);
  const last = agents.reduce((most, { last_us }) => Math.max(most, last_us), 0);
  const found = await db
    .selectFrom('traces as stray')
    .selectAll()
    .where('holds', '=', holds.tools)
    .where('first_us', '>=', Math.max(1, first))
    .where('first_us', '<=', last)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('traces as mate')
            .select('mate.id')
            .whereRef('mate.run_key', '=', 'stray.run_key')
            .whereRef('mate.id', '!=', 'stray.id'),
        ),
      ),
    )
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('sessions').select('session').whereRef('trace_id', '=', 'stray.id'))),
    )
    .limit(mostStrays)
    .execute();
  const strays: Trace[] = [];
  for (const stray of found) {
    const isDuring = ({ first_us, last_us }: Trace): boolean =>
      first_us <= stray.first_us && stray.first_us <= last_us;
    if (ids.has(stray.id) || !agents.some(isDuring)) continue;
    if (stray.call_id !== null || (await hostsOf(db, stray)).every((id) => ids.has(id))) {
      strays.push(stray);
    }
  }
  return strays;
}

/** The parts of these traces in order of arrival, up to the limit of a run, and how many each has. */
export async function loadParts(
  { db, list }: Database,
  traces: Trace[],
): Promise<{ parts: StoredPart[]; counts: Map<string, number>; bytes: number; isCut: boolean }> {
  const own = db
    .selectFrom('parts')
    .where('trace_id', 'in', list(idsOf(traces)))
    .orderBy('id');
  const counts = new Map<string, number>();
  let [total, lastId] = [0, 0];
  for (const { id, trace_id, bytes } of await own.select(['id', 'trace_id', 'bytes']).execute()) {
    counts.set(trace_id, (counts.get(trace_id) ?? 0) + 1);
    total += bytes;
    if (total <= limits.runBytes) lastId = id;
  }
  const rows = await own.select(['trace_id', 'origin', 'body']).where('id', '<=', lastId).execute();
  const parts = rows.map(({ trace_id, origin, body }) => {
    return { traceId: trace_id, origin, body: new Uint8Array(body) };
  });
  return { parts, counts, bytes: total, isCut: total > limits.runBytes };
}
