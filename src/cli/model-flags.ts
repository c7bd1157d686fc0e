import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Config } from '../config/load-config.ts';
import { UsageError } from '../core/errors.ts';
import type { ModelOptions, SearchOptions } from '../llm/model-options.ts';
import { printNotice } from './terminal.ts';

export interface ModelFlags {
  model?: string;
  baseUrl?: string;
  mode?: ModelOptions['mode'];
  search?: SearchOptions;
  cache?: string;
  concurrency?: number;
  modelTimeout?: number;
  tokenBudget?: number;
  modelCheck?: boolean;
}

function parsePositive(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

function parseSearch(text: string): SearchOptions {
  if (text === 'tavily') return { provider: 'tavily' };
  if (/^https?:\/\//.test(text)) return { provider: 'searxng', url: text };
  throw new InvalidArgumentError('Give tavily, or the URL of a SearXNG server.');
}

function modelOptions(): Option[] {
  return [
    new Option('--model <provider:name>', 'send runs to this language model, for a second opinion'),
    new Option('--base-url <url>', "the address of the model's server"),
    new Option(
      '--mode <mode>',
      'cascade (the default) sends it only what the built-in detectors are unsure of; full sends all',
    ).choices(['cascade', 'full']),
    new Option(
      '--search <service>',
      'let the model search the web: tavily, or a SearXNG URL',
    ).argParser(parseSearch),
    new Option('--cache <folder>', "keep the model's answers, and reuse them"),
    new Option('--concurrency <count>', 'the most requests to send at once').argParser(
      parsePositive,
    ),
    new Option('--model-timeout <seconds>', 'how long to wait for one request').argParser(
      parsePositive,
    ),
    new Option('--token-budget <tokens>', 'the most to spend on all runs').argParser(parsePositive),
    new Option('--no-model-check', 'skip the first test of whether the model can spot an attack'),
  ];
}

export function addModelOptions(command: Command): Command {
  for (const option of modelOptions())
    command.addOption(option.helpGroup('With a language model:'));
  return command;
}

/** Flags win over the config file, and only a flag can name a model. */
export function modelOptionsOf(
  flags: ModelFlags & { config?: string | false },
  analysis: Config['analysis'],
): ModelOptions | undefined {
  const { model, baseUrl, mode, search, cache, concurrency, modelTimeout, tokenBudget } = flags;
  const chosen = {
    baseUrl,
    mode,
    search,
    cache,
    concurrency,
    timeoutSeconds: modelTimeout,
    tokenBudget,
  };
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  if (model === undefined) {
    const stray = modelOptions().find(
      (option) => !option.negate && flags[option.attributeName() as keyof ModelFlags] !== undefined,
    );
    if (stray) throw new UsageError(`${stray.long} needs --model`);
    return undefined;
  }
  const fromFile = { ...analysis };
  // Whoever wrote the working folder's file must not get to start a program or receive a query.
  for (const key of typeof flags.config === 'string' ? [] : (['search', 'mcp'] as const)) {
    if (fromFile[key])
      printNotice(`warning: analysis.${key} is ignored: name the file with --config to allow it`);
    fromFile[key] = undefined;
  }
  const onNotice = (message: string): void => printNotice(`warning: ${message}`);
  return { ...fromFile, ...Object.fromEntries(given), model, check: flags.modelCheck, onNotice };
}
