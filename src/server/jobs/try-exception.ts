/** Offers and previews read stored runs again with the engine, so they show what applying would do. */

import type { ExceptionOffer, ExceptionPreview, ExceptionScope } from '../api/exception-schemas.ts';
import type { Services } from '../services.ts';
import { candidatesOf, exceptionsInForce } from '../store/exceptions.ts';
import { loadParts, tracesOfRun } from '../store/find-group.ts';
import type { Store } from '../store/open-store.ts';
import { lastRecalled } from '../store/recall.ts';
import { listRuns } from '../store/runs.ts';
import type { ReadRequest } from './scan-service.ts';

const runsPerPreview = 20;

async function requestFor(store: Store, id: string): Promise<ReadRequest> {
  const traces = await tracesOfRun(store.db, id);
  const { parts } = await loadParts(store, traces);
  const recalled = await lastRecalled(store.db, traces);
  const { list: exceptions } = await exceptionsInForce(store.db);
  return { key: store.key, id, parts, strays: [], gaps: [], exceptions, recalled };
}

export async function offerException(
  { store, scans }: Services,
  run: string,
  finding: { rule: string; step: string },
): Promise<ExceptionOffer> {
  return scans.offer({ ...(await requestFor(store, run)), finding });
}

export async function previewException(
  { store, scans }: Services,
  scope: ExceptionScope,
  cursor: string | undefined,
): Promise<ExceptionPreview> {
  const page = await listRuns(store, { ...candidatesOf(scope), limit: runsPerPreview, cursor });
  const runs: ExceptionPreview['runs'] = [];
  for (const { id, verdict: before, label } of page.runs) {
    const { verdict: after, excused } = await scans.preview({
      ...(await requestFor(store, id)),
      scope,
    });
    if (excused.length > 0) runs.push({ id, before, after, label, excused });
  }
  return { runs, checked: page.runs.length, next: page.next };
}
