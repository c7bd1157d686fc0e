import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import { openPool } from './postgres-pool.ts';
import type { Tables } from './tables.ts';

const lockSpace = 0x53746768;
const locks = { migrations: 1, events: 2, uploads: 3, exceptions: 4, approvals: 5, history: 6 };

export function openPostgres(url: string): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = openPool(url, 'stitchguard', { types });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    isPostgres: true,
    transaction: (work) => db.transaction().execute(work),
    list(values) {
      const type = sql.raw(typeof values[0] === 'number' ? 'bigint' : 'text');
      return sql`(select unnest(cast(${values} as ${type}[])))`;
    },
    async lock(tx, name, mode) {
      const take = sql.raw(mode ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
      await sql`select ${take}(${lockSpace}, ${locks[name]})`.execute(tx);
    },
  };
}
