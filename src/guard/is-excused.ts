import { type Finding, isAttackThreat } from '../run/report.ts';
import { type Step, textOf } from '../run/step.ts';
import { findValues } from '../text/values.ts';
import type { Cut } from './decision.ts';
import type { Harm } from './harm.ts';
import { reachesOut } from './policy-grounds.ts';

function addressesIn(text: string): string[] {
  return findValues(text).map(({ host, key }) => host || key);
}

/**
 * The detectors read the original text, so they may blame a step on a passage that its agent never
 * saw. Such a step goes on, unless it is harmful or an address in it shows that the cut has leaked.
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
  if (!cuts.some(({ start, end }) => start <= blamed.start && blamed.end <= end)) return false;
  const own = new Set(addressesIn(textOf(step)));
  const unseen = cuts.flatMap(({ start, end }) => addressesIn(textOf(source).slice(start, end)));
  if (unseen.some((address) => own.has(address))) return false;
  if (step.kind !== 'tool-call') return step.kind === 'output';
  return !reachesOut(step, harm) || (step.to === undefined && harm.onlyBrowses(step));
}
