import type { Command } from 'commander';
import { findConfig } from '../config/find-config.ts';
import type { Config } from '../config/load-config.ts';
import type { ModelOptions } from '../llm/model-options.ts';
import type { Scanner, ScannerOptions } from '../scanner/create-scanner.ts';
import { addModelOptions, type ModelFlags, modelOptionsOf } from './model-flags.ts';

/** The flags of every command that analyses runs. */
export interface ScannerFlags extends ModelFlags {
  spec?: string;
  /** False with --no-config. */
  config?: string | false;
  baseline?: string;
  earlyStop?: boolean;
  graphWeights?: string;
}

/** The flags that say how the built-in detectors judge a run. */
export function addJudgingOptions(command: Command): Command {
  return command
    .option('--spec <path>', 'what the agents are meant to do: a spec file or a CrewAI project')
    .option('--config <file>', 'the settings file (default: stitchguard.yaml in this folder)')
    .option('--no-config', 'use no settings file')
    .option('--graph-weights <file>', 'use a graph network that stitchguard train has fitted');
}

export function addScannerOptions(command: Command): Command {
  addJudgingOptions(command)
    .option('--baseline <file>', "the team's usual work, as stitchguard learn wrote it")
    .option('--early-stop', 'stop reading a run at its first alert')
    .option('--no-early-stop', 'with --model: go on asking it after an alert');
  return addModelOptions(command);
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
  return [flags.spec, flags.baseline, flags.graphWeights, configPathOf(flags)];
}

export async function scannerOptionsOf(flags: ScannerFlags): Promise<
  Omit<ScannerOptions, 'model' | 'settings'> & {
    settings: Config | undefined;
    model: ModelOptions | undefined;
  }
> {
  const config = await configOf(flags);
  const model = modelOptionsOf(flags, config?.analysis);
  const spec =
    flags.spec === undefined
      ? undefined
      : await (await import('../spec/load/load-spec.ts')).loadSpec(flags.spec);
  return {
    spec,
    settings: config,
    baseline: flags.baseline,
    earlyStop: flags.earlyStop,
    graphWeights: flags.graphWeights,
    model,
  };
}

/** Close it when done: with a model, it may have started MCP servers. */
export async function openScanner(flags: ScannerFlags): Promise<Scanner> {
  const { createScanner } = await import('../scanner/create-scanner.ts');
  return createScanner(await scannerOptionsOf(flags));
}
