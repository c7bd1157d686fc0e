import { StitchguardError, UsageError } from '../../core/errors.ts';
import { causeOf, type Log } from '../log.ts';
import type { Database } from './database.ts';
import { migrate } from './migrations.ts';
import { storageKey } from './storage-key.ts';
import { withWriteCheck } from './write-check.ts';

export interface Store extends Database {
  /** Seals and unseals spans. */
  key: Buffer;
  location: string;
  checkWrites(): Promise<void>;
}

export function isPostgresUrl(location: string): boolean {
  return /^postgres(?:ql)?:\/\//i.test(location);
}

/** The location without its user, password and parameters. */
export function shownLocation(location: string): string {
  return location.replace(/^([a-z][\w+.-]+:\/\/)(?:.*@)?([^?]*).*$/is, '$1$2');
}

async function connect(location: string): Promise<{ database: Database; keyFile?: string }> {
  if (isPostgresUrl(location)) {
    return { database: (await import('./open-postgres.ts')).openPostgres(location) };
  }
  if (/^(?:[a-z][\w+.-]+:\/\/|file:|$)/i.test(location)) {
    throw new UsageError('expected the path of a SQLite file, or a postgres:// URL');
  }
  const { openSqlite, inMemory } = await import('./open-sqlite.ts');
  const keyFile = location === inMemory ? undefined : `${location}.key`;
  return { database: openSqlite(location), keyFile };
}

/** Opens a SQLite file or a PostgreSQL URL, and makes or migrates its tables. */
export async function openStore(options: {
  location: string;
  storageKey?: string | undefined;
  log: Log;
}): Promise<Store> {
  const { location, storageKey: given, log } = options;
  let opened: Database | undefined;
  try {
    const { database, keyFile } = await connect(location);
    opened = database;
    await migrate(database);
    const key = await storageKey({ db: database.db, given, file: keyFile, log });
    if (database.isPostgres && given === undefined) {
      log.warn('STITCHGUARD_STORAGE_KEY is not set, so the key to the spans is stored with them');
    }
    return { ...withWriteCheck(database), key, location };
  } catch (cause) {
    await opened?.db.destroy().catch(() => {});
    const message = `cannot open the database ${shownLocation(location)}: ${causeOf(cause)}`;
    throw new StitchguardError(message, { cause });
  }
}
