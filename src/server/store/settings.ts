import type { Db } from './database.ts';

export async function readSetting(db: Db, name: string): Promise<string | undefined> {
  const query = db.selectFrom('stitchguard').select('value').where('name', '=', name);
  return (await query.executeTakeFirst())?.value;
}

export async function writeSetting(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('stitchguard')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
