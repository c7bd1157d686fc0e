import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnCli } from '../support/cli.ts';

export interface LiveServer {
  url: string;
  upload(name: string, content: string | Buffer<ArrayBuffer>): Promise<string[]>;
  /** Stops the server, does something meanwhile, and starts it again on the same port and data. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

async function launch(options: { db: string; port: string; env: Record<string, string> }) {
  const { db, port, env } = options;
  const child = spawnCli(['serve', '--port', port, '--db', db, '--workers', '1'], { env });
  const closed = once(child, 'close');
  let said = '';
  child.stdout.resume();
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (data) => {
      said += data;
      const [, found] = /console is at (\S+)\n/.exec(said) ?? [];
      if (found) resolve(found);
    });
    closed.then(() => reject(new Error(`serve stopped: ${said}`)), reject);
  });
  return { url, stop: () => child.kill() && closed };
}

/** `stitchguard serve` as a process of its own, with an empty database. */
export async function startLiveServer(env: Record<string, string> = {}): Promise<LiveServer> {
  const folder = mkdtempSync(join(tmpdir(), 'stitchguard-'));
  const db = join(folder, 'server.db');
  let running = await launch({ db, port: '0', env });
  const { url } = running;
  return {
    url,
    async upload(name, body) {
      const token = env.STITCHGUARD_TOKEN;
      const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(`${url}/api/uploads?name=${name}`, {
        method: 'POST',
        headers,
        body,
      });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()).runs;
    },
    async restart(meanwhile) {
      await running.stop();
      await meanwhile();
      running = await launch({ db, port: new URL(url).port, env });
    },
    async close() {
      await running.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
