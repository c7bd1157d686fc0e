/** The base of every error that Stitchguard raises on purpose. Its message is written for the user. */
export class StitchguardError extends Error {
  override name = 'StitchguardError';
}

/** A wrong option or argument. */
export class UsageError extends StitchguardError {
  override name = 'UsageError';
}

/** A file, or a part of one, that cannot be read. The message names the file, place and cause. */
export class InputError extends StitchguardError {
  override name = 'InputError';
  readonly file: string;
  readonly line: number | undefined;
  readonly reason: string;

  constructor(options: { file: string; line?: number; reason: string; cause?: unknown }) {
    const { file, line, reason, cause } = options;
    super(`${file}${line === undefined ? '' : `:${line}`}: ${reason}`, { cause });
    this.file = file;
    this.line = line;
    this.reason = reason;
  }
}

/** A JSON file in a folder that is in no known format. It may hold a run, which was not inspected. */
export class UnknownFileError extends InputError {
  override name = 'UnknownFileError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
