import { messageOf } from '../core/errors.ts';

const causes = new Map([
  ['ENOENT', 'no such file or folder'],
  ['ENOTDIR', 'a part of its path is not a folder'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EACCES', 'permission denied'],
  ['ELOOP', 'a link that leads to itself'],
  ['EROFS', 'the file system is read-only'],
  ['ENOSPC', 'no space is left on the device'],
  ['ERR_ENCODING_INVALID_ENCODED_DATA', 'it is not UTF-8 text: save the file as UTF-8'],
]);

/** Why a file could not be read or written, in a user's words. */
export function causeOf(error: unknown): string {
  return causes.get((error as NodeJS.ErrnoException | undefined)?.code ?? '') ?? messageOf(error);
}
