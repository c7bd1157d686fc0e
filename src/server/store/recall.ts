/** The ledger across runs, as the server keeps it. */
import { groupBy } from '../../core/group-by.ts';
import { type Reading, type Recalled, recallFrom, type Write } from '../../flow/stored/recall.ts';
import type { Database, Db } from './database.ts';
import { digestOf } from './digest.ts';

export interface Reader {
  owner: string;
  /** The keys that the run is stored under. Its own writes never count. */
  keys: number[];
  /** Its place in the order of arrival, which decides where a step has no time. */
  arrival: number;
}

/** What other runs had stored of these readings. */
export async function recall(
  { db, list }: Pick<Database, 'db' | 'list'>,
  reader: Reader,
  readings: Reading[],
): Promise<Recalled[]> {
  if (readings.length === 0) return [];
  const own = db.selectFrom('write_prints').where('owner', '=', digestOf(reader.owner));
  if (!(await own.select('print').limit(1).executeTakeFirst())) return [];
  const hits = await own
    .select(['print', 'at', 'arrival', 'write_key'])
    .where('print', 'in', list([...new Set(readings.flatMap(({ prints }) => prints))]))
    .execute();
  if (hits.length === 0) return [];
  const rows = await db
    .selectFrom('writes')
    .innerJoin('runs', 'runs.key', 'run_key')
    .select(['writes.key', 'run_key', 'runs.id as run', 'body'])
    .where('writes.key', 'in', list([...new Set(hits.map(({ write_key }) => write_key))]))
    .execute();
  const writes = new Map<number, Omit<Write, 'prints'>>(
    rows
      .filter(({ run_key }) => !reader.keys.includes(run_key))
      .map(({ key, run, body }) => [key, { ...JSON.parse(body), run }]),
  );
  hits.sort((a, b) => a.at - b.at || a.arrival - b.arrival || a.write_key - b.write_key);
  const byPrint = groupBy(hits, ({ print }) => print);
  return readings.flatMap((reading) =>
    recallFrom(reading, (print) =>
      byPrint.get(print)?.flatMap(({ write_key, arrival }) => {
        const write = writes.get(write_key);
        const isTimed = write?.time !== undefined && reading.time !== undefined;
        return write && (isTimed || arrival < reader.arrival) ? [write] : [];
      }),
    ),
  );
}

/** What the last analysis of these traces was told, which the next most likely needs too. */
export async function lastRecalled(
  db: Db,
  traces: { run_key: number | null }[],
): Promise<Recalled[]> {
  const [key] = traces.flatMap(({ run_key }) => run_key ?? []).sort((a, b) => a - b);
  if (key === undefined) return [];
  const query = db.selectFrom('readings').select('recalled').where('run_key', '=', key);
  return JSON.parse((await query.executeTakeFirst())?.recalled ?? '[]');
}
