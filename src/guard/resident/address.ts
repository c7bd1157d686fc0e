import { mkdirSync, statSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import { argumentsFor } from './programs.ts';

// The limit of macOS. Node cuts a longer path short, which would put the socket in another folder.
const maxSocketBytes = 103;

/** Stitchguard's folder for this user. */
export function defaultHome(): string {
  return resolve(process.env.STITCHGUARD_HOME || join(homedir(), '.stitchguard'));
}

/** FNV-1a, since loading `node:crypto` would cost every hook several milliseconds. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * The socket of the resident process, in a folder that only this user can enter. Each installation
 * and each upgrade has its own, and so has each machine that shares the folder.
 */
export function socketIn(home: string): string {
  if (process.platform === 'win32') {
    throw new UsageError('the resident process needs Linux or macOS: on Windows, use WSL');
  }
  const folder = join(home, 'run');
  const program = argumentsFor('resident').at(-1) ?? '';
  const socket = join(folder, hashOf(`${hostname()} ${program} ${statSync(program).ctimeMs}`));
  if (Buffer.byteLength(socket) > maxSocketBytes) {
    throw new UsageError(
      `${home} is too long for a socket: set STITCHGUARD_HOME to a shorter path`,
    );
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(folder);
  if (uid !== process.getuid?.() || (mode & 0o077) !== 0) {
    throw new UsageError(`${folder} is open to other users: it must be yours, with the mode 700`);
  }
  return socket;
}
