import { Command, Option } from 'commander';
import { openScanner } from '../scanner-options.ts';
import {
  addServiceOptions,
  processOptionsOf,
  runUntilStopped,
  type ServiceFlags,
  tokensFromEnvironment,
  wholeNumber,
} from '../service-options.ts';

interface WorkerFlags extends Omit<ServiceFlags, 'db'> {
  db?: string;
  port?: number;
  scanProcess?: boolean;
}

async function scanForParent(): Promise<void> {
  const { serveScans } = await import('../../server/jobs/scan-process.ts');
  await serveScans(async (flags: ServiceFlags) => {
    const { createScanService } = await import('../../server/jobs/scan-service.ts');
    return createScanService(await openScanner(flags), { earlyStop: flags.earlyStop });
  });
}

async function work({ db = '', port, scanProcess, ...flags }: WorkerFlags): Promise<void> {
  if (scanProcess) return scanForParent();
  const { startWorker } = await import('../../server/start-worker.ts');
  const options = await processOptionsOf({ ...flags, db });
  const { host, allowHost: allowedHosts = [] } = flags;
  const tokens = await tokensFromEnvironment();
  const status = port === undefined ? undefined : { host, port, tokens, allowedHosts };
  const worker = await startWorker({ ...options, status });
  const stopped = runUntilStopped(worker);
  options.log.info({ workers: flags.workers, url: worker.url }, 'waiting for runs');
  await stopped;
}

export function workerCommand(): Command {
  const command = new Command('worker')
    .description('Analyse the runs that the servers on one PostgreSQL receive.')
    .addOption(new Option('--db <url>', "the servers' postgres:// URL").env('STITCHGUARD_DB'))
    .option('--port <n>', 'answer /healthz, /readyz and /metrics here', wholeNumber(0, 65535))
    .addOption(new Option('--scan-process').hideHelp());
  return addServiceOptions(command, 1).action(work);
}
