import { failureLog } from '../log.ts';
import type { Repeater } from '../repeat.ts';
import type { Services } from '../services.ts';
import { analysis, freeClaims } from '../store/tasks.ts';
import { analyseTrace } from './analyse-trace.ts';
import { type JobWorker, localQueue } from './job-queue.ts';
import { relayTasks } from './relay-tasks.ts';

const jobsAhead = 16;

/** Hands out the traces that wait for analysis and, if it `works`, takes its share of them. */
export async function startAnalysis(
  services: Services,
  options: { db: string; works: boolean },
): Promise<Repeater> {
  const { store, scans, log } = services;
  const onError = failureLog(log, 'a job');
  let relay: Repeater | undefined;
  const worker: JobWorker = {
    // One job reads or saves while another is scanned.
    concurrency: scans.concurrency * 2,
    async work(job) {
      await analyseTrace(services, job).catch(onError);
      if (!store.isPostgres) relay?.wake();
    },
  };
  if (!store.isPostgres) await freeClaims(store.db);
  const queue = store.isPostgres
    ? await (await import('./shared-queue.ts')).sharedQueue({
        url: options.db,
        worker: options.works ? worker : undefined,
        onError: failureLog(log, 'the job queue'),
      })
    : localQueue(worker, jobsAhead);
  relay = relayTasks({ store, kind: analysis, queue, log });
  return relay;
}
