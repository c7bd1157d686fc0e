import type { Evidence, Finding } from '../../../src/core/report.ts';
import type { Step } from '../../../src/core/step.ts';

/** What a quote is to its finding, such as `source` or `action`. */
export function roleOf(finding: Finding, evidence: Evidence, step: Step | undefined): string {
  if (evidence.note) return evidence.note;
  if (evidence.role === 'source' || evidence.role === 'action') return evidence.role;
  // Stored reports may have no roles.
  const isDeed = step?.kind === 'output' || step?.kind === 'tool-call';
  if (isDeed) return evidence.step === finding.step ? 'action' : 'evidence';
  return evidence === finding.evidence[0] ? 'source' : 'evidence';
}
