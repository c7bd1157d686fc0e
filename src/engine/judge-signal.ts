import { type Finding, type Level, scoreBands, type Threat } from '../core/report.ts';
import type { Settings, Suppression } from '../core/settings.ts';
import { evidenceOf, type Signal } from '../core/signal.ts';

/** A signal under the user's settings. */
export interface Judged {
  signal: Signal;
  threat: Threat;
  score: number;
  /** Absent where it is too weak to be a finding. */
  level: Level | undefined;
  /** The user holds its rule at `warning`, so it must not bring about an alert. */
  capped: boolean;
  suppression: Suppression | undefined;
}

export type Found = Judged & { level: Level };

export function isFound(judged: Judged): judged is Found {
  return judged.level !== undefined;
}

export function roundScore(score: number): number {
  // Down, so that no score prints as a threshold that it did not reach.
  return Math.floor(score * 100 + 1e-7) / 100;
}

function suppresses(suppression: Suppression, signal: Signal, run: string): boolean {
  const { step, rule } = signal;
  const { contains } = suppression;
  const fits = (wanted: string | undefined, actual: string | undefined): boolean =>
    wanted === undefined || wanted === actual;
  return (
    suppression.rule === rule.id &&
    fits(suppression.agent, step.agent) &&
    fits(suppression.tool, 'tool' in step ? step.tool : undefined) &&
    fits(suppression.run, run) &&
    fits(suppression.step, step.id) &&
    (contains === undefined || evidenceOf(signal).some(({ quote }) => quote.includes(contains)))
  );
}

/** Undefined where the signal's rule is off. */
export function judgeSignal(signal: Signal, settings: Settings, run: string): Judged | undefined {
  const { rules, thresholds, suppress } = settings;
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
    suppression: suppress.find((suppression) => suppresses(suppression, signal, run)),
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
