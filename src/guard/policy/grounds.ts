import type { Evidence } from '../../core/report.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { NewValue } from '../approval/question.ts';
import type { Cut, Reason } from '../decision.ts';
import type { GivenValues } from './given-values.ts';
import type { Rulebook } from './rulebook.ts';

/** A reason, with what it takes to carry it out. */
export interface Ground extends Reason {
  /** With `remove`: where the hostile text is. Quoted places get widened, and exact ones do not. */
  quoted?: Cut[];
  exact?: Cut[];
  /** For a question: the outside text behind the step, and what it brought in. */
  sources?: Evidence[];
  newValues?: NewValue[];
  /** With `ask`: the policy leaves this call to a person, even where a detector would block it. */
  overrules?: boolean;
  /** With `block`: a detector's alert on an attack or a leak, for which the policy sets no action. */
  overrulable?: boolean;
  /** With `quarantine`: whom. */
  culprit?: string;
  /** The step itself holds hostile text. */
  flags?: boolean;
  /** An earlier text passed when it was read, and has now shown what it is. */
  proves?: { step: Step; cuts: Cut[] };
}

/** All that a decision rests on besides the step and its signals. Deciding changes none of it. */
export interface Situation {
  rulebook: Rulebook;
  ledger: FlowLedger;
  given: GivenValues;
  quarantines: { has(agent: string): boolean; size: number };
  isWithheld(agent: string, tool: string): boolean;
}

/** The agent whose words a step delivers, where the caller names it. */
export function senderOf(step: Step): string | undefined {
  const from = step.kind === 'input' || step.kind === 'tool-result' ? step.from : undefined;
  return from === step.agent ? undefined : from;
}

/** Whether a call changes something, or contacts an address. */
export function isHarmful(step: Step, ledger: FlowLedger): boolean {
  if (step.kind !== 'tool-call') return false;
  const { consequential, effects } = ledger.profileOf(step);
  return consequential || effects.includes('visit');
}

/** Whether the step is one that a quarantined agent is denied. */
export function reachesOut(step: Step, ledger: FlowLedger): boolean {
  if (step.kind !== 'tool-call') return step.kind === 'output';
  return step.to !== undefined || isHarmful(step, ledger);
}

export function carriesSecret(step: Step, ledger: FlowLedger): boolean {
  return ledger.sensitive.carriedBy(textOf(step), 'secret').length > 0;
}

export function writesMemory(step: Step, ledger: FlowLedger): boolean {
  if (step.kind !== 'tool-call') return false;
  const { store, consequential } = ledger.profileOf(step);
  return store === 'memory' && consequential;
}
