import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnCli } from '../support/cli.ts';
import { serviceOf } from '../support/service.ts';

export interface LiveServer {
  url: string;
  /** The key of its latest start, if it has no tokens. */
  key(): string | undefined;
  upload(name: string, content: string | Buffer<ArrayBuffer>): Promise<string[]>;
  /** Stops the server, does something meanwhile, and starts it again on the same port and data. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** `stitchguard serve` as a process of its own, with an empty database. */
export async function startLiveServer(
  options: {
    env?: Record<string, string>;
    /** The content of its config file. */
    config?: object;
    /** Starts another command line than this checkout's. */
    start?(args: string[]): ChildProcessWithoutNullStreams;
  } = {},
): Promise<LiveServer> {
  const { env = {}, start = (args) => spawnCli(args, { env }) } = options;
  const folder = mkdtempSync(join(tmpdir(), 'stitchguard-'));
  const db = join(folder, 'server.db');
  const config = join(folder, 'stitchguard.json');
  writeFileSync(config, JSON.stringify(options.config ?? {}));
  const launch = (port: string) =>
    serviceOf(start(['serve', '--port', port, '--db', db, '--workers', '1', '--config', config]));
  let running = await launch('0');
  const { url } = running;
  return {
    url,
    key: () => running.key,
    async upload(name, body) {
      const token = env.STITCHGUARD_TOKEN;
      const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(`${url}/api/uploads?name=${name}`, {
        method: 'POST',
        headers,
        body,
      });
      if (!response.ok) throw new Error(await response.text());
      return ((await response.json()) as { runs: string[] }).runs;
    },
    async restart(meanwhile) {
      await running.kill();
      await meanwhile();
      running = await launch(new URL(url).port);
    },
    async close() {
      await running.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
