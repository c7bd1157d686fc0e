import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/core/package-path.ts';
import { eventually } from '../test/server/eventually.ts';
import { startPostgres } from '../test/server/postgres.ts';
import { serviceOf } from '../test/support/service.ts';

/** The flags that the server's benchmarks share. */
export const benchFlags = {
  postgres: { type: 'boolean', default: false },
  cli: { type: 'string', default: packagePath('dist', 'cli.js') },
} as const;

export async function newDatabase(usePostgres: boolean) {
  if (usePostgres) {
    const cluster = await startPostgres();
    return { location: await cluster.newDatabase(), remove: cluster.remove };
  }
  const folder = mkdtempSync(join(tmpdir(), 'stitchguard-bench-'));
  return {
    location: join(folder, 'server.db'),
    remove: async () => rmSync(folder, { recursive: true }),
  };
}

/** The built server, on loopback, with one worker. */
export async function startServe(cli: string, db: string) {
  const args = ['serve', '--db', db, '--port', '0', '--workers', '1'];
  const { url, pid: parent, kill } = await serviceOf(spawn(process.execPath, [cli, ...args]));
  return {
    url,
    /** The sum of a metric over its labels. */
    async metric(name: string): Promise<number> {
      // The pool may hand out a connection that the server is closing after a refusal.
      const response = await eventually(() => fetch(`${url}/metrics`).catch(() => undefined));
      const text = await response.text();
      const values = text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, 'gm'));
      return [...values].reduce((sum, [, value]) => sum + Number(value), 0);
    },
    /** Linux only. */
    scanUsage(): { cpuSeconds: number; memoryMb: number } {
      const pid = Number(execFileSync('pgrep', ['-P', String(parent), '-f', 'tinypool']));
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
      const status = readFileSync(`/proc/${pid}/status`, 'utf8');
      return {
        cpuSeconds: (Number(fields[13]) + Number(fields[14])) / 100,
        memoryMb: Math.round(Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) * 0.001024),
      };
    },
    /** Of the server and its scan process together, to the microsecond. Linux only. */
    cpuMs(): number {
      const children = execFileSync('pgrep', ['-P', String(parent)], { encoding: 'utf8' });
      const threads = [parent, ...children.trim().split('\n')].flatMap((pid) =>
        readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}/schedstat`),
      );
      return threads.reduce((sum, path) => sum + parseInt(readFileSync(path, 'utf8'), 10) / 1e6, 0);
    },
    stop: kill,
  };
}
