/** The client of the resident process. Every hook loads it, so it imports next to nothing. */
import { closeSync, openSync, readdirSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { StitchguardError } from '../../core/errors.ts';
import { socketIn } from './address.ts';
import { argumentsFor } from './programs.ts';
import type { Reply, Request } from './protocol.ts';

const pollMs = 15;
const startSeconds = 60;

/** The resident process went away before it answered. */
export class LostLinkError extends StitchguardError {}

/** Undefined where nothing listens. */
export function dial(path: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(path, () => resolve(socket));
    socket.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' || error.code === 'ECONNREFUSED' ? resolve(undefined) : reject(error),
    );
  });
}

async function start(home: string, path: string): Promise<Socket> {
  const { spawn } = await import('node:child_process');
  const logPath = join(home, 'resident.log');
  const log = openSync(logPath, 'a', 0o600);
  // It outlives this agent and serves others, so it gets none of the agent's keys.
  const kept = Object.entries(process.env).filter(([name]) =>
    /^(?:STITCHGUARD_IDLE_SECONDS|NODE_EXTRA_CA_CERTS)$/.test(name),
  );
  const child = spawn(process.execPath, [...argumentsFor('resident'), home, path], {
    cwd: home,
    env: Object.fromEntries(kept),
    detached: true,
    stdio: ['ignore', 'ignore', log],
  });
  closeSync(log);
  child.unref();
  let hasFailed = false;
  // It exits with 0 where another one was quicker.
  child.on('exit', (code) => (hasFailed = code !== 0)).on('error', () => (hasFailed = true));
  for (const end = Date.now() + startSeconds * 1000; !hasFailed && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    const socket = await dial(path);
    if (socket) return socket;
  }
  throw new StitchguardError(`the resident process did not start: see ${logPath}`);
}

export class ResidentLink {
  readonly #socket: Socket;
  readonly #waiting = new Map<number, (reply: Reply | undefined) => void>();
  #sent = 0;

  /** Starts the resident process if none is running. */
  static async open(home: string): Promise<ResidentLink> {
    const path = socketIn(home);
    return new ResidentLink((await dial(path)) ?? (await start(home, path)));
  }

  constructor(socket: Socket) {
    this.#socket = socket;
    let partial = '';
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      const [first, ...rest] = chunk.split('\n');
      partial += first;
      for (const next of rest) {
        const reply: Reply = JSON.parse(partial);
        this.#waiting.get(reply.id)?.(reply);
        partial = next;
      }
    });
    socket.on('close', () => {
      for (const settle of this.#waiting.values()) settle(undefined);
    });
  }

  async ask<Result>(request: Request): Promise<Result> {
    const id = this.#sent++;
    const reply = await new Promise<Reply | undefined>((resolve) => {
      if (this.#socket.destroyed) return resolve(undefined);
      this.#waiting.set(id, resolve);
      this.#socket.write(`${JSON.stringify({ id, ...request })}\n`);
    });
    this.#waiting.delete(id);
    if (!reply) throw new LostLinkError('the resident process ended before it answered');
    if (reply.error !== undefined) throw new StitchguardError(reply.error);
    return reply.result as Result;
  }

  close(): void {
    this.#socket.destroy();
  }
}

/**
 * Asks this user's resident processes, those from before an upgrade too, to end their runs and
 * exit. It gives false where none was running.
 */
export async function stopResidents(home: string): Promise<boolean> {
  const folder = dirname(socketIn(home));
  let wasRunning = false;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const socket = entry.isSocket() && (await dial(join(folder, entry.name)));
    if (!socket) continue;
    wasRunning = true;
    // It answers by going away.
    await new ResidentLink(socket).ask({ method: 'stop' }).catch(() => {});
  }
  return wasRunning;
}
