import pLimit from 'p-limit';
import type { Job } from '../store/tasks.ts';

/** Gets claimed tasks to whoever does them. Adding a job that is still in it changes nothing. */
export interface JobQueue {
  /** How many more jobs are worth adding now. The rest wait as tasks. */
  room(): Promise<number>;
  add(jobs: Job[]): Promise<void>;
  /** Resolves when the jobs under way have ended. */
  close(): Promise<void>;
}

export interface JobWorker {
  concurrency: number;
  /** It never rejects. */
  work(job: Job): Promise<void>;
}

/** A queue for this process alone. `ahead` jobs may wait in it. */
export function localQueue({ concurrency, work }: JobWorker, ahead: number): JobQueue {
  const limit = pLimit(concurrency);
  const held = new Map<string, Promise<void>>();
  let isClosed = false;
  return {
    room: async () => (limit.pendingCount > ahead / 2 ? 0 : concurrency + ahead - held.size),
    async add(jobs) {
      for (const job of jobs.filter(({ ticket }) => !held.has(ticket))) {
        const done = limit(() => (isClosed ? undefined : work(job)));
        held.set(
          job.ticket,
          done.finally(() => held.delete(job.ticket)),
        );
      }
    },
    async close() {
      isClosed = true;
      await Promise.all(held.values());
    },
  };
}
