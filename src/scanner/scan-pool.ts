import { availableParallelism, totalmem } from 'node:os';
import { messageOf } from '../core/errors.ts';
import type { Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import { textOf } from '../core/step.ts';
import type { Scanner } from './create-scanner.ts';
import { ScanThread } from './scan-thread.ts';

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
  /** A module that calls `serveThread`, and opens the same scanner from `setup`. */
  script: URL;
  setup: unknown;
  onNotice(message: string): void;
  patienceMs?: number;
}): Scanner {
  const { scanner, jobs, script, setup, onNotice, patienceMs = 750 } = options;
  let threads: ScanThread[] = [];
  let canStart = true;
  let ownMs = 0;

  function onFailedStart(cause: string): void {
    if (canStart) onNotice(`the scan uses fewer cores, since a thread did not start: ${cause}`);
    canStart = false;
  }

  function grow(): void {
    ownMs = 0;
    threads = threads.filter(({ state }) => state !== 'ended');
    if (threads.some(({ state }) => state === 'starting')) return;
    const wanted = Math.min(jobs, 2 * (threads.length + 1)) - 1;
    try {
      while (canStart && threads.length < wanted) {
        threads.push(new ScanThread({ script, setup, onFailedStart }));
      }
    } catch (error) {
      onFailedStart(messageOf(error));
    }
  }

  async function scanHere(run: Run): Promise<Report> {
    if (ownMs >= patienceMs) grow();
    const report = await scanner.scanRun(run);
    ownMs += report.stats.analysisMs;
    return report;
  }

  function leastLoaded(): ScanThread | undefined {
    for (const thread of threads) thread.poll();
    const free = threads.filter(({ state, load }) => state === 'ready' && load < queueLength);
    return free.sort((a, b) => a.load - b.load)[0];
  }

  return {
    ...scanner,
    // Twice the queues, so that one slow run does not hold up those behind it.
    concurrency: 2 * queueLength * jobs,
    sizeOf: sizeOfRun,
    async scanRun(run) {
      const thread = leastLoaded();
      const outcome = thread ? await thread.scan(run, sizeOfRun(run)) : 'returned';
      if (outcome === 'returned') return scanHere(run);
      // A run that killed a worker, as by exhausting its memory, would kill the main thread too.
      return 'crash' in outcome ? crashReport(scanner, run, outcome.crash) : outcome.report;
    },
    async close() {
      canStart = false;
      await Promise.all([...threads.map((thread) => thread.close()), scanner.close()]);
    },
  };
}
