import pLimit from 'p-limit';
import { StitchguardError } from '../../core/errors.ts';
import { startPool } from '../../scanner/worker-pool.ts';
import type { Configured, ScanService } from './scan-service.ts';

const timeLimitMs = 10 * 60_000;

/** Scans in other processes, so that a slow or fatal run neither stalls nor ends this one. */
export async function poolScans(options: {
  script: URL;
  setup: unknown;
  size: number;
}): Promise<ScanService> {
  const pool = await startPool({ ...options, runtime: 'child_process' });
  const concurrency = options.size * pool.concurrency;
  // Calls wait here, so that the time limit counts only their work.
  const limit = pLimit(concurrency);
  const call = <Result>(method: keyof ScanService, request: unknown): Promise<Result> =>
    limit(async () => {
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
    });
  let configured: Configured[] | undefined;
  return {
    concurrency,
    analyse: (request) => call('analyse', request),
    offer: (request) => call('offer', request),
    preview: (request) => call('preview', request),
    async configured() {
      configured ??= await call<Configured[]>('configured', undefined);
      return configured;
    },
    readUpload: (request) => call('readUpload', request),
    check: pool.check,
    close: pool.close,
  };
}
