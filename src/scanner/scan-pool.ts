import { availableParallelism, totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../core/errors.ts';
import type { Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import { textOf } from '../core/step.ts';
import type { Scanner } from './create-scanner.ts';
import { startPool, WorkerCrash, type WorkerPool } from './worker-pool.ts';

/** How many short runs wait at a thread, so that it has work while the main thread scans. */
const queueLength = 8;
const shortRunCharacters = 64_000;
const memoryPerJob = 256 * 2 ** 20;

/** One job a core, as far as half of the memory allows. */
export function defaultJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / 2 / memoryPerJob)));
}

/** How many short runs a run counts as. A queue holds fewer long ones, which bounds the memory. */
function sizeOfRun({ steps }: Run): number {
  const characters = steps.reduce((sum, step) => sum + textOf(step).length, 0);
  return Math.min(queueLength, 1 + Math.floor(characters / shortRunCharacters));
}

function crashReport({ engine }: Scanner, { steps, ...header }: Run, cause: string): Report {
  const session = engine.start(header);
  session.reportGap({
    message: `the thread that scanned this run crashed: ${cause}`,
    remedy: 'Scan it again with --jobs 1. If that fails too, please report it.',
  });
  return session.report();
}

/**
 * Shares a scanner's work with worker threads. The main thread is one of the `jobs`: it scans a
 * run itself when every worker's queue is full. Each time that it has done so for `patienceMs`,
 * the threads are doubled, so a short scan starts none.
 */
export function poolScanner(options: {
  scanner: Scanner;
  jobs: number;
  /** A module that calls `serveCalls`, and opens the same scanner from `setup`. */
  script: URL;
  setup: unknown;
  onNotice(message: string): void;
  patienceMs?: number;
}): Scanner {
  const { scanner, jobs, script, setup, onNotice, patienceMs = 750 } = options;
  /** One for each doubling. `room` is how many more short runs its queues hold. */
  const groups: { pool: WorkerPool; room: number }[] = [];
  let starting: Promise<void> | undefined;
  let threads = 1;
  let ownMs = 0;
  const stopper = new AbortController();

  async function grow(): Promise<void> {
    const size = Math.min(jobs - threads, threads);
    try {
      const pool = await startPool({
        script,
        setup,
        size,
        runtime: 'worker_threads',
        signal: stopper.signal,
      });
      groups.push({ pool, room: size * queueLength });
      [threads, ownMs, starting] = [threads + size, 0, undefined];
    } catch (error) {
      if (stopper.signal.aborted) return;
      // `starting` stays set, so there is no second try.
      onNotice(`the scan uses fewer cores, since a thread did not start: ${messageOf(error)}`);
    }
  }

  async function scanHere(run: Run): Promise<Report> {
    if (ownMs >= patienceMs && threads < jobs) starting ??= grow();
    const report = await scanner.scanRun(run);
    ownMs += report.stats.analysisMs;
    // The workers' replies come in only when this thread gets back to the event loop.
    if (starting || threads > 1) await setImmediate();
    return report;
  }

  async function scanIn(pool: WorkerPool, run: Run, alone = false): Promise<Report> {
    try {
      return await pool.call('scanRun', run, { alone });
    } catch (error) {
      if (stopper.signal.aborted) throw error;
      // The main thread meets the same error, and raises it as a scan on one core would.
      if (!(error instanceof WorkerCrash)) return scanHere(run);
      // A crash takes the whole queue with it. The run that causes it would kill the main thread too.
      return alone ? crashReport(scanner, run, error.message) : scanIn(pool, run, true);
    }
  }

  return {
    ...scanner,
    // Twice the queues, so that one slow run does not hold up those behind it.
    concurrency: 2 * queueLength * jobs,
    sizeOf: sizeOfRun,
    async scanRun(run) {
      const [group] = groups.toSorted((a, b) => b.room - a.room);
      if (!group || group.room <= 0) return scanHere(run);
      const size = sizeOfRun(run);
      group.room -= size;
      return scanIn(group.pool, run).finally(() => {
        group.room += size;
      });
    },
    async close() {
      stopper.abort();
      await starting;
      await Promise.all([...groups.map(({ pool }) => pool.close()), scanner.close()]);
    },
  };
}
