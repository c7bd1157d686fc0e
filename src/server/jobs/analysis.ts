import { gzipSync } from 'node:zlib';
import type { Report, Verdict } from '../../core/report.ts';
import { textOf } from '../../core/step.ts';
import type { Transcript } from '../../report/transcript-of.ts';
import type { AlertFinding } from '../store/alerts.ts';
import type { RunDetails } from '../store/runs.ts';
import { facetTerm, termsOf } from '../store/search-terms.ts';
import type { Origin } from '../store/tables.ts';

/** A report in the form that is stored, so that the process that stores it has little to do. */
export interface Analysis {
  id: string;
  verdict: Verdict;
  origin: Origin;
  details: RunDetails;
  alerts: AlertFinding[];
  terms: string;
  report: Uint8Array;
  transcript: Uint8Array;
}

const mostSuspects = 10;

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

export function toAnalysis(run: {
  report: Report;
  transcript: Transcript;
  origin: Origin;
  services: string[];
}): Analysis {
  const { report, transcript, origin, services } = run;
  const { id, verdict, score, summary, agents, findings } = report;
  const names = agents.map(({ name }) => name);
  const threats = distinct(findings.map(({ threat }) => threat));
  const rules = distinct(findings.map(({ rule }) => rule));
  const suspects = agents
    .filter(({ status }) => status === 'compromised' || status === 'misled')
    .slice(0, mostSuspects)
    .map(({ name }) => name);
  const facets = [
    ...threats.map((threat) => facetTerm('threat', threat)),
    ...rules.map((rule) => facetTerm('rule', rule)),
    ...services.slice(0, 100).map((service) => facetTerm('service', service)),
    ...names.slice(0, 10_000).map((name) => facetTerm('agent', name)),
  ];
  const words = termsOf([
    ...[id, summary, ...services, ...names, ...threats, ...rules],
    ...findings.map(({ message }) => message),
    ...transcript.steps.flatMap((step) => ['tool' in step ? step.tool : '', textOf(step)]),
  ]);
  const counts = {
    agents: names.length,
    steps: transcript.steps.length,
    findings: findings.length,
  };
  return {
    id,
    verdict,
    origin,
    details: { score, summary, service: services[0] ?? null, ...counts, suspects, threats, rules },
    alerts: findings
      .filter(({ level }) => level === 'alert')
      .map(({ rule, step, agent, message }) => ({ rule, step, agent, message })),
    terms: [...facets, ...words].join(' '),
    report: gzipSync(JSON.stringify(report)),
    transcript: gzipSync(JSON.stringify(transcript)),
  };
}
