import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { StitchguardError } from '../../core/errors.ts';
import { startPool, type WorkerPool } from '../../scanner/worker-pool.ts';
import type { Configured, ScanService } from './scan-service.ts';

const timeLimitMs = 10 * 60_000;
const mostHomes = 100_000;

/** One process. Calls wait here, so that the time limit counts only their work. */
function processOf(pool: WorkerPool) {
  const limit = pLimit(pool.concurrency);
  async function work<Result>(method: string, request: unknown): Promise<Result> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      pool.killProcesses();
    }, timeLimitMs);
    try {
      return await pool.call<Result>(method, request, { alone: pool.concurrency === 1 });
    } catch (error) {
      throw isLate ? new StitchguardError('it took over ten minutes') : error;
    } finally {
      clearTimeout(timer);
    }
  }
  return {
    calls: (): number => limit.activeCount + limit.pendingCount,
    call: <Result>(method: string, request: unknown) => limit(() => work<Result>(method, request)),
  };
}

type ScanProcess = ReturnType<typeof processOf>;

async function startPools(options: { script: URL; setup: unknown; size: number }) {
  const starts = await Promise.allSettled(
    Array.from({ length: options.size }, () =>
      startPool({ ...options, size: 1, runtime: 'child_process' }),
    ),
  );
  const pools = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
  const close = async (): Promise<void> =>
    void (await Promise.all(pools.map((pool) => pool.close())));
  const failure = starts.find((start) => start.status === 'rejected');
  if (!failure) return { pools, close };
  await close();
  throw failure.reason;
}

/** Scans in other processes, so that a slow or fatal run neither stalls nor ends this one. */
export async function poolScans(options: {
  script: URL;
  setup: unknown;
  size: number;
}): Promise<ScanService> {
  const { pools, close } = await startPools(options);
  const processes = pools.map(processOf);
  const concurrency = pools.reduce((sum, pool) => sum + pool.concurrency, 0);
  /** A growing run goes back to the process that keeps it. */
  const homes = new LRUCache<string, ScanProcess>({ max: mostHomes });
  // With no more of these calls than places, one that has no home never waits behind another.
  const limit = pLimit(concurrency);
  const idlest = (): ScanProcess =>
    processes.reduce((best, one) => (one.calls() < best.calls() ? one : best));
  const call = <Result>(method: keyof ScanService, request: unknown): Promise<Result> =>
    limit(() => idlest().call<Result>(method, request));
  let configured: Configured[] | undefined;
  return {
    concurrency,
    analyse: (request) =>
      limit(() => {
        const { keepAs } = request;
        const home = (keepAs !== undefined && homes.get(keepAs)) || idlest();
        if (keepAs !== undefined) homes.set(keepAs, home);
        return home.call('analyse', request);
      }),
    offer: (request) => call('offer', request),
    preview: (request) => call('preview', request),
    async configured() {
      configured ??= await call<Configured[]>('configured', undefined);
      return configured;
    },
    readUpload: (request) => call('readUpload', request),
    check: async () => void (await Promise.all(pools.map((pool) => pool.check()))),
    close,
  };
}
