import { Command, Option } from 'commander';
import { numberBetween } from '../parse-number.ts';
import {
  addServiceOptions,
  processOptionsOf,
  runUntilStopped,
  type ServiceFlags,
  tokensFromEnvironment,
} from '../service-options.ts';

interface WorkerFlags extends Omit<ServiceFlags, 'db'> {
  db?: string;
  port?: number;
}

async function work({ db = '', port, ...flags }: WorkerFlags): Promise<void> {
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
    .description('analyse the runs that the servers on one PostgreSQL receive')
    .addOption(new Option('--db <url>', "the servers' postgres:// URL").env('STITCHGUARD_DB'))
    .option('--port <n>', 'answer /healthz, /readyz and /metrics here', numberBetween(0, 65535));
  return addServiceOptions(command, 1).action(work);
}
