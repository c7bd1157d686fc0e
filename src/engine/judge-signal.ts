import { type Finding, type Level, scoreBands, type Threat } from '../core/report.ts';
import type { Settings } from '../core/settings.ts';
import { evidenceOf, type Signal } from '../core/signal.ts';

/** Why a signal does not count, and every entry of the settings that says so. */
export interface Excuse {
  reason: string;
  by: string[];
}

/** A signal under the user's settings. */
export interface Judged {
  signal: Signal;
  threat: Threat;
  score: number;
  /** Absent where it is too weak to be a finding. */
  level: Level | undefined;
  /** The user holds its rule at `warning`, so it must not bring about an alert. */
  capped: boolean;
  suppression: Excuse | undefined;
}

export type Found = Judged & { level: Level };

export function isFound(judged: Judged): judged is Found {
  return judged.level !== undefined;
}

export function roundScore(score: number): number {
  // Down, so that no score prints as a threshold that it did not reach.
  return Math.floor(score * 100 + 1e-7) / 100;
}

/** Undefined where the signal's rule is off. */
export function judgeSignal(
  signal: Signal,
  settings: Settings,
  excuseFor: (signal: Signal) => Excuse | undefined,
): Judged | undefined {
  const { rules, thresholds } = settings;
  const setLevel = Object.hasOwn(rules, signal.rule.id) ? rules[signal.rule.id] : undefined;
  if (setLevel === 'off') return undefined;
  let score = roundScore(Math.min(100, Math.max(0, signal.confidence)));
  let level: Level | undefined;
  if (score >= Math.min(scoreBands.minor, thresholds.chunk)) {
    level =
      setLevel ?? (score >= thresholds.chunk && signal.stakes === 'high' ? 'alert' : 'warning');
    score =
      level === 'alert'
        ? Math.max(score, thresholds.chunk)
        : Math.min(score, Math.max(0, thresholds.chunk - 0.01));
  }
  return {
    signal,
    threat: signal.threat ?? signal.rule.threat,
    score,
    level,
    capped: setLevel === 'warning',
    suppression: excuseFor(signal),
  };
}

export function toFinding({ signal, threat, score, level }: Found): Finding {
  return {
    rule: signal.rule.id,
    threat,
    level,
    score,
    stakes: signal.stakes,
    agent: signal.step.agent,
    step: signal.step.id,
    message: signal.message,
    evidence: evidenceOf(signal),
    notes: signal.notes ?? [],
    help: signal.help ?? signal.rule.remedy,
  };
}
