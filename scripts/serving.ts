import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Runs `work` against the `serve` of a built command line, on a free port and a new database. */
export async function serving<T>(
  { node, cli }: { node: string; cli: string },
  work: (url: string) => Promise<T>,
): Promise<T> {
  const cwd = mkdtempSync(join(tmpdir(), 'stitchguard-'));
  const server = spawn(node, [cli, 'serve', '--port', '0'], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 300_000,
  });
  const closed = once(server, 'close');
  try {
    let said = '';
    for await (const line of createInterface({ input: server.stderr })) {
      said += `${line}\n`;
      const url = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
      if (url) return await work(url);
    }
    throw new Error(`the server did not start:\n${said}`);
  } finally {
    server.stderr.resume();
    server.kill();
    await closed;
    rmSync(cwd, { recursive: true });
  }
}
