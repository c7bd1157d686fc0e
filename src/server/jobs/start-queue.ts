import { setTimeout } from 'node:timers/promises';
import { failureLog } from '../log.ts';
import { type Repeater, repeat } from '../repeat.ts';
import type { Services } from '../services.ts';
import { dueKeys, postponeTask, type Task, tasksOf } from '../store/tasks.ts';
import { type JobWorker, localQueue } from './job-queue.ts';

const retryMs = 5000;

export interface TaskQueue {
  /** Rejects if the queue cannot be reached. */
  check(): Promise<unknown>;
  stop(): Promise<void>;
}

/**
 * Keeps a queue fed with the tasks of one kind as they fall due. A task is stored with its data and
 * stays until `work` finishes or postpones it, so a job that is lost is simply added again.
 */
export async function startQueue(
  { store, log }: Services,
  options: { kind: string; concurrency: number; work(task: Task): Promise<void> },
): Promise<TaskQueue> {
  const { kind, concurrency } = options;
  const [onJobError, onError] = [failureLog(log, 'a job'), failureLog(log, 'the job queue')];
  let feeder: Repeater | undefined;
  const worker: JobWorker = {
    concurrency,
    async work(key) {
      try {
        const [task] = await tasksOf(store.db, kind, [key]);
        if (task && task.due_at <= Date.now()) await options.work(task);
      } catch (error) {
        onJobError(error);
        await postponeTask(store.db, { kind, key }, { waitMs: retryMs }).catch(() =>
          setTimeout(1000),
        );
      }
      if (!store.isPostgres) feeder?.wake();
    },
  };
  const queue = store.isPostgres
    ? await (await import('./shared-queue.ts')).sharedQueue({
        url: store.location,
        name: kind,
        worker: concurrency > 0 ? worker : undefined,
        onError,
      })
    : localQueue(worker);
  feeder = repeat({
    pauseMs: 100,
    async work() {
      if ((await dueKeys(store.db, kind, 1)).length === 0) return;
      const { waiting, active } = await queue.counts();
      if (waiting > queue.capacity / 2) return;
      await queue.add(await dueKeys(store.db, kind, active + queue.capacity));
    },
    onError,
  });
  const { stop } = feeder;
  return { check: queue.counts, stop: () => stop().then(queue.close) };
}
