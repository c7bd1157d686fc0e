import { failureLog } from '../log.ts';
import { repeat } from '../repeat.ts';
import type { Services } from '../services.ts';
import { readSetting, writeSetting } from '../store/settings.ts';
import { analysis, type Task } from '../store/tasks.ts';
import { analyseTrace } from './analyse-trace.ts';
import { startQueue, type TaskQueue } from './start-queue.ts';

const heartbeatMs = 2000;
const silenceMs = 15_000;

/**
 * Hands out the traces that wait for analysis and, if it `works`, takes its share of them.
 * Its `check` rejects unless they can be analysed: here, or else by a worker that is alive.
 */
export async function startAnalysis(services: Services, works: boolean): Promise<TaskQueue> {
  const { store, scans, log } = services;
  // One job reads or saves while another is scanned.
  const concurrency = works ? scans.concurrency * 2 : 0;
  const work = (task: Task) => analyseTrace(services, task);
  const queue = await startQueue(services, { kind: analysis, concurrency, work });
  const check = async (): Promise<void> => {
    await Promise.all([queue.check(), scans.check?.()]);
    if (works || Date.now() - Number(await readSetting(store.db, 'worker-seen')) < silenceMs)
      return;
    throw new Error('no worker is running: start one with "stitchguard worker"');
  };
  if (!works || !store.isPostgres) return { check, stop: queue.stop };
  const heartbeat = repeat({
    pauseMs: heartbeatMs,
    work: () => check().then(() => writeSetting(store.db, 'worker-seen', String(Date.now()))),
    onError: failureLog(log, "the worker's own check"),
  });
  return { check, stop: () => heartbeat.stop().then(queue.stop) };
}
