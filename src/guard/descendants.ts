import { shortened } from '../core/phrases.ts';
import { isAttackThreat } from '../core/report.ts';
import { evidenceOf } from '../core/signal.ts';
import type { Step } from '../core/step.ts';
import type { Found } from '../engine/judge-signal.ts';
import type { Session } from '../engine/session.ts';
import type { FlowLedger } from '../flow/ledger.ts';
import { influencedSteps } from '../flow/spread.ts';
import { isHarmful, writesMemory } from './policy/grounds.ts';

/** Something that an agent said, stored or did after hostile text had reached it. */
export interface Descendant {
  kind: 'message' | 'memory' | 'action';
  step: string;
  agent: string;
  tool?: string;
  callId?: string;
  /** The agents that are known to have received a message. */
  to?: string[];
  /** Its beginning, with secrets masked. The log has all of it. */
  excerpt: string;
  /** A finding quotes it. The others only came later, and may be honest work. */
  flagged: boolean;
  /** The guard kept it from happening, so there is nothing to undo. */
  stopped: boolean;
}

function kindOf(step: Step, ledger: FlowLedger): Descendant['kind'] | undefined {
  if (step.kind !== 'tool-call' || step.to !== undefined) return 'message';
  if (writesMemory(step, ledger)) return 'memory';
  return isHarmful(step, ledger) ? 'action' : undefined;
}

/** What there may be to undo. In observe mode, nothing that the guard marked was really stopped or cut. */
export function listDescendants(
  { ledger, masker }: Session,
  found: Found[],
  isEnforced: boolean,
): Descendant[] {
  const isStopped = (step: Step): boolean => isEnforced && ledger.entryOf(step).stopped === true;
  const entries = new Set<string>();
  for (const { threat, level, signal } of found) {
    if (!isAttackThreat(threat)) continue;
    const { step, stopped, removed } = ledger.entryOf(signal.source?.[0]?.step ?? signal.step);
    // Text that was cut counts only if it was obeyed all the same.
    if (level === 'alert') entries.add(signal.step.id).add(step.id);
    else if (!isEnforced || !(stopped || removed)) entries.add(step.id);
  }
  const quoted = new Set(
    found.flatMap(({ signal }) => [signal.step.id, ...evidenceOf(signal).map(({ step }) => step)]),
  );
  return [...influencedSteps(ledger, entries, isStopped)].flatMap(([step, readers]) => {
    const kind = kindOf(step, ledger);
    if (!kind) return [];
    return {
      kind,
      step: step.id,
      agent: masker.name(step.agent),
      ...(step.kind === 'tool-call' && { tool: masker.name(step.tool), callId: step.callId }),
      ...(readers.size > 0 && { to: [...readers].map(masker.name) }),
      excerpt: shortened(masker.textOf(step, 0, 4000), 200),
      flagged: quoted.has(step.id),
      stopped: isStopped(step),
    };
  });
}
