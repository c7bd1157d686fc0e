import { gzipSync } from 'node:zlib';
import type { Report, Verdict } from '../../core/report.ts';
import type { Trail } from '../../engine/trail/trail.ts';
import type { Transcript } from '../../report/transcript-of.ts';
import type { GuardSummary } from '../api/guard-schemas.ts';
import type { AlertFinding } from '../store/alerts.ts';
import { type IndexEntry, indexEntryOf } from '../store/index-entry.ts';
import type { Logged } from '../store/interventions.ts';
import type { RunDetails } from '../store/runs.ts';
import type { Origin } from '../store/tables.ts';
import type { PackedTranscript } from './growing-transcript.ts';
import type { GuardAccount } from './guard-account.ts';

/** A report in the form that is stored, so that the process that stores it has little to do. */
export interface Analysis extends IndexEntry {
  id: string;
  verdict: Verdict;
  origin: Origin;
  details: RunDetails;
  alerts: AlertFinding[];
  interventions: Logged[];
  report: Uint8Array;
  transcript: Uint8Array;
  /** Absent where the analysis failed. */
  trail?: Trail;
}

const mostSuspects = 10;

function summarise({ mode, interventions }: GuardAccount): GuardSummary {
  const summary = { mode, block: 0, hold: 0, cut: 0, quarantine: 0 };
  for (const { kind } of interventions) summary[kind]++;
  return summary;
}

function alertsOf(
  { findings }: Report,
  { steps }: Transcript,
  guard: GuardAccount | undefined,
): AlertFinding[] {
  const decided = new Map(guard?.interventions.map((one) => [one.step, one]));
  const blocked = new Set(
    steps.flatMap((step) => ('blocked' in step && step.blocked ? step.id : [])),
  );
  return findings
    .filter(({ level }) => level === 'alert')
    .map(({ rule, step, agent, message }) => {
      const {
        outcome = blocked.has(step) ? 'stopped' : 'happened',
        mode = guard?.mode ?? null,
        answer,
      } = decided.get(step) ?? {};
      return { rule, step, agent, message, outcome, mode, answer };
    });
}

export function toAnalysis(run: {
  report: Report;
  transcript: Transcript & Partial<PackedTranscript>;
  origin: Origin;
  services: string[];
  guard?: GuardAccount | undefined;
  /** The ids of the exceptions and suppressions that hide a finding. */
  excusedBy?: string[];
}): Analysis {
  const { report, transcript, origin, services, guard, excusedBy = [] } = run;
  const interventions = guard?.interventions ?? [];
  const { id, verdict, score, summary, agents, findings } = report;
  const names = agents.map(({ name }) => name);
  const threats = [...new Set(findings.map(({ threat }) => threat))];
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const suspects = agents
    .filter(({ status }) => status === 'compromised' || status === 'misled')
    .slice(0, mostSuspects)
    .map(({ name }) => name);
  const entry = indexEntryOf({
    report,
    steps: transcript.terms ? [] : transcript.steps,
    services,
    interventions: interventions.map(({ kind }) => kind),
    excusedBy,
  });
  const counts = {
    agents: names.length,
    steps: transcript.steps.length,
    findings: findings.length,
  };
  return {
    id,
    verdict,
    origin,
    details: {
      score,
      summary,
      service: services[0] ?? null,
      ...counts,
      suspects,
      threats,
      rules,
      ...(guard && { guard: summarise(guard) }),
    },
    alerts: alertsOf(report, transcript, guard),
    interventions,
    ...entry,
    terms: [entry.terms, ...(transcript.terms ?? [])].join(' '),
    report: gzipSync(JSON.stringify(report)),
    transcript: transcript.gzipped ?? gzipSync(JSON.stringify(transcript)),
  };
}
