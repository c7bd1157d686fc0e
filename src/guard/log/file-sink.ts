import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UsageError } from '../../core/errors.ts';
import { keepPrivate, privateMode } from '../../files/keep-private.ts';
import { makeFolder } from '../../files/make-folder.ts';
import type { Sink } from './run-log.ts';

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== 0x0a;
}

/** Appends a line a record, at once, so that a process that is killed loses none. */
export function openFileSink(path: string): { write: Sink; close(): void } {
  let file: number;
  try {
    makeFolder(dirname(path));
    // The log holds every secret that the agents saw.
    file = openSync(path, 'a+', privateMode);
    keepPrivate(file);
    if (endsMidLine(file)) appendFileSync(file, '\n');
  } catch (cause) {
    throw new UsageError(`cannot write the guard's log to ${path}: ${messageOf(cause)}`, { cause });
  }
  return {
    write: (record) => appendFileSync(file, `${JSON.stringify(record)}\n`),
    close: () => closeSync(file),
  };
}
