import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const lockSpace = 0x53746768;
const locks = { migrations: 1, events: 2, uploads: 3 };

export function openPostgres(url: string): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'stitchguard',
    connectionTimeoutMillis: 5000,
    query_timeout: 60_000,
    idle_in_transaction_session_timeout: 60_000,
    keepAlive: true,
    types,
  });
  // A lost connection fails its query, which is where it is reported. The pool makes a new one.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const setUp = CompiledQuery.raw('set search_path = stitchguard; set jit = off');
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(setUp)),
    }),
  });
  return {
    db,
    isPostgres: true,
    transaction: (work) => db.transaction().execute(work),
    async lock(tx, name) {
      await sql`select pg_advisory_xact_lock(${lockSpace}, ${locks[name]})`.execute(tx);
    },
  };
}
