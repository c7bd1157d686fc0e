import { setTimeout } from 'node:timers/promises';
import { PostgresConnection, PostgresQueueBackend, Queue, runMigrations, Worker } from 'bullmq';
import { StitchguardError } from '../../core/errors.ts';
import { causeOf } from '../log.ts';
import { digestOf } from '../store/digest.ts';
import { openPool } from '../store/postgres-pool.ts';
import type { JobQueue, JobWorker } from './job-queue.ts';

const schema = 'stitchguard_jobs';
const pollMs = 100;
/** A job whose worker shows no life for this long goes to another. */
const lockMs = 6000;

/** Asks for jobs, since LISTEN hears nothing through a pooler in transaction mode. */
class PollingBackend extends PostgresQueueBackend {
  override waitForJob(): Promise<null> {
    return setTimeout(pollMs, null);
  }
}

/** A queue that every process on one PostgreSQL shares. Without a worker, this one only adds to it. */
export async function sharedQueue(options: {
  url: string;
  name: string;
  worker: JobWorker | undefined;
  onError(error: unknown): void;
}): Promise<JobQueue> {
  const { url, name, worker: own, onError } = options;
  // BullMQ's own pool names its schema in a start-up parameter, which a URL's options replace.
  const connection = openPool(url, schema, { max: 3 });
  try {
    const client = await connection.connect();
    await runMigrations(client, schema).finally(() => client.release());
  } catch (cause) {
    await connection.end();
    throw new StitchguardError(`cannot set up the job queue: ${causeOf(cause)}`, { cause });
  }
  const backend = (_: string, settings: object) =>
    new PollingBackend(Object.assign(new PostgresConnection(connection), { schema }), name, {
      ...settings,
      connection,
    });
  const queue = new Queue(name, { connection }, backend).on('error', onError);
  const worker =
    own &&
    new Worker(
      name,
      ({ data }: { data: { key: string } }) => own.work(data.key),
      {
        connection,
        concurrency: own.concurrency,
        lockDuration: lockMs,
        stalledInterval: lockMs / 3,
        maxStalledCount: 1000,
        runRetryDelay: 500,
      },
      backend,
    ).on('error', onError);
  const close = async (): Promise<void> => {
    await worker?.close();
    await queue.close();
    await connection.end();
  };
  await Promise.all([queue.waitUntilReady(), worker?.waitUntilReady()]).catch(async (cause) => {
    await close();
    throw new StitchguardError(`cannot set up the job queue: ${causeOf(cause)}`, { cause });
  });
  return {
    capacity: 200,
    async counts() {
      const { waiting = 0, active = 0 } = await queue.getJobCounts('waiting', 'active');
      return { waiting, active };
    },
    async add(keys) {
      const held = new Set(await queue.getRanges(['waiting', 'active'], 0, -1));
      const removed = { removeOnComplete: true, removeOnFail: true };
      const jobs = keys
        .map((key) => ({
          name,
          data: { key },
          opts: { jobId: `job-${digestOf(key)}`, ...removed },
        }))
        .filter(({ opts }) => !held.has(opts.jobId));
      if (jobs.length > 0) await queue.addBulk(jobs);
    },
    close,
  };
}
