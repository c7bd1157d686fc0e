import { closeSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { StitchguardError } from '../../core/errors.ts';
import { makeFolder } from '../../files/make-folder.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const cachedStatements = 500;

export const inMemory = ':memory:';

export function openSqlite(path: string): Database {
  if (path !== inMemory) {
    makeFolder(dirname(path));
    // Opening a named pipe would wait for ever.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      throw new StitchguardError('it is not a regular file');
    }
    closeSync(openSync(path, 'a', 0o600));
  }
  const file = new Libsql(path);
  file.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full;
    pragma foreign_keys = on; pragma cache_size = -32000; pragma wal_autocheckpoint = 4000;
    pragma journal_size_limit = 67108864; pragma secure_delete = on`);
  const statements = new LRUCache<string, SqliteStatement>({ max: cachedStatements });
  const prepare = (text: string): SqliteStatement => {
    // A transaction that reads first cannot wait for another process's write lock later.
    const statement =
      statements.get(text) ??
      (file.prepare(text === 'begin' ? 'begin immediate' : text) as unknown as SqliteStatement);
    statements.set(text, statement);
    return statement;
  };
  const close = (): void => {
    // Prepared statements keep the file open until they are collected.
    file.exec('pragma wal_checkpoint(truncate)');
    file.close();
  };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close } }) });
  return {
    db,
    isPostgres: false,
    transaction: (work, options) =>
      db.connection().execute(async (connection) => {
        if (options?.redoable) file.exec('pragma synchronous = normal');
        try {
          await sql`begin`.execute(connection);
          const result = await work(connection);
          await sql`commit`.execute(connection);
          return result;
        } finally {
          // After some errors, such as a full disk, SQLite has rolled back already.
          if (file.inTransaction) file.exec('rollback');
          if (options?.redoable) file.exec('pragma synchronous = full');
        }
      }),
    list: (values) => sql`(select value from json_each(${JSON.stringify(values)}))`,
    // One transaction writes at a time.
    lock: async () => {},
  };
}
