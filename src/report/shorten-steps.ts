import type { Report } from '../core/report.ts';

function shortId(step: string): string {
  return step.replace(/^([0-9a-f]{6})[0-9a-f]{10,}/, '$1');
}

/** Cuts span ids to their first six digits, as git does with hashes, if that keeps them apart. */
export function shortenSteps(report: Report): Report {
  const { entry, findings } = report;
  const places = [...(entry ? [entry] : []), ...findings.flatMap(({ evidence }) => evidence)];
  const ids = [...new Set(places.map(({ step }) => step))];
  const isCounter = ids.some((id) => id.startsWith('0000'));
  if (isCounter || new Set(ids.map(shortId)).size < ids.length) return report;
  const shorten = <T extends { step: string }>(item: T): T => ({
    ...item,
    step: shortId(item.step),
  });
  return {
    ...report,
    entry: entry && shorten(entry),
    findings: findings.map((finding) => ({ ...finding, evidence: finding.evidence.map(shorten) })),
  };
}
