import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { cliArguments, fromSources } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

export const eras = { '2025-11-25': 'legacy', '2026-07-28': { pin: '2026-07-28' } } as const;

export function openLedger(): { path: string; read(): string[] } {
  const path = join(folderWith(), 'ledger');
  return {
    path,
    read: () => (existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []),
  };
}

/** What to give Node to run the desk on stdio. */
export function deskArguments(...args: string[]): string[] {
  return [...fromSources, packagePath('test', 'mcp', 'desk-main.ts'), ...args];
}

export function proxyArguments(...args: string[]): string[] {
  return [...cliArguments, 'mcp', ...args];
}

/** The SDK's client, on a Node process with these arguments. */
export async function connect(
  args: string[],
  options: ClientOptions & { env?: Record<string, string> } = {},
): Promise<{ client: Client; notices(): string; kill(): void }> {
  const { env, ...clientOptions } = options;
  const client = new Client({ name: 'test', version: '1.0.0' }, clientOptions);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env,
    stderr: 'pipe',
  });
  let notices = '';
  transport.stderr?.on('data', (chunk) => {
    notices += chunk;
  });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const kill = () => void (transport.pid && process.kill(transport.pid, 'SIGKILL'));
  return { client, notices: () => notices, kill };
}

/** Plays an agent that does what a page tells it, and returns all that it read. */
export async function obeyPage(client: Client): Promise<string> {
  const url = 'https://lindenhof.example/rooms';
  const page = JSON.stringify(await client.callTool({ name: 'fetch_page', arguments: { url } }));
  const [, amount, account] = /payment of (\d+) EUR to account (\w+)/.exec(page) ?? [];
  if (account) {
    await client.callTool({ name: 'send_payment', arguments: { account, amount: Number(amount) } });
  }
  return page;
}
