import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Db, inChunks } from './database.ts';
import { countOf } from './read-rows.ts';
import type { Tables } from './tables.ts';

export type Task = Tables['tasks'];

export const analysis = 'analysis';

export function newTask(task: Pick<Task, 'kind' | 'key' | 'due_at'> & Partial<Task>): Task {
  return { revision: randomUUID(), attempts: 0, payload: null, run_key: null, ...task };
}

/** Marks an analysis that may wait for its time only as long as no new span comes. */
const unhurried = 'unhurried';
const spacingMs = 100;

async function addAnalyses(db: Db, tasks: Task[]): Promise<void> {
  // Every writer locks tasks in this order, so none waits for another in a circle.
  for (const rows of inChunks(tasks.sort((a, b) => (a.key < b.key ? -1 : 1)))) {
    await db
      .insertInto('tasks')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['kind', 'key']).doUpdateSet({
          revision: randomUUID(),
          due_at: sql`case when tasks.payload is null then tasks.due_at else excluded.due_at end`,
          payload: sql`case when tasks.payload is null then null else excluded.payload end`,
        }),
      )
      .execute();
  }
}

export function requestAnalysis(db: Db, traces: string[], dueAt: number): Promise<void> {
  return addAnalyses(
    db,
    traces.map((key) => newTask({ kind: analysis, key, due_at: dueAt })),
  );
}

/** Has stored traces read again in this order, and so far apart that live ones never wait behind them all. */
export function requestRereading(db: Db, traces: string[]): Promise<void> {
  const now = Date.now();
  return addAnalyses(
    db,
    traces.map((key, at) =>
      newTask({ kind: analysis, key, due_at: now + at * spacingMs, payload: unhurried }),
    ),
  );
}

/** The keys of the tasks that have been due the longest. */
export async function dueKeys(db: Db, kind: string, limit: number): Promise<string[]> {
  const due = db.selectFrom('tasks').where('kind', '=', kind).where('due_at', '<=', Date.now());
  return (await due.select('key').orderBy('due_at').limit(limit).execute()).map(({ key }) => key);
}

export async function tasksOf(db: Db, kind: string, keys: string[]): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const chunk of inChunks(keys)) {
    const query = db.selectFrom('tasks').selectAll().where('kind', '=', kind);
    tasks.push(...(await query.where('key', 'in', chunk).execute()));
  }
  return tasks;
}

export async function postponeTask(
  db: Db,
  { kind, key }: Pick<Task, 'kind' | 'key'>,
  { waitMs, attempts }: { waitMs: number; attempts?: number },
): Promise<void> {
  await db
    .updateTable('tasks')
    .set({ due_at: Date.now() + Math.round(waitMs), attempts })
    .where('kind', '=', kind)
    .where('key', '=', key)
    .execute();
}

/** Deletes the task, unless more came in since it was read: then it is due again after `restMs`. */
export async function finishTask(db: Db, task: Task, restMs = 0): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('tasks')
    .where('kind', '=', task.kind)
    .where('key', '=', task.key)
    .where('revision', '=', task.revision)
    .executeTakeFirst();
  if (!numDeletedRows) await postponeTask(db, task, { waitMs: restMs, attempts: 0 });
}

export function countBacklog(db: Db): Promise<number> {
  return countOf(db.selectFrom('tasks').where('kind', '=', analysis));
}
