import { setTimeout } from 'node:timers/promises';
import { failureLog } from '../log.ts';
import { repeat } from '../repeat.ts';
import type { Services } from '../services.ts';
import { reindexNext } from '../store/reindex.ts';

const retryMs = 60_000;
const firstRuns = 50;

/** Indexes the runs of an earlier release again: the newest at once, and the rest in spare time. */
export async function startReindexing({ store, log }: Services) {
  const onError = failureLog(log, 'rebuilding the search index');
  let isLeft = true;
  let isStopped = false;
  async function work(most: number): Promise<void> {
    for (let done = 0; isLeft && !isStopped && done < most; done++) {
      const started = performance.now();
      isLeft = await reindexNext(store);
      if (done >= firstRuns) await setTimeout(performance.now() - started);
    }
  }
  await work(firstRuns).catch(onError);
  if (isLeft) log.info('rebuilding the search index: until then, filters may miss older runs');
  const rest = repeat({ pauseMs: retryMs, work: () => work(Number.POSITIVE_INFINITY), onError });
  return {
    stop(): Promise<void> {
      isStopped = true;
      return rest.stop();
    },
  };
}
