import { sql } from 'kysely';
import { type Db, inChunks } from './database.ts';
import type { Store } from './open-store.ts';
import type { Part } from './pack-parts.ts';
import type { Tables } from './tables.ts';
import { requestAnalysis } from './tasks.ts';

/** Spans that arrive this close together are analysed once. */
const gatherMs = 200;

function tracesOf(parts: Part[], now: number): Tables['traces'][] {
  const traces = new Map<string, Tables['traces']>();
  for (const { traceId: id, holds, callId, firstUs, lastUs } of parts) {
    const known = traces.get(id);
    traces.set(id, {
      id,
      run_key: null,
      holds: Math.max(holds, known?.holds ?? 0),
      call_id: callId ?? known?.call_id ?? null,
      first_us: Math.min(firstUs || known?.first_us || 0, known?.first_us || firstUs),
      last_us: Math.max(lastUs, known?.last_us ?? 0),
      received_at: now,
      updated_at: now,
      is_apart: 0,
    });
  }
  // Every writer locks traces in this order, so none waits for another in a circle.
  return [...traces.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

async function addTraces(store: Store, tx: Db, parts: Part[]): Promise<void> {
  const now = Date.now();
  const greatest = sql.raw(store.isPostgres ? 'greatest' : 'max');
  for (const rows of inChunks(tracesOf(parts, now))) {
    await tx
      .insertInto('traces')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({
          holds: sql`${greatest}(traces.holds, excluded.holds)`,
          call_id: sql`coalesce(excluded.call_id, traces.call_id)`,
          first_us: sql`case when traces.first_us = 0 or excluded.first_us between 1 and traces.first_us
            then excluded.first_us else traces.first_us end`,
          last_us: sql`${greatest}(traces.last_us, excluded.last_us)`,
          updated_at: now,
        }),
      )
      .execute();
  }
}

async function addLinks(tx: Db, parts: Part[]): Promise<void> {
  const links = {
    sessions: parts.flatMap(({ traceId, sessions }) =>
      sessions.map((session) => ({ session, trace_id: traceId })),
    ),
    echoes: parts.flatMap(({ traceId, echoes }) =>
      echoes.map((echo) => ({ ...echo, trace_id: traceId })),
    ),
    span_ids: parts.flatMap(({ traceId, spanIds }) =>
      spanIds.map((id) => ({ ...id, trace_id: traceId })),
    ),
  };
  for (const table of ['sessions', 'echoes', 'span_ids'] as const) {
    for (const rows of inChunks<Tables[typeof table]>(links[table])) {
      await tx
        .insertInto(table)
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

async function insertParts(store: Store, tx: Db, parts: Part[]): Promise<void> {
  await addTraces(store, tx, parts);
  const changed = new Set<string>();
  for (const chunk of inChunks(parts)) {
    const rows = chunk.map(({ traceId, digest, origin, spans, bytes, body }) => {
      return { trace_id: traceId, digest, origin, spans, bytes, body: Buffer.from(body) };
    });
    const added = await tx
      .insertInto('parts')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning('trace_id')
      .execute();
    for (const { trace_id } of added) changed.add(trace_id);
  }
  await addLinks(tx, parts);
  await requestAnalysis(tx, [...changed], Date.now() + gatherMs);
}

/** Stores the parts and the duty to analyse them, all or nothing. A part sent again is dropped. */
export function addParts(store: Store, parts: Part[]): Promise<void> {
  return store.transaction((tx) => insertParts(store, tx, parts));
}

/**
 * Stores an upload's parts, and returns the id that each is stored under. Spans join those of their
 * trace. Anything else that is different never takes a stored run's place.
 */
export function addUploads(store: Store, uploads: Part[]): Promise<string[]> {
  const contentOf = ({
    origin,
    spans,
    digest,
  }: Pick<Part, 'origin' | 'spans' | 'digest'>): string =>
    spans > 0 && origin !== 'guard' ? 'spans' : digest;
  return store.transaction(async (tx) => {
    await store.lock(tx, 'uploads');
    const stored = await tx
      .selectFrom('parts')
      .select(['trace_id', 'origin', 'spans', 'digest'])
      .where('trace_id', 'in', store.list(uploads.map(({ traceId }) => traceId)))
      .execute();
    const contents = new Map(stored.map((part) => [part.trace_id, contentOf(part)]));
    const parts = uploads.map((part) => {
      const [{ traceId }, content] = [part, contentOf(part)];
      if (!contents.has(traceId)) contents.set(traceId, content);
      if (contents.get(traceId) === content) return part;
      return { ...part, traceId: `${traceId.slice(0, 400)}~${content.slice(0, 8)}` };
    });
    await insertParts(store, tx, parts);
    return parts.map(({ traceId }) => traceId);
  });
}
