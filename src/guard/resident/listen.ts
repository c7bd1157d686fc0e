import { once } from 'node:events';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import type { Server } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { dial } from './link.ts';

const staleLockMs = 10_000;

async function lock(path: string): Promise<void> {
  for (;;) {
    try {
      return void mkdirSync(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const since = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - since) > staleLockMs) rmSync(path, { recursive: true, force: true });
    await setTimeout(10);
  }
}

/**
 * Takes the socket, unless another process serves it. Parallel hooks start several at once, and
 * without the lock one could remove another's new socket as the leftover of a crash.
 */
export async function listenAlone(server: Server, path: string): Promise<boolean> {
  await lock(`${path}.lock`);
  try {
    const other = await dial(path);
    other?.destroy();
    if (other) return false;
    rmSync(path, { force: true });
    await once(server.listen(path), 'listening');
    return true;
  } finally {
    rmSync(`${path}.lock`, { recursive: true, force: true });
  }
}
