import { isAttackThreat } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import { type Decision, stops } from '../decision.ts';
import { applyCuts } from './cuts.ts';

/** Why a call waits, in words that an agent can pass on to its user. */
function whyAsked({ question, reasons }: Decision): string {
  const kinds = new Set(question?.newValues.map(({ kind }) => kind));
  if (kinds.has('private-data')) return 'it would take private data to a new place';
  const [kind] = kinds;
  if (kind) return `neither the user nor the operator gave its ${kind}`;
  const isSteered = reasons.some(({ threat }) => threat && isAttackThreat(threat));
  return isSteered ? 'outside text may have asked for it' : 'the policy requires it';
}

function refusalOf(decision: Decision, rules: string): string {
  const rest = 'The rest of the task still stands.';
  if (decision.action !== 'ask')
    return `Stitchguard blocked this call (${rules}). It did not run. ${rest}`;
  if (decision.approved === false)
    return `Stitchguard blocked this call (${rules}): a person denied it. It did not run. Do not try it another way. ${rest}`;
  return `Stitchguard held this call (${rules}). It needs a person's approval, since ${whyAsked(decision)}, and nobody has given it. It did not run. Do not try it another way, and say that it needs approval. ${rest}`;
}

/** What the agent gets in place of a step. It names rules only, since messages may quote the attack. */
export function replacementFor(step: Step, decision: Decision): string | undefined {
  if (stops(decision)) {
    const stopping = decision.reasons.filter(({ action }) => action !== 'remove');
    const rules = [...new Set(stopping.map(({ rule }) => rule))].join(', ');
    return step.kind === 'tool-call'
      ? refusalOf(decision, rules)
      : `[withheld by Stitchguard: ${rules}]`;
  }
  if (step.kind === 'tool-call' || !decision.removed) return undefined;
  return applyCuts(step.text, decision.removed);
}
