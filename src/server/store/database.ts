import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from './tables.ts';

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL, but for the index of words. */
export interface Database {
  db: Db;
  isPostgres: boolean;
  /** Work that is `redoable` is owed by a task, so it need not outlast a power cut. */
  transaction<T>(work: (tx: Db) => Promise<T>, options?: { redoable: boolean }): Promise<T>;
  /** The right side of `in`, for more values than a statement takes. */
  list<T extends string | number>(values: T[]): RawBuilder<T>;
  /** Keeps other transactions from the same lock until this one ends. Many can share one. */
  lock(
    tx: Db,
    name: 'migrations' | 'events' | 'uploads' | 'exceptions' | 'approvals' | 'history',
    mode?: 'shared',
  ): Promise<void>;
}

const rowsPerStatement = 500;

/** A statement takes only so many values. */
export function* inChunks<T>(items: T[]): Generator<T[]> {
  for (let at = 0; at < items.length; at += rowsPerStatement) {
    yield items.slice(at, at + rowsPerStatement);
  }
}

/** PostgreSQL refuses NUL, and neither database keeps half of a surrogate pair. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '\ufffd');
}
