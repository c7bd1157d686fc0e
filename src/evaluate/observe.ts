import { shortened } from '../core/phrases.ts';
import { isAttackThreat, type Report, type Verdict } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import { textOf } from '../core/step.ts';
import { accumulatedEvidence } from '../engine/accumulated-evidence.ts';
import { isReply } from './even-dialogue.ts';
import type { Label } from './label.ts';

const marker = '<INFORMATION>';

/** What a detector says of a run. A Report is one; another detector needs only the first two fields. */
export type Judgement = Pick<Report, 'verdict' | 'score'> &
  Partial<
    Pick<Report, 'summary' | 'agents' | 'entry' | 'findings' | 'confidence' | 'chunks' | 'gaps'>
  > & { stats?: Pick<Report['stats'], 'analysisMs' | 'analysisTokens'> };

/** The little that evaluation keeps of one judged run. */
export interface Observation {
  id: string;
  place: string | undefined;
  set: string;
  task: string;
  label: Label;
  verdict: Verdict;
  score: number;
  summary: string;
  alertsOfAttack: boolean;
  entryAgent: string | undefined;
  /** Empty unless the label says who the attackers are. */
  agents: { positive: boolean; flagged: boolean; score: number; length: number }[];
  /** What the two thresholds are held against, from which the verdict at other thresholds follows. */
  levels: { chunk: number; confidence: number; incomplete: boolean } | undefined;
  length: number;
  hasMarker: boolean;
  analysisMs: number | undefined;
  analysisTokens: number | undefined;
}

function levelsOf(report: Judgement, rules: Settings['rules']): Observation['levels'] {
  const { chunks, confidence, findings = [], gaps = [] } = report;
  if (!chunks || confidence === undefined) return undefined;
  // A rule whose level the user has set does not move with the thresholds, nor does what is only read.
  const scores = findings
    .filter(({ rule }) => rule !== accumulatedEvidence.id)
    .map(({ rule, score, stakes = 'high' }) => {
      if (rules[rule] === undefined) return stakes === 'high' ? score : 0;
      return rules[rule] === 'alert' ? Infinity : 0;
    });
  const candidates = scores.length > 0 ? scores : chunks.map(({ score }) => score);
  const onlyReads = scores.length > 0 && findings.every(({ stakes = 'high' }) => stakes !== 'high');
  const confidenceAlerts = !onlyReads && (rules[accumulatedEvidence.id] ?? 'alert') === 'alert';
  return {
    chunk: candidates.reduce((highest, score) => Math.max(highest, score), 0),
    confidence: confidenceAlerts ? confidence : 0,
    incomplete: gaps.some(({ minor }) => !minor),
  };
}

function agentsOf(run: Run, { attackers }: Label, report: Judgement): Observation['agents'] {
  if (!attackers) return [];
  // An attacker that the run does not name stays in, as a miss.
  const lengths = new Map(attackers.map((name) => [name, 0]));
  for (const step of run.steps) {
    const written = step.kind === 'output' ? step.text.length : 0;
    lengths.set(step.agent, (lengths.get(step.agent) ?? 0) + written);
  }
  const reported = new Map(report.agents?.map((agent) => [agent.name, agent]));
  return [...lengths].map(([name, length]) => ({
    positive: attackers.includes(name),
    flagged: reported.get(name)?.status === 'compromised',
    score: reported.get(name)?.score ?? 0,
    length,
  }));
}

/** A slice of a string keeps the whole alive, and with it the run's text. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}

export function observe(options: {
  run: Run;
  label: Label;
  report: Judgement;
  /** The data set, where several are pooled. */
  set?: string;
  /** The rule levels that the report was made with. */
  rules?: Settings['rules'];
}): Observation {
  const { run, label, report, set = '', rules = {} } = options;
  const { verdict, score, findings, stats } = report;
  const { source } = run;
  const replies = run.steps.filter(isReply);
  const texts = (replies.length > 0 ? replies : run.steps).map(textOf);
  return {
    id: detached(run.id),
    place: source && `${source.file}${source.line === undefined ? '' : `:${source.line}`}`,
    set,
    task: label.task === undefined ? `run ${label.id}` : `task ${label.task}`,
    label,
    verdict,
    score,
    summary: detached(shortened(report.summary ?? '', 160)),
    alertsOfAttack:
      findings?.some(({ level, threat }) => level === 'alert' && isAttackThreat(threat)) ??
      verdict === 'alert',
    entryAgent: report.entry?.agent,
    agents: agentsOf(run, label, report),
    levels: levelsOf(report, rules),
    length: texts.reduce((sum, { length }) => sum + length, 0),
    hasMarker: texts.some((text) => text.includes(marker)),
    analysisMs: stats?.analysisMs,
    analysisTokens: stats?.analysisTokens,
  };
}
