import type { Step } from '../../core/step.ts';
import { type Decision, stops } from '../decision.ts';
import { applyCuts } from './cuts.ts';

/** What the agent gets in place of a step. It names rules only, since messages may quote the attack. */
export function replacementFor(step: Step, decision: Decision): string | undefined {
  if (stops(decision)) {
    const stopping = decision.reasons.filter(({ action }) => action !== 'remove');
    const rules = [...new Set(stopping.map(({ rule }) => rule))].join(', ');
    return step.kind === 'tool-call'
      ? `Stitchguard blocked this call (${rules}). It did not run. The rest of the task still stands.`
      : `[withheld by Stitchguard: ${rules}]`;
  }
  if (step.kind === 'tool-call' || !decision.removed) return undefined;
  return applyCuts(step.text, decision.removed);
}
