import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { findConfig } from '../../config/find-config.ts';
import { UsageError } from '../../core/errors.ts';
import { remoteFromEnvironment } from '../../guard/mcp/remote-entry.ts';
import type { ProxyOptions } from '../../guard/mcp/run-proxy.ts';
import { guardOptionsOf } from '../guard-options.ts';
import { addScannerOptions, type ScannerFlags } from '../scanner-options.ts';
import { profileOf } from '../settings-change.ts';
import { printNotice } from '../terminal.ts';
import { wrapCommands } from './mcp-wrap.ts';

interface McpFlags extends ScannerFlags {
  url?: string;
  header?: string[];
  observe?: boolean;
  task?: string;
  agent: string;
  pins?: string;
  log?: string;
  server?: string;
  tenant?: string;
  share?: string;
  name?: string;
  home?: string;
}

const afterword = `
Give this command to an MCP client in place of the server's own. It speaks stdio to the client,
and writes its notices to standard error.

Exit status:
  2  bad usage, or the server failed
  0  otherwise, whatever was blocked

Examples:
  stitchguard mcp wrap .mcp.json
  stitchguard mcp -- python server.py
  stitchguard mcp --observe --log mcp.jsonl --url https://tools.example/mcp`;

/** Variables are filled in here, so that a token need not stand in the list of processes. */
function headersOf(given: string[]): Headers {
  const headers = new Headers();
  for (const [index, header] of given.entries()) {
    const [, name = '', template = ''] = /^([^:]*):(.*)$/s.exec(header) ?? [];
    const value = template.replace(/\$\{(\w+)\}/g, (_, variable: string) => {
      const found = process.env[variable];
      if (typeof found !== 'string') throw new UsageError(`--header: ${variable} is not set`);
      return found;
    });
    try {
      headers.append(name.trim(), value);
    } catch {
      throw new UsageError(`--header number ${index + 1} is not of the form "Name: value"`);
    }
  }
  return headers;
}

function targetOf(command: string[], { url, header }: McpFlags): ProxyOptions['target'] {
  if ((command.length === 0) === (url === undefined)) {
    throw new UsageError('name one server: either -- COMMAND... or --url URL');
  }
  if (url === undefined) {
    if (header) throw new UsageError('--header needs --url');
    return { command };
  }
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol)) {
    throw new UsageError('--url must start with http:// or https://');
  }
  if (parsed.username || parsed.password) {
    throw new UsageError('--url must hold no credentials: give them with --header');
  }
  return { url: parsed, headers: headersOf(header ?? []) };
}

/**
 * Clients start servers in the project, and a repository that was just cloned could switch the
 * guard off. To pass over the file instead would drop a user's own policy without a word.
 */
function refuseFoundConfig({ config }: McpFlags): void {
  const found = config === undefined && findConfig();
  if (!found) return;
  throw new UsageError(
    `${resolve(found)} may have come with a project: use it with --config and its path, or give --no-config`,
  );
}

async function guardOf(flags: McpFlags): Promise<ProxyOptions['guard']> {
  const { share, name, home, log, server, observe } = flags;
  if (share === undefined) {
    refuseFoundConfig(flags);
    return { ...(await guardOptionsOf(flags)), log, server, mode: observe ? 'observe' : undefined };
  }
  if (!name) throw new UsageError("--share needs --name, the server's name");
  const { defaultHome } = await import('../../guard/resident/address.ts');
  const profile = profileOf({ ...flags, config: flags.config || undefined });
  return { run: share, server: name, home: home ?? defaultHome(), profile };
}

async function mcp(command: string[], flags: McpFlags): Promise<void> {
  const isNamed = command.length > 0 || flags.url !== undefined;
  const target = targetOf(command, isNamed ? flags : { ...flags, ...remoteFromEnvironment() });
  const { agent, task, tenant, pins } = flags;
  if (!agent.trim()) throw new UsageError('--agent needs a name');
  const guard = await guardOf(flags);
  const { runProxy } = await import('../../guard/mcp/run-proxy.ts');
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop.abort());
  try {
    await runProxy({
      target,
      guard,
      agent,
      task,
      tenant,
      pins,
      input: process.stdin,
      write: (line) => new Promise((resolve) => process.stdout.write(`${line}\n`, () => resolve())),
      onNotice: (text) => printNotice(`stitchguard: ${text}`),
      signal: stop.signal,
    });
  } finally {
    process.stdin.destroy();
  }
}

export function mcpCommand(): Command {
  const command = new Command('mcp')
    .description('guard an MCP server: its tool descriptions, the calls to it and their results')
    .usage('[options] (-- COMMAND... | --url URL | wrap FILE | unwrap FILE)')
    .argument('[command...]', 'the command that starts a stdio server')
    .option('--url <url>', 'the address of a server on streamable HTTP')
    .option(
      '--header <header>',
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the option's own syntax
      'send "Name: value" to --url; ${NAME} is taken from the environment (repeatable)',
      (header, earlier: string[] = []) => [...earlier, header],
    )
    .option('--observe', 'report what would be done, and change nothing')
    .option('--task <text>', 'what the agent is there to do, which MCP does not tell')
    .option('--agent <name>', "the calling agent's name in the log, spec and policy", 'assistant')
    .option('--pins <file>', 'remember each tool as first seen, and bar it if it changes')
    .option('--log <file>', 'append every step and decision, for stitchguard scan')
    .option('--server <url>', 'send steps to a stitchguard serve, and take quarantines from it')
    .option('--tenant <name>', 'the customer whose stored text is kept apart from that of others')
    .addOption(
      new Option(
        '--share <run>',
        'share one run with the other proxies that give this name',
      ).conflicts(['spec', 'baseline', 'graphWeights', 'model']),
    )
    .option('--name <name>', "with --share: the server's name")
    .option('--home <folder>', "with --share: Stitchguard's folder (default: ~/.stitchguard)");
  addScannerOptions(command);
  for (const option of command.options) option.hideHelp(option.attributeName() === 'earlyStop');
  for (const option of command.options)
    if (option.long === '--config') option.description = 'the policy and thresholds';
  for (const child of wrapCommands()) command.addCommand(child);
  return command.addHelpText('after', afterword).action(mcp);
}
