import { limits } from '../limits.ts';
import type { Db } from './database.ts';
import { linkedTraces } from './linked-traces.ts';
import { holds, type Origin, type Tables } from './tables.ts';

export type Trace = Tables['traces'];

export interface StoredPart {
  traceId: string;
  origin: Origin;
  body: Uint8Array;
}

const mostStrays = 200;
const mostHosts = 16;
const longestRunUs = 6 * 3600e6;

const idsOf = (traces: Trace[]): string[] => traces.map(({ id }) => id);

async function runMates(db: Db, traces: Trace[]): Promise<Trace[]> {
  const keys = [...new Set(traces.flatMap(({ run_key }) => run_key ?? []))];
  if (keys.length === 0) return [];
  return db.selectFrom('traces').selectAll().where('run_key', 'in', keys).execute();
}

async function bytesOf(db: Db, traces: Trace[]): Promise<number> {
  const { bytes } = await db
    .selectFrom('parts')
    .select(({ fn }) => fn.sum<number>('bytes').as('bytes'))
    .where('trace_id', 'in', idsOf(traces))
    .executeTakeFirstOrThrow();
  return bytes;
}

/** The traces that make one run with this one: by a link, or because they did before. */
export async function findGroup(
  db: Db,
  traceId: string,
): Promise<{ traces: Trace[]; isApart: boolean }> {
  const own = await db.selectFrom('traces').selectAll().where('id', '=', traceId).execute();
  const group = new Map([...own, ...(await runMates(db, own))].map((trace) => [trace.id, trace]));
  const settled = [...group.values()];
  let fresh = settled;
  while (fresh.length > 0 && group.size <= limits.runTraces) {
    const mates = (await linkedTraces(db, idsOf(fresh))).filter(({ id }) => !group.has(id));
    const found = new Map([...mates, ...(await runMates(db, mates))].map((t) => [t.id, t]));
    fresh = [...found.values()].filter(({ id }) => !group.has(id));
    for (const trace of fresh) group.set(trace.id, trace);
  }
  const traces = [...group.values()];
  const isApart =
    traces.length > settled.length &&
    (traces.length > limits.runTraces || (await bytesOf(db, traces)) > limits.runBytes);
  return { traces: isApart ? settled : traces, isApart };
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
  const found = await db
    .selectFrom('traces as stray')
    .selectAll()
    .where('holds', '=', holds.tools)
    .where('first_us', '>=', Math.max(1, Math.min(...agents.map(({ first_us }) => first_us))))
    .where('first_us', '<=', Math.max(...agents.map(({ last_us }) => last_us)))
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
  db: Db,
  traces: Trace[],
): Promise<{ parts: StoredPart[]; counts: Map<string, number>; isCut: boolean }> {
  const own = db.selectFrom('parts').where('trace_id', 'in', idsOf(traces)).orderBy('id');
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
  return { parts, counts, isCut: total > limits.runBytes };
}
