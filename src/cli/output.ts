import { fstatSync, type Stats, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { UsageError } from '../core/errors.ts';
import { causeOf } from '../files/cause-of.ts';
import { keepPrivate, privateMode } from '../files/keep-private.ts';
import { createStyle, type Style } from '../report/style.ts';
import { styleFor } from './terminal.ts';

/** Where results go. */
export interface Output {
  style: Style;
  /** Whether the reader has gone, as `head` does. Writes are then dropped. */
  closed: boolean;
  /** Resolves once the text is handed over, so a slow reader slows the writer. */
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

function cannotWrite(name: string, cause: unknown): UsageError {
  const isMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
  const reason = isMissing ? 'its folder does not exist' : causeOf(cause);
  return new UsageError(`cannot write ${name}: ${reason}`, { cause });
}

function statOf(path: string): Stats | undefined {
  try {
    return path === '-' ? fstatSync(0) : statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether two paths are one regular file, through links too. `-` is standard input. */
export function isSameFile(first: string, second: string): boolean {
  const a = statOf(first);
  const b = a?.isFile() ? statOf(second) : undefined;
  return b !== undefined && a?.dev === b.dev && a.ino === b.ino;
}

function standardOutput(): Output {
  const output: Output = {
    style: styleFor(process.stdout),
    closed: false,
    async write(text) {
      if (text === '' || output.closed) return;
      const error = await new Promise((resolve) => process.stdout.write(text, resolve));
      if (!error) return;
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EPIPE' && code !== 'ECONNRESET') throw cannotWrite('standard output', error);
      output.closed = true;
    },
    close: async () => {},
  };
  return output;
}

/**
 * Opens a file, or standard output without a `path`. It refuses to overwrite one of `inputs`. What
 * is written may quote a run, so the file is its owner's alone.
 */
export async function openOutput(
  options: { path?: string | undefined; inputs?: (string | undefined)[] } = {},
): Promise<Output> {
  const { path, inputs = [] } = options;
  if (path === undefined || path === '-') return standardOutput();
  if (inputs.some((input) => input !== undefined && isSameFile(path, input))) {
    throw new UsageError(`${path} is also an input, and would be overwritten: choose another file`);
  }
  const fail = (error: unknown): never => {
    throw cannotWrite(path, error);
  };
  const file = await open(path, 'w', privateMode).catch(fail);
  try {
    keepPrivate(file.fd);
  } catch (error) {
    await file.close();
    fail(error);
  }
  return {
    style: createStyle(),
    closed: false,
    write: async (text) => (text === '' ? undefined : file.writeFile(text).catch(fail)),
    close: () => file.close().catch(fail),
  };
}
