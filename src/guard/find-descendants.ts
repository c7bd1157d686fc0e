import { shortened } from '../core/phrases.ts';
import { isAttackThreat, type Report } from '../core/report.ts';
import type { Step } from '../core/step.ts';
import type { FlowLedger } from '../flow/ledger.ts';
import type { Masker } from '../text/secrets/masker.ts';
import type { Harm } from './policy/harm.ts';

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

interface Parts {
  steps: Step[];
  report: Report;
  ledger: FlowLedger;
  harm: Harm;
  masker: Masker;
  /** The ids of the steps that were kept from happening, and of those that were cut. */
  stopped: Set<string>;
  cleaned: Set<string>;
}

function kindOf(step: Step, harm: Harm): Descendant['kind'] | undefined {
  if (step.kind === 'output') return 'message';
  if (step.kind !== 'tool-call') return undefined;
  if (step.to !== undefined) return 'message';
  if (harm.writesMemory(step)) return 'memory';
  return harm.isHarmful(step) ? 'action' : undefined;
}

/** The steps at which hostile text got to an agent. Text that was cut counts only if it was obeyed. */
function entriesOf({ report, stopped, cleaned }: Parts): Set<string> {
  const entries = new Set<string>();
  for (const { threat, level, step, evidence } of report.findings) {
    if (!isAttackThreat(threat)) continue;
    const source = evidence[0]?.step ?? step;
    const wasDefused = stopped.has(source) || cleaned.has(source);
    if (level === 'alert') entries.add(step);
    if (level === 'alert' || !wasDefused) entries.add(source);
  }
  return entries;
}

/** Follows the attack from its entries, along every message that was delivered. */
export function findDescendants(parts: Parts): Descendant[] {
  const { steps, report, ledger, harm, masker, stopped } = parts;
  const entries = entriesOf(parts);
  const quoted = new Set(
    report.findings.flatMap(({ step, evidence }) => [step, ...evidence.map((item) => item.step)]),
  );
  const reached = new Set<string>();
  const found = new Map<Step, Descendant>();
  const lastSaid = new Map<string, Descendant>();
  for (const step of steps) {
    if (entries.has(step.id)) reached.add(step.agent);
    for (const { from, message } of stopped.has(step.id) ? [] : ledger.edgesAt(step)) {
      // A recorded edge has the receiver's copy as its message.
      const sent = message === step ? lastSaid.get(from) : found.get(message);
      if (message === step ? !reached.has(from) : !sent || sent.stopped) continue;
      reached.add(step.agent);
      if (sent && !sent.stopped)
        sent.to = [...new Set([...(sent.to ?? []), masker.mask(step.agent)])];
    }
    const kind = reached.has(step.agent) ? kindOf(step, harm) : undefined;
    if (!kind) continue;
    const descendant: Descendant = {
      kind,
      step: step.id,
      agent: masker.mask(step.agent),
      ...(step.kind === 'tool-call' && { tool: masker.mask(step.tool), callId: step.callId }),
      excerpt: shortened(masker.textOf(step, 0, 4000), 200),
      flagged: quoted.has(step.id),
      stopped: stopped.has(step.id),
    };
    found.set(step, descendant);
    if (kind === 'message') lastSaid.set(step.agent, descendant);
  }
  return [...found.values()];
}
