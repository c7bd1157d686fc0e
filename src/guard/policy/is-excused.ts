import { type Finding, isAttackThreat } from '../../core/report.ts';
import { type Step, textOf } from '../../core/step.ts';
import { findAddresses } from '../../text/addresses.ts';
import type { Cut } from '../decision.ts';
import { overlaps } from '../redact/cuts.ts';
import type { Harm } from './harm.ts';
import { reachesOut } from './policy-grounds.ts';

function addressesIn(text: string): string[] {
  return findAddresses(text).map(({ host, key }) => host || key);
}

/**
 * The detectors read the original text, so they may blame a step on a passage that its agent never
 * saw. Such a step goes on, unless it is a harmful call with an alert, or an address in it shows
 * that the cut has leaked.
 */
export function isExcused(options: {
  step: Step;
  finding: Finding;
  /** The step that the finding blames, and what was cut out of it. */
  source: Step;
  cuts: Cut[];
  harm: Harm;
}): boolean {
  const { step, finding, source, cuts, harm } = options;
  const [blamed] = finding.evidence;
  if (!blamed || source === step || !isAttackThreat(finding.threat)) return false;
  const isWarning = finding.level === 'warning';
  const covers = (cut: Cut): boolean => cut.start <= blamed.start && blamed.end <= cut.end;
  // A quote may run on into the honest text beside the attack. Only an alert counts for that part.
  if (!cuts.some((cut) => (isWarning ? overlaps(cut, blamed) : covers(cut)))) return false;
  const own = new Set(addressesIn(textOf(step)));
  const unseen = [...cuts, blamed].flatMap(({ start, end }) =>
    addressesIn(textOf(source).slice(start, end)),
  );
  if (unseen.some((address) => own.has(address))) return false;
  if (step.kind !== 'tool-call') return step.kind === 'output';
  return isWarning || !reachesOut(step, harm);
}
