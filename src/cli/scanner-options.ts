import type { Command } from 'commander';
import { findConfig } from '../config/find-config.ts';
import type { Config } from '../config/load-config.ts';
import type { Scanner } from '../library/create-scanner.ts';

/** The flags of every command that analyses runs. */
export interface ScannerFlags {
  spec?: string;
  /** False with --no-config. */
  config?: string | false;
  earlyStop?: boolean;
}

export function addScannerOptions(command: Command): Command {
  return command
    .option('--spec <path>', 'what the agents are meant to do: a spec file or a CrewAI project')
    .option('--config <file>', 'thresholds, rule levels, suppressions (default: stitchguard.yaml)')
    .option('--no-config', 'ignore the config file in the working folder')
    .option('--early-stop', 'stop reading a run at its first alert');
}

export function configPathOf(flags: Pick<ScannerFlags, 'config'>): string | undefined {
  return flags.config === false ? undefined : (flags.config ?? findConfig());
}

/** The parsers of config files load only when there is one. */
export async function configOf(flags: Pick<ScannerFlags, 'config'>): Promise<Config | undefined> {
  const path = configPathOf(flags);
  if (path === undefined) return undefined;
  const { loadConfig } = await import('../config/load-config.ts');
  return loadConfig(path);
}

/** The files that the flags name, which no output may overwrite. */
export function scannerInputs(flags: ScannerFlags): (string | undefined)[] {
  return [flags.spec, configPathOf(flags)];
}

export async function openScanner(flags: ScannerFlags): Promise<Scanner> {
  const config = await configOf(flags);
  const spec =
    flags.spec === undefined
      ? undefined
      : await (await import('../library/load-spec.ts')).loadSpec(flags.spec);
  const { createScanner } = await import('../library/create-scanner.ts');
  return createScanner({ spec, settings: config, earlyStop: flags.earlyStop });
}
