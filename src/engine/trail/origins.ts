import type { Finding, Recollection, Report } from '../../core/report.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Recalled } from '../../flow/stored/recall.ts';

/** One entry for each step, write and label. */
export function recollectionsOf(recalled: Recalled[]): Recollection[] {
  const all = recalled.map(({ step, origin, trust }) => ({ step, origin, trust }));
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

function withOrigin<F extends Finding>(finding: F, ledger: FlowLedger): F {
  for (const { step, role, start, end } of finding.evidence) {
    if (role !== 'source') continue;
    for (const [passage, { origin, details }] of ledger.entryOf(step).recalled ?? []) {
      if (passage.start >= end || passage.end <= start) continue;
      const read = details?.arrival ? `, after ${details.arrival.action}` : '';
      const note = `origin: run ${origin.run} stored this text at step ${origin.step}${read}`;
      return { ...finding, origin, notes: [...finding.notes, note] };
    }
  }
  return finding;
}

/** Tells in a report which of its texts earlier runs had stored. */
export function withOrigins(report: Report, recalled: Recalled[], ledger: FlowLedger): Report {
  if (recalled.length === 0) return report;
  const findings = report.findings.map((finding) => withOrigin(finding, ledger));
  const { entry } = report;
  const { origin } =
    findings.find(
      (finding) =>
        finding.origin &&
        finding.evidence.some(({ role, step }) => role === 'source' && step === entry?.step),
    ) ?? {};
  return {
    ...report,
    entry: entry && origin ? { ...entry, origin } : entry,
    findings,
    suppressed: report.suppressed.map((finding) => withOrigin(finding, ledger)),
    recalled: recollectionsOf(recalled),
  };
}
