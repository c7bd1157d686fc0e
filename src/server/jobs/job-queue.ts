import pLimit from 'p-limit';

/** Gets the keys of tasks to whoever does them. A key is in it once, until its job has ended. */
export interface JobQueue {
  /** How many jobs are worth having in wait. The rest wait as tasks. */
  capacity: number;
  counts(): Promise<{ waiting: number; active: number }>;
  add(keys: string[]): Promise<void>;
  /** Resolves when the jobs under way have ended. */
  close(): Promise<void>;
}

export interface JobWorker {
  concurrency: number;
  /** It never rejects. */
  work(key: string): Promise<void>;
}

/** A queue for this process alone. */
export function localQueue({ concurrency, work }: JobWorker): JobQueue {
  const limit = pLimit(concurrency);
  const held = new Map<string, Promise<void>>();
  let isClosed = false;
  return {
    capacity: 16,
    counts: async () => ({ waiting: limit.pendingCount, active: limit.activeCount }),
    async add(keys) {
      for (const key of keys.filter((key) => !held.has(key))) {
        const done = limit(() => (isClosed ? undefined : work(key)));
        held.set(
          key,
          done.finally(() => held.delete(key)),
        );
      }
    },
    async close() {
      isClosed = true;
      await Promise.all(held.values());
    },
  };
}
