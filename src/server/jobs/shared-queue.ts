import { createPostgresBackend, Queue, Worker } from 'bullmq';
import { StitchguardError } from '../../core/errors.ts';
import { causeOf } from '../log.ts';
import { analysis, type Job } from '../store/tasks.ts';
import type { JobQueue, JobWorker } from './job-queue.ts';

const mostWaiting = 200;
/** A job whose worker shows no life for this long goes to another. */
const lockMs = 6000;

/** A queue that every process on one PostgreSQL shares. Without a worker, this one only adds to it. */
export async function sharedQueue(options: {
  url: string;
  worker: JobWorker | undefined;
  onError(error: unknown): void;
}): Promise<JobQueue> {
  const { url, worker: own, onError } = options;
  const connection = {
    connectionString: url,
    schema: 'stitchguard_jobs',
    migrate: true,
    max: 3,
    connectionTimeoutMillis: 5000,
  };
  const queue = new Queue(analysis, { connection }, createPostgresBackend).on('error', onError);
  await queue.waitUntilReady().catch(async (cause) => {
    await queue.close().catch(() => {});
    throw new StitchguardError(`cannot set up the job queue: ${causeOf(cause)}`, { cause });
  });
  const worker =
    own &&
    new Worker(
      analysis,
      ({ data }: { data: Job }) => own.work(data),
      {
        connection,
        concurrency: own.concurrency,
        lockDuration: lockMs,
        stalledInterval: lockMs / 3,
        maxStalledCount: 1000,
        runRetryDelay: 500,
      },
      createPostgresBackend,
    ).on('error', onError);
  return {
    room: async () => mostWaiting - (await queue.getWaitingCount()),
    async add(jobs) {
      const removed = { removeOnComplete: true, removeOnFail: true };
      await queue.addBulk(
        jobs.map((data) => ({ name: data.kind, data, opts: { jobId: data.ticket, ...removed } })),
      );
    },
    async close() {
      await worker?.close();
      await queue.close();
    },
  };
}
