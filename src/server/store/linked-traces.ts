import { sql } from 'kysely';
import { LONGEST_PAUSE } from '../../ingest/spans/lone-calls.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/**
 * A parent that one other trace alone holds. Two traces that share a span are copies of a recording,
 * and the child's own parent is still to come.
 */
const parentLinks = sql`
  from span_ids as child join span_ids as holder on holder.id = child.id
  where child.is_parent = 1 and holder.is_parent = 0 and holder.trace_id <> child.trace_id
    and not exists (
      select 1 from span_ids as other
      where other.id = holder.id and other.is_parent = 0 and other.trace_id <> holder.trace_id)
    and not exists (
      select 1 from span_ids as own join span_ids as copied on copied.id = own.id
      where own.trace_id = child.trace_id and own.is_parent = 0
        and copied.trace_id = holder.trace_id and copied.is_parent = 0)`;

/**
 * The traces that a scan would join to one of these: by a session, by a parent span, or because one
 * repeats the other. A repeat belongs to the latest call before it that said those words.
 */
function linkedTo({ list }: Database, ids: string[]) {
  const [own, pause] = [list(ids), sql.lit(LONGEST_PAUSE)];
  return sql`(
      select trace_id from sessions
      where session in (select session from sessions where trace_id in ${own})
      union
      select holder.trace_id ${parentLinks} and child.trace_id in ${own}
      union
      select child.trace_id ${parentLinks} and holder.trace_id in ${own}
      union
      select (
        select trace_id from echoes as said
        where said.digest = again.digest and said.is_repeat = 0
          and said.at_us between again.at_us - ${pause} + 1 and again.at_us
        order by said.at_us desc, said.trace_id desc limit 1)
      from echoes as again where again.is_repeat = 1 and again.trace_id in ${own}
      union
      select again.trace_id from echoes as said join echoes as again
        on again.digest = said.digest and again.is_repeat = 1
        and again.at_us >= said.at_us and again.at_us < coalesce((
          select min(at_us) from echoes as later
          where later.digest = said.digest and later.is_repeat = 0
            and later.at_us > said.at_us and later.at_us < said.at_us + ${pause}
        ), said.at_us + ${pause})
      where said.is_repeat = 0 and said.trace_id in ${own}
    ) as linked join traces on traces.id = linked.trace_id`;
}

export async function linkedTraces(database: Database, ids: string[]): Promise<Tables['traces'][]> {
  const query = sql<Tables['traces']>`select traces.* from ${linkedTo(database, ids)}`;
  return (await query.execute(database.db)).rows;
}

/** The runs of the other traces that are linked to this one. Those of no run yet count as one more. */
export async function linkedRuns(database: Database, id: string) {
  const query = sql<Pick<Tables['traces'], 'run_key' | 'is_apart'>>`
    select distinct run_key, is_apart from ${linkedTo(database, [id])} where traces.id <> ${id}`;
  return (await query.execute(database.db)).rows;
}
