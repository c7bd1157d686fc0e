import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Db, inChunks } from './database.ts';
import type { Store } from './open-store.ts';
import type { Tables } from './tables.ts';

export type Task = Tables['tasks'];
export type Job = Pick<Task, 'kind' | 'key' | 'ticket'>;

export const analysis = 'analysis';

/** A claimed task that is not done by then is handed out again, since its process may have died. */
const leaseMs = 15_000;

export function newTask(task: Pick<Task, 'kind' | 'key' | 'due_at' | 'payload'>): Task {
  return { ...task, ticket: randomUUID(), version: 1, claimed: 0, attempts: 0 };
}

export async function requestAnalysis(db: Db, traces: string[], dueAt: number): Promise<void> {
  for (const keys of inChunks(traces)) {
    await db
      .insertInto('tasks')
      .values(keys.map((key) => newTask({ kind: analysis, key, due_at: dueAt, payload: null })))
      .onConflict((conflict) =>
        conflict.columns(['kind', 'key']).doUpdateSet({ version: sql`tasks.version + 1` }),
      )
      .execute();
  }
}

/** Takes the tasks that have been due the longest. */
export async function claimTasks(store: Store, kind: string, limit: number): Promise<Job[]> {
  const now = Date.now();
  const due = (db: Db) =>
    db
      .selectFrom('tasks')
      .select('key')
      .where('kind', '=', kind)
      .where('due_at', '<=', now)
      .orderBy('due_at');
  if (!(await due(store.db).limit(1).executeTakeFirst())) return [];
  return store.transaction(
    async (tx) => {
      const chosen = await due(tx)
        .limit(limit)
        .$if(store.isPostgres, (query) => query.forUpdate().skipLocked())
        .execute();
      if (chosen.length === 0) return [];
      return tx
        .updateTable('tasks')
        .set({ claimed: 1, due_at: now + leaseMs })
        .where('kind', '=', kind)
        .where(
          'key',
          'in',
          chosen.map(({ key }) => key),
        )
        .returning(['kind', 'key', 'ticket'])
        .execute();
    },
    { redoable: true },
  );
}

/** Frees the claims that an earlier process left behind, where no other process can hold any. */
export async function freeClaims(db: Db): Promise<void> {
  await db.updateTable('tasks').set({ claimed: 0, due_at: 0 }).where('claimed', '=', 1).execute();
}

export async function tasksOf(db: Db, kind: string, keys: string[]): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const chunk of inChunks(keys)) {
    const query = db.selectFrom('tasks').selectAll().where('kind', '=', kind);
    tasks.push(...(await query.where('key', 'in', chunk).execute()));
  }
  return tasks;
}

function sameTurn({ kind, key, ticket }: Job) {
  return sql<boolean>`kind = ${kind} and key = ${key} and ticket = ${ticket}`;
}

export async function postponeTask(
  db: Db,
  task: Job,
  next: { waitMs: number; attempts: number },
): Promise<void> {
  const due_at = Date.now() + Math.round(next.waitMs);
  await db
    .updateTable('tasks')
    .set({ ticket: randomUUID(), claimed: 0, due_at, attempts: next.attempts })
    .where(sameTurn(task))
    .execute();
}

/** Deletes the task, unless more came in since it was read: then it is due again after `restMs`. */
export async function finishTask(db: Db, task: Task, restMs = 0): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('tasks')
    .where(sameTurn(task))
    .where('version', '=', task.version)
    .executeTakeFirst();
  if (!numDeletedRows) await postponeTask(db, task, { waitMs: restMs, attempts: 0 });
}

export async function countBacklog(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('tasks')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('kind', '=', analysis)
    .executeTakeFirstOrThrow();
  return count;
}
