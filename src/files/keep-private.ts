import { fchmodSync, fstatSync } from 'node:fs';

/** The mode of a file that holds a run's text: its owner alone may read it. */
export const privateMode = 0o600;

/** Takes an open file away from other users, since `open` sets the mode of a new file only. */
export function keepPrivate(descriptor: number): void {
  const stats = fstatSync(descriptor);
  if (!stats.isFile() || (stats.mode & 0o077) === 0) return;
  try {
    fchmodSync(descriptor, privateMode);
  } catch (error) {
    // Some file systems have no modes, and another user's file is theirs to share.
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EPERM' && code !== 'ENOTSUP') throw error;
  }
}
