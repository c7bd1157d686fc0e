import { sql } from 'kysely';
import { LONGEST_PAUSE } from '../../ingest/spans/lone-calls.ts';
import { limits } from '../limits.ts';
import type { Db } from './database.ts';
import type { Tables } from './tables.ts';

/**
 * The traces that share a session with one of these, that one of these repeats, or that repeat one
 * of these. As in a scan, a repeat belongs to the latest call before it that said those words.
 */
export async function linkedTraces(db: Db, ids: string[]): Promise<Tables['traces'][]> {
  const [own, pause] = [sql.join(ids), sql.lit(LONGEST_PAUSE)];
  const most = sql.lit(limits.runTraces + 1);
  const { rows } = await sql<Tables['traces']>`
    select traces.* from (
      select * from (
        select distinct trace_id from sessions
        where session in (select session from sessions where trace_id in (${own})) limit ${most}
      ) as mates
      union
      select (
        select trace_id from echoes as said
        where said.digest = again.digest and said.is_repeat = 0
          and said.at_us between again.at_us - ${pause} + 1 and again.at_us
        order by said.at_us desc, said.trace_id desc limit 1)
      from echoes as again where again.is_repeat = 1 and again.trace_id in (${own})
      union
      select * from (
        select distinct again.trace_id from echoes as said join echoes as again
          on again.digest = said.digest and again.is_repeat = 1
          and again.at_us >= said.at_us and again.at_us < coalesce((
            select min(at_us) from echoes as later
            where later.digest = said.digest and later.is_repeat = 0
              and later.at_us > said.at_us and later.at_us < said.at_us + ${pause}
          ), said.at_us + ${pause})
        where said.is_repeat = 0 and said.trace_id in (${own}) limit ${most}
      ) as sequels
    ) as linked join traces on traces.id = linked.trace_id`.execute(db);
  return rows;
}
