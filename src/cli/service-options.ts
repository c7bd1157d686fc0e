import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { UsageError } from '../core/errors.ts';
import type { Tokens } from '../server/http/access.ts';
import type { ProcessOptions } from '../server/start-up.ts';
import { numberBetween } from './parse-number.ts';
import { addScannerOptions, type ScannerFlags } from './scanner-options.ts';
import { printNotice } from './terminal.ts';

/** The flags that serve and worker share. */
export interface ServiceFlags extends ScannerFlags {
  db: string;
  host: string;
  allowHost?: string[];
  workers: number;
  logLevel: string;
  logFormat: 'text' | 'json';
}

const shortestKey = 16;
const stopMs = 15_000;

export function repeatable(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/\s+/).filter(Boolean)];
}

/** A secret comes from the environment, since anyone on the machine can read a command line. */
export function secretFrom(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export async function tokensFromEnvironment(): Promise<Tokens> {
  const { admin, send, read, approve } = (await import('../server/http/access.ts')).tokenVariables;
  return {
    admin: secretFrom(admin),
    send: secretFrom(send),
    read: secretFrom(read),
    approve: secretFrom(approve),
  };
}

export function addServiceOptions(command: Command, fewestWorkers: number): Command {
  const workers = Math.max(1, Math.min(4, availableParallelism() - 1));
  command
    .option(
      '--host <host>',
      'the address to listen on; one that other machines reach needs a token',
      '127.0.0.1',
    )
    .option('--allow-host <name>', 'another host name to answer to (repeatable)', repeatable)
    .option(
      '--workers <n>',
      'processes that analyse runs',
      numberBetween(fewestWorkers, 64),
      workers,
    )
    .addOption(
      new Option('--log-level <level>', 'the mildest message to log')
        .choices(['info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addOption(
      new Option('--log-format <format>', 'how to write the log')
        .choices(['text', 'json'])
        .default('text'),
    );
  return addScannerOptions(command);
}

export async function processOptionsOf(flags: ServiceFlags): Promise<ProcessOptions> {
  const { createLog } = await import('../server/log.ts');
  const { poolScans } = await import('../server/jobs/pool-scans.ts');
  const storageKey = secretFrom('STITCHGUARD_STORAGE_KEY');
  if (storageKey !== undefined && storageKey.length < shortestKey) {
    throw new UsageError(`STITCHGUARD_STORAGE_KEY must be at least ${shortestKey} characters`);
  }
  const script = new URL(`./scan-worker${extname(import.meta.url)}`, import.meta.url);
  // Uploads are read in a scan process, so there is always one.
  const size = Math.max(1, flags.workers);
  return {
    db: flags.db,
    storageKey,
    log: createLog({ level: flags.logLevel, json: flags.logFormat === 'json' }),
    openScans: () => poolScans({ size, script, setup: { flags } }),
  };
}

/** Resolves once a signal has come and the service has finished what it was doing. */
export async function runUntilStopped(service: { close(): Promise<void> }): Promise<void> {
  const abandon = (): never => {
    printNotice('Stopped with work under way. It is stored, and will be done again.');
    process.exit();
  };
  await new Promise<void>((resolve) => {
    let firstAt: number | undefined;
    const onSignal = (): void => {
      firstAt ??= Date.now();
      // A launcher such as npm passes on a signal that this process has had already.
      if (Date.now() - firstAt > 1000) abandon();
      resolve();
    };
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  });
  setTimeout(abandon, stopMs).unref();
  await service.close();
}
