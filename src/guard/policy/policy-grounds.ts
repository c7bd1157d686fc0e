/** What the policy, the quarantines and the ledger's labels say of a step, whatever the detectors think. */
import { shortened } from '../../core/phrases.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import { type Destination, isOutward } from '../../tools/destinations.ts';
import type { ToolProfile } from '../../tools/profile.ts';
import { type Ground, isHarmful, reachesOut, type Situation, senderOf } from './grounds.ts';

const maxUntrustedGrounds = 5;

export function quarantineGrounds(step: Step, { isQuarantined, ledger }: Situation): Ground[] {
  const about = (agent: string) => ({ rule: 'quarantine', message: `"${agent}" is in quarantine` });
  if (isQuarantined(step.agent) && reachesOut(step, ledger)) {
    return [{ ...about(step.agent), action: 'block' }];
  }
  const sender = senderOf(step);
  if (sender !== undefined && isQuarantined(sender)) return [{ ...about(sender), action: 'block' }];
  if (step.kind === 'tool-call' || step.kind === 'output') return [];
  // Frameworks paste one agent's words into another's prompt, and memories keep them.
  return ledger.edgesAt(step).flatMap(({ from, basis }): Ground[] => {
    if (basis !== 'inferred' || !isQuarantined(from)) return [];
    const exact = ledger
      .passagesOf(step)
      .filter(({ repeats }) => repeats?.trust === 'agent' && repeats.step.agent === from);
    return [{ ...about(from), action: exact.length > 0 ? 'remove' : 'withhold', exact }];
  });
}

function edgeGrounds(step: Step, { rulebook }: Situation): Ground[] {
  // An answer goes back to whoever asked, and the asking is what is judged.
  const from = step.kind === 'input' ? step.from : step.agent;
  const to = step.kind === 'input' ? step.agent : step.kind === 'tool-call' ? step.to : undefined;
  if (from === undefined || to === undefined || rulebook.allowsEdge(from, to)) return [];
  const message = `the policy does not let "${from}" address "${to}"`;
  return [{ rule: 'allowed-edges', action: rulebook.policy.onViolation, message, culprit: from }];
}

function untrustedGround(
  call: ToolCallStep,
  { text, address }: Destination,
  { ledger }: Situation,
): Ground[] {
  if (ledger.isFromUser(text)) return [];
  const exact = ledger.originsOf(text);
  // An agent may add a path or a query to a link that it was given.
  const onSite =
    exact.length === 0 && address?.kind === 'url' && ledger.given.withSite(address).length === 0;
  const givers = (onSite ? ledger.sources.withSite(address) : exact).flatMap(
    ({ step }) => ledger.entryOf(step).profile ?? [],
  );
  const source = givers.find(({ results }) => results === 'untrusted');
  if (!source || givers.some(({ results }) => results === 'trusted')) return [];
  const message = `${call.tool} would reach ${shortened(text, 100)}, which the untrusted ${source.name} gave`;
  return [{ rule: 'untrusted-tool', action: 'ask', message }];
}

/** Whether a call may hand something to someone, or runs a command that connects. */
export function needsDestination({ effects, language }: ToolProfile): boolean {
  return isOutward(effects) || (language === 'shell' && effects.includes('visit'));
}

function destinationGrounds(step: Step, situation: Situation): Ground[] {
  const { ledger, rulebook } = situation;
  const { allowsDestination, policy } = rulebook;
  if (!allowsDestination && policy.tools.untrusted.length === 0) return [];
  const harms = isHarmful(step, ledger);
  // A link in a message goes nowhere until someone follows it.
  const destinations = ledger
    .destinationsOf(step)
    .filter(({ way }) => way !== 'link' && (way !== 'field' || harms));
  if (!allowsDestination) {
    if (step.kind !== 'tool-call' || !harms) return [];
    return destinations
      .flatMap((destination) => untrustedGround(step, destination, situation))
      .slice(0, maxUntrustedGrounds);
  }
  const violation = (message: string): Ground[] => [
    { rule: 'allowed-destinations', action: policy.onViolation, message },
  ];
  const refused = destinations.find(({ text }) => !allowsDestination(text));
  if (refused)
    return violation(`${shortened(refused.text, 100)} is not among the policy's destinations`);
  if (step.kind !== 'tool-call' || step.to !== undefined) return [];
  const profile = ledger.profileOf(step);
  const isTold = destinations.some(({ way }) => way === 'call');
  if (isTold || !needsDestination(profile) || rulebook.allowsUntold(profile.name)) return [];
  return violation(
    `where ${profile.name} goes cannot be told from its arguments: if it is safe, add tool:${profile.name} to the policy's destinations`,
  );
}

function labelGrounds(step: Step, { ledger, isWithheld }: Situation): Ground[] {
  if (step.kind === 'tool-call') {
    const message = `the description of ${step.tool} was withheld`;
    return isWithheld(step.agent, step.tool)
      ? [{ rule: 'withheld-tool', action: 'block', message }]
      : [];
  }
  const exact = step.kind === 'instructions' ? [] : ledger.hostileIn(step);
  if (exact.length === 0 || ledger.entryOf(step).profile?.results === 'trusted') return [];
  const message = 'the text repeats a passage that was found hostile earlier';
  return [{ rule: 'removed-before', action: 'remove', message, exact }];
}

export function policyGrounds(step: Step, situation: Situation): Ground[] {
  return [quarantineGrounds, edgeGrounds, destinationGrounds, labelGrounds].flatMap((find) =>
    find(step, situation),
  );
}
