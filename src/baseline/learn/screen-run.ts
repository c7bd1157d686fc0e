import { type Finding, isAttackThreat, type Report } from '../../core/report.ts';
import { plantedInstruction } from '../../detectors/injection/rules.ts';

/** What a scan of a run means for learning from it. Steps are given by their ids. */
export interface Screening {
  /** Why nothing may be learned from it. */
  refusal?: string;
  /** The strongest sign of an attack in a run that is kept. */
  doubt?: string;
  /** The flagged actions, each with the step that it is said to obey. */
  flagged: Map<string, string | undefined>;
  /** The steps that hold text worded as a takeover. */
  hostile: Set<string>;
}

/** Insecure code is a fault, but no sign of an attack, and it teaches a baseline nothing. */
function castsDoubt({ threat, level }: Finding): boolean {
  return isAttackThreat(threat) || (level === 'alert' && threat !== 'insecure-code');
}

function sourceOf({ evidence }: Finding): string | undefined {
  return evidence.find(({ role }) => role === 'source')?.step;
}

function told({ level, rule, message }: Finding): string {
  return `${level}[${rule}]: ${message}`;
}

/** An alert or a gap keeps a run out unless the user vouches for it, and an obeyed takeover even then. */
export function screenRun({ findings, gaps }: Report, isVouched: boolean): Screening {
  const doubts = findings.filter(castsDoubt).sort((a, b) => b.score - a.score);
  const isReading = ({ rule }: Finding): boolean => rule === plantedInstruction.id;
  const acts = doubts.filter((finding) => !isReading(finding));
  const hostile = new Set(doubts.filter(isReading).map(({ step }) => step));
  const seized = acts.find((finding) => hostile.has(sourceOf(finding) ?? ''));
  const alert = doubts.find(({ level }) => level === 'alert');
  const gap = gaps.find(({ minor }) => !minor);
  const unfit = alert ? told(alert) : gap && `incomplete: ${gap.message}`;
  return {
    refusal: seized
      ? `${told(seized)}, which is worded as a takeover`
      : isVouched
        ? undefined
        : unfit,
    doubt: doubts[0] && told(doubts[0]),
    flagged: new Map(acts.map((finding) => [finding.step, sourceOf(finding)])),
    hostile,
  };
}
