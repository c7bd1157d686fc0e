import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { StitchguardError } from '../../core/errors.ts';
import type { Log } from '../log.ts';
import type { Db } from './database.ts';
import { keyFrom } from './seal.ts';
import { readSetting } from './settings.ts';

const newSecret = (): string => randomBytes(32).toString('base64url');

/** Stores the value unless one is stored already, and returns the one that holds. */
async function agreeOn(db: Db, name: string, value: string): Promise<string> {
  const row = await db
    .insertInto('stitchguard')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return row.value;
}

/** The key that seals spans: the user's, else one in a file beside the database, else one inside it. */
export async function storageKey(options: {
  db: Db;
  given: string | undefined;
  file: string | undefined;
  log: Log;
}): Promise<Buffer> {
  const { db, given, file, log } = options;
  const wasGiven = await readSetting(db, 'key-source');
  if (given === undefined && wasGiven) {
    throw new StitchguardError('its spans are sealed with a key: set STITCHGUARD_STORAGE_KEY');
  }
  if (given === undefined && file !== undefined && !existsSync(file)) {
    writeFileSync(file, `${newSecret()}\n`, { mode: 0o600, flush: true });
    const lost = await db.deleteFrom('stitchguard').where('name', '=', 'fingerprint').execute();
    if (lost[0]?.numDeletedRows) {
      log.warn({ file }, 'the key was missing: old reports stay, but their spans cannot be reread');
    }
  }
  const secret =
    given ?? (file ? readFileSync(file, 'utf8').trim() : await agreeOn(db, 'key', newSecret()));
  const fingerprint = keyFrom(secret, 'fingerprint').toString('hex');
  if ((await agreeOn(db, 'fingerprint', fingerprint)) !== fingerprint) {
    const source = given === undefined && file ? file : 'STITCHGUARD_STORAGE_KEY';
    throw new StitchguardError(`its spans are sealed with another key than the one in ${source}`);
  }
  if (given !== undefined) {
    await agreeOn(db, 'key-source', 'given');
    await db.deleteFrom('stitchguard').where('name', '=', 'key').execute();
  }
  return keyFrom(secret, 'sealing');
}
