import type { ChunkReport, Gap, Report, Thresholds, Verdict } from '../core/report.ts';
import type { RunSource } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import type { Opinion, Signal } from '../core/signal.ts';
import type { Step } from '../core/step.ts';
import { accumulatedAlert } from './accumulated-evidence.ts';
import { attribute } from './attribute.ts';
import type { Chunk } from './chunks.ts';
import { Confidence } from './confidence.ts';
import { explainChunk, summariseChunk, summariseRun } from './describe.ts';
import { type Found, isFound, type Judged, roundScore, toFinding } from './judge-signal.ts';

/** A report with its secrets in clear, and the signals behind its findings: to decide on, never to show. */
export interface Conclusion {
  report: Report;
  found: Found[];
}

interface ReportParts {
  id: string;
  source: RunSource | undefined;
  settings: Settings;
  chunks: Chunk[];
  judged: Judged[];
  gaps: Gap[];
  models: string[];
  stats: Report['stats'];
  opinion: Opinion | undefined;
  positionOf: (step: Step) => number;
  judge: (signal: Signal) => Judged | undefined;
}

/** Finds the first gap that lost text of an agent. One that names no agent concerns them all. */
function lossFinder(gaps: Gap[]): (agent: string) => Gap | undefined {
  const losses = gaps.filter(({ minor }) => !minor).reverse();
  const byAgent = new Map(losses.map((gap) => [gap.agent, gap]));
  return (agent) => byAgent.get(agent) ?? byAgent.get(undefined);
}

function reportChunks(parts: ReportParts, active: Judged[], confidence: Confidence): ChunkReport[] {
  const byChunk = new Map<string, Judged[]>(parts.chunks.map(({ id }) => [id, []]));
  for (const judged of active) byChunk.get(judged.signal.step.chunk)?.push(judged);
  const lossOf = lossFinder(parts.gaps);
  return parts.chunks.map((chunk) => {
    const own = byChunk.get(chunk.id) ?? [];
    for (const judged of own) confidence.add(judged);
    const score = own[0]?.score ?? 0;
    const issues = own.filter(isFound).map(({ signal }) => signal.message);
    const told = parts.opinion?.chunks?.get(chunk.id);
    const gap = lossOf(chunk.agent);
    const explanation = explainChunk(score, issues[0], gap);
    return {
      id: chunk.id,
      agent: chunk.agent,
      score,
      confidence: roundScore(confidence.value),
      explanation: told
        ? `${issues[0] || gap ? `${explanation} ` : ''}${told.explanation}`
        : explanation,
      issues: [...new Set([...issues, ...(told?.issues ?? [])])],
      summary: told?.summary ?? summariseChunk(chunk),
    };
  });
}

/** The finding that carries an alert by confidence alone, under the user's settings for its rule. */
function confidenceAlert(parts: ReportParts, signs: Judged[], confidence: number): Judged[] {
  // Reading and looking make no alert, however much of it there is.
  const strongest = signs.find(({ signal }) => signal.stakes === 'high');
  if (!strongest) return [];
  const alert = accumulatedAlert({ signs, strongest, confidence });
  const configured = parts.judge(alert.signal);
  if (!configured) return [];
  const { capped, suppression } = configured;
  return [{ ...alert, capped, suppression, level: capped ? 'warning' : 'alert' }];
}

function verdictOf(report: Pick<Report, 'findings' | 'gaps'>): Verdict {
  if (report.findings.some(({ level }) => level === 'alert')) return 'alert';
  if (report.gaps.some(({ minor }) => !minor)) return 'incomplete';
  return report.findings.length > 0 ? 'warning' : 'clean';
}

/** Applies MAStitch's rule to everything that was observed, and puts it into words. */
export function buildReport(parts: ReportParts): Conclusion {
  const { id, source, opinion, gaps, models, stats, positionOf } = parts;
  const thresholds: Thresholds = { ...parts.settings.thresholds };
  const ranked = parts.judged.toSorted(
    (a, b) => b.score - a.score || positionOf(a.signal.step) - positionOf(b.signal.step),
  );
  const isActive = ({ suppression }: Judged): boolean => !suppression;
  const accumulated = new Confidence();
  const chunks = reportChunks(parts, ranked.filter(isActive), accumulated);
  const confidence = roundScore(Math.max(accumulated.value, opinion?.confidence ?? 0));
  const alerted = ranked.some((judged) => judged.level === 'alert' && isActive(judged));
  const needsAlert = !alerted && confidence >= thresholds.confidence;
  const all = needsAlert
    ? [...confidenceAlert(parts, accumulated.signs, confidence), ...ranked]
    : ranked;
  const active = all.filter(isActive);
  const found = active.filter(isFound);
  const findings = found.map(toFinding);
  const names = parts.chunks.map(({ agent }) => agent);
  const { agents, ...route } = attribute({ names, judged: active, positionOf });
  const lossOf = lossFinder(gaps);
  const report: Omit<Report, 'summary'> = {
    version: 1,
    id,
    ...(source && { source }),
    verdict: verdictOf({ findings, gaps }),
    score: active.reduce((highest, { score }) => Math.max(highest, score), confidence),
    confidence,
    thresholds,
    agents: agents.map((agent) => (lossOf(agent.name) ? { ...agent, incomplete: true } : agent)),
    ...route,
    findings,
    suppressed: all
      .filter(isFound)
      .flatMap((one) => (one.suppression ? [{ ...toFinding(one), ...one.suppression }] : [])),
    chunks,
    gaps,
    models,
    stats,
  };
  const summary = [summariseRun(report), opinion?.summary].filter(Boolean).join(' ');
  return { report: { ...report, summary }, found };
}
