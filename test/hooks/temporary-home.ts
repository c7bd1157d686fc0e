import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { cliArguments } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

interface RunOptions {
  stdin?: string;
  env?: Record<string, string>;
  cwd?: string;
}

export type Home = ReturnType<typeof temporaryHome>;

/** A home folder whose programs get none of this process's environment. */
export function temporaryHome(files: Record<string, string | Uint8Array> = {}) {
  const path = folderWith(files);
  const env = { HOME: path, TMPDIR: path, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
  const sockets = join(path, '.stitchguard', 'run');

  async function run([command = '', ...args]: string[], options: RunOptions = {}) {
    const child = spawn(command, args, {
      cwd: options.cwd ?? path,
      env: { ...env, ...options.env },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.on('error', () => {}).end(options.stdin);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { code: code as number, stdout, stderr };
  }

  /** The process id of the resident process that serves this home. */
  function resident(): number | undefined {
    const name = existsSync(sockets) && readdirSync(sockets).find((one) => one.endsWith('.pid'));
    return name ? Number(readFileSync(join(sockets, name), 'utf8')) : undefined;
  }

  let killed: number | undefined;
  async function killResident(): Promise<void> {
    const pid = resident();
    if (!pid || pid === killed) return;
    killed = pid;
    process.kill(pid, 'SIGKILL');
    await vi.waitUntil(() => !isRunning(pid), { timeout: 30_000 });
  }

  onTestFinished(killResident);
  const cli = (...args: string[]) => run([process.execPath, ...cliArguments, ...args]);
  const read = (name: string): string => readFileSync(join(path, name), 'utf8');
  return { path, env, sockets, run, cli, read, resident, killResident };
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nobody may collect a process whose parent has gone.
    if (!existsSync('/proc')) return true;
    const isZombie = /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    // Its socket stays open until its last thread has gone.
    return !isZombie || readdirSync(`/proc/${pid}/task`).length > 1;
  } catch {
    return false;
  }
}
