import { type InputError, UnknownFileError } from '../core/errors.ts';
import type { Level } from '../core/report.ts';
import type { Tally } from '../report/tally.ts';

export const exitStatus = { ok: 0, found: 1, error: 2, incomplete: 3 } as const;

/** For a command that only reads runs. A file of an unknown format is like a run that was not inspected. */
export function exitStatusAfter(errors: InputError[]): number {
  if (errors.length === 0) return exitStatus.ok;
  return errors.every((error) => error instanceof UnknownFileError)
    ? exitStatus.incomplete
    : exitStatus.error;
}

export function exitStatusOf(tally: Tally, failOn: Level): number {
  if (tally.reaches(failOn)) return exitStatus.found;
  if (tally.unreadable > tally.unknownFiles) return exitStatus.error;
  return tally.verdicts.incomplete + tally.unknownFiles > 0 ? exitStatus.incomplete : exitStatus.ok;
}
