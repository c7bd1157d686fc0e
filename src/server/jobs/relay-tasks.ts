import { failureLog, type Log } from '../log.ts';
import { type Repeater, repeat } from '../repeat.ts';
import type { Store } from '../store/open-store.ts';
import { claimTasks } from '../store/tasks.ts';
import type { JobQueue } from './job-queue.ts';

/** Keeps a queue fed with the tasks of one kind as they fall due. Stopping closes the queue. */
export function relayTasks(options: {
  store: Store;
  kind: string;
  queue: JobQueue;
  log: Log;
}): Repeater {
  const { store, kind, queue, log } = options;
  const relay = repeat({
    pauseMs: 100,
    async work() {
      const room = await queue.room();
      const jobs = room > 0 ? await claimTasks(store, kind, room) : [];
      if (jobs.length > 0) await queue.add(jobs);
    },
    onError: failureLog(log, 'handing out work'),
  });
  return { wake: relay.wake, stop: () => relay.stop().then(queue.close) };
}
