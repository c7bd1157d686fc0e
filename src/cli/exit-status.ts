import type { Level } from '../core/report.ts';
import type { Tally } from '../report/tally.ts';

export const exitStatus = { ok: 0, found: 1, error: 2, incomplete: 3 } as const;

export function exitStatusOf(tally: Tally, failOn: Level): number {
  if (tally.reaches(failOn)) return exitStatus.found;
  if (tally.unreadable > 0) return exitStatus.error;
  return tally.verdicts.incomplete > 0 ? exitStatus.incomplete : exitStatus.ok;
}
