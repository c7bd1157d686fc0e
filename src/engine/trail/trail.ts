import type { Sighting } from '../../core/incident.ts';
import { ownerKey } from '../../core/owner.ts';
import type { Report } from '../../core/report.ts';
import { type Reading, readingOf, type Write } from '../../flow/stored/recall.ts';
import { writesOf } from '../../flow/stored/writes.ts';
import type { Session } from '../session.ts';
import { sightingsOf } from './sightings.ts';

/** What ties a run to others, as plain data. */
export interface Trail {
  /** From `ownerKey`. */
  owner: string;
  readings: Reading[];
  writes: Write[];
  sightings: Sighting[];
}

/** `report` is the session's, masked. The readings are those from the step at `since` on. */
export function trailOf({ ledger, masker, owner }: Session, report: Report, since = 0): Trail {
  const whose = { run: report.id, owner, ledger, masker };
  return {
    owner: ownerKey(owner),
    readings: ledger.entries.slice(since).flatMap((entry) => readingOf(entry) ?? []),
    writes: writesOf(whose),
    sightings: sightingsOf(report, whose),
  };
}
