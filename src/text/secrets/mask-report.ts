import type { Evidence, Finding, Gap, Report } from '../../core/report.ts';
import { isPlainName } from './common-words.ts';
import { maskChunkId } from './mask-step.ts';
import type { Masker } from './masker.ts';

function maskEvidence(item: Evidence, masker: Masker): Evidence {
  const { mask } = masker;
  const { agent, action, argument, note } = item;
  return {
    ...item,
    agent: masker.name(agent),
    action: mask(action),
    quote: masker.quote(item),
    ...(argument !== undefined && { argument: mask(argument) }),
    ...(note !== undefined && { note: mask(note) }),
  };
}

export function maskFinding<F extends Finding>(finding: F, masker: Masker): F {
  const { mask } = masker;
  return {
    ...finding,
    agent: masker.name(finding.agent),
    message: mask(finding.message),
    evidence: finding.evidence.map((item) => maskEvidence(item, masker)),
    notes: finding.notes.map(mask),
    help: mask(finding.help),
  };
}

export function maskGap(gap: Gap, masker: Masker): Gap {
  const { mask } = masker;
  const { message, remedy, agent } = gap;
  return {
    ...gap,
    message: mask(message),
    remedy: mask(remedy),
    ...(agent !== undefined && { agent: masker.name(agent) }),
  };
}

/** With nothing found and nothing missing, a report shows no more of a run than names. */
function showsOnlyPlainNames({
  findings,
  suppressed,
  gaps,
  agents,
  chunks,
  stats,
}: Report): boolean {
  return (
    findings.length + suppressed.length + gaps.length + stats.analysisTokens === 0 &&
    agents.every(({ name }) => isPlainName(name)) &&
    chunks.every(({ summary, issues }) => issues.length === 0 && isPlainName(summary))
  );
}

/** The report as it may be shown. The ids of the run and its steps stay, since other records refer to them. */
export function maskReport(report: Report, masker: Masker): Report {
  if (showsOnlyPlainNames(report)) return report;
  const { mask } = masker;
  const { entry } = report;
  return {
    ...report,
    summary: mask(report.summary),
    agents: report.agents.map((agent) => ({ ...agent, name: masker.name(agent.name) })),
    entry: entry && { ...entry, agent: masker.name(entry.agent) },
    path: report.path.map((hop) => ({
      ...hop,
      from: masker.name(hop.from),
      to: masker.name(hop.to),
    })),
    findings: report.findings.map((finding) => maskFinding(finding, masker)),
    suppressed: report.suppressed.map((finding) => maskFinding(finding, masker)),
    chunks: report.chunks.map((chunk) => ({
      ...chunk,
      id: maskChunkId(chunk.id, chunk.agent, masker),
      agent: masker.name(chunk.agent),
      explanation: mask(chunk.explanation),
      issues: chunk.issues.map(mask),
      summary: mask(chunk.summary),
    })),
    gaps: report.gaps.map((gap) => maskGap(gap, masker)),
  };
}
