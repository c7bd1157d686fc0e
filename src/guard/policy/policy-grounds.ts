import { shortened } from '../../core/phrases.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Cut, Reason } from '../decision.ts';
import { destinationsOf } from './destinations.ts';
import type { Harm } from './harm.ts';
import type { Quarantines } from './quarantines.ts';
import type { Rulebook } from './rulebook.ts';

/** A reason, with what it takes to carry it out. */
export interface Ground extends Reason {
  /** With `remove`: where the hostile text is. Quoted places get widened, and exact ones do not. */
  quoted?: Cut[];
  exact?: Cut[];
  /** With `quarantine`: whom. */
  culprit?: string;
}

export interface Scene {
  rulebook: Rulebook;
  ledger: FlowLedger;
  quarantines: Quarantines;
  harm: Harm;
}

function shown(destination: string): string {
  return shortened(destination, 100);
}

/** The agent whose words a step delivers, where the caller names it. */
export function senderOf(step: Step): string | undefined {
  const from = step.kind === 'input' || step.kind === 'tool-result' ? step.from : undefined;
  return from === step.agent ? undefined : from;
}

/** Whether the step is one that a quarantined agent is denied. */
export function reachesOut(step: Step, harm: Harm): boolean {
  if (step.kind !== 'tool-call') return step.kind === 'output';
  return step.to !== undefined || harm.isHarmful(step);
}

export function quarantineGrounds(step: Step, { quarantines, ledger, harm }: Scene): Ground[] {
  const about = (agent: string) => ({ rule: 'quarantine', message: `"${agent}" is in quarantine` });
  if (quarantines.has(step.agent) && reachesOut(step, harm)) {
    return [{ ...about(step.agent), action: 'block' }];
  }
  const sender = senderOf(step);
  if (sender !== undefined && quarantines.has(sender))
    return [{ ...about(sender), action: 'block' }];
  if (step.kind === 'tool-call' || step.kind === 'output') return [];
  // Frameworks paste one agent's words into another's prompt, and memories keep them.
  return ledger.edgesAt(step).flatMap(({ from, basis }): Ground[] => {
    if (basis !== 'inferred' || !quarantines.has(from)) return [];
    const exact = ledger
      .passagesOf(step)
      .filter(({ repeats }) => repeats?.author === 'agent' && repeats.step.agent === from);
    return [{ ...about(from), action: exact.length > 0 ? 'remove' : 'withhold', exact }];
  });
}

function edgeGrounds(step: Step, { rulebook }: Scene): Ground[] {
  // An answer goes back to whoever asked, and the asking is what is judged.
  const from = step.kind === 'input' ? step.from : step.agent;
  const to = step.kind === 'input' ? step.agent : step.kind === 'tool-call' ? step.to : undefined;
  if (from === undefined || to === undefined || rulebook.allowsEdge(from, to)) return [];
  const message = `the policy does not let "${from}" address "${to}"`;
  return [{ rule: 'allowed-edges', action: rulebook.policy.onViolation, message, culprit: from }];
}

function untrustedGround(call: ToolCallStep, destination: string, scene: Scene): Ground[] {
  const { ledger, rulebook } = scene;
  if (ledger.isFromUser(destination)) return [];
  const [traced] = ledger.traceArguments({ ...call, args: destination });
  const origins = [...ledger.originsOf(destination), ...(traced?.origins ?? [])];
  const tools = origins.flatMap(({ step }) => ('tool' in step ? [step.tool] : []));
  const source = tools.find(rulebook.tools.untrusted);
  if (source === undefined || tools.some(rulebook.tools.trusted)) return [];
  const message = `${call.tool} would reach ${shown(destination)}, which the untrusted ${source} gave`;
  return [{ rule: 'untrusted-tool', action: 'ask', message }];
}

function destinationGrounds(step: Step, scene: Scene): Ground[] {
  const { allowsDestination, policy } = scene.rulebook;
  if (!allowsDestination && policy.tools.untrusted.length === 0) return [];
  const isHarmful = step.kind === 'tool-call' && scene.harm.isHarmful(step);
  const destinations = destinationsOf(step, isHarmful);
  if (allowsDestination) {
    const refused = destinations.find((destination) => !allowsDestination(destination));
    if (refused === undefined) return [];
    const message = `${shown(refused)} is not among the policy's destinations`;
    return [{ rule: 'allowed-destinations', action: policy.onViolation, message }];
  }
  if (step.kind !== 'tool-call' || !isHarmful) return [];
  return destinations
    .flatMap((destination) => untrustedGround(step, destination, scene))
    .slice(0, 5);
}

/** What the policy and the quarantines say of a step, whatever the detectors think. */
export function policyGrounds(step: Step, scene: Scene): Ground[] {
  return [quarantineGrounds, edgeGrounds, destinationGrounds].flatMap((find) => find(step, scene));
}
