import { randomUUID } from 'node:crypto';
import type { Indicator } from '../../../core/incident.ts';
import { printsToKeep } from '../../../flow/stored/prints.ts';
import type { Block } from '../../../guard/policy/blocklist.ts';
import { limits } from '../../limits.ts';
import { type Db, inChunks } from '../database.ts';
import { countOf } from '../read-rows.ts';
import { readSetting, writeSetting } from '../settings.ts';

export async function blocksOf(db: Db, incidentKey: number): Promise<Indicator[]> {
  const query = db.selectFrom('blocks').select('body').where('incident_key', '=', incidentKey);
  return (await query.orderBy('id').execute()).map(({ body }) => JSON.parse(body));
}

/** The blocks as guards take them, with none of their text. Undefined if `known` is their version. */
export async function blocksSince(
  db: Db,
  known: string,
): Promise<{ version: string; list: Block[] } | undefined> {
  const version = (await readSetting(db, 'blocks')) ?? '';
  if (version === known) return undefined;
  const rows = await db
    .selectFrom('blocks')
    .innerJoin('incidents', 'incidents.key', 'incident_key')
    .select(['incidents.id as incident', 'body'])
    .execute();
  const list = rows.map(({ incident, body }) => {
    const { id, kind, text }: Indicator = JSON.parse(body);
    return { id, incident, prints: kind === 'text' ? printsToKeep(text) : [] };
  });
  return { version, list };
}

/** False if the server would have too many. */
export async function addBlocks(tx: Db, incidentKey: number, added: Indicator[]): Promise<boolean> {
  if ((await countOf(tx.selectFrom('blocks'))) + added.length > limits.blocks) return false;
  for (const some of inChunks(added)) {
    const rows = some.map(({ id, kind, text }) => {
      return { id, incident_key: incidentKey, body: JSON.stringify({ id, kind, text }) };
    });
    await tx.insertInto('blocks').values(rows).execute();
  }
  await writeSetting(tx, 'blocks', randomUUID());
  return true;
}

export async function removeBlocks(tx: Db, incidentKey: number): Promise<void> {
  await tx.deleteFrom('blocks').where('incident_key', '=', incidentKey).execute();
  await writeSetting(tx, 'blocks', randomUUID());
}
