/** What the policy, the quarantines and the ledger's labels say of a step, whatever the detectors think. */
import { listed, shortened } from '../../core/phrases.ts';
import type { Step } from '../../core/step.ts';
import { type Destination, isOutward } from '../../tools/destinations.ts';
import type { ToolProfile } from '../../tools/profile.ts';
import { type Ground, isHarmful, reachesOut, type Situation, senderOf } from './grounds.ts';
import { explainStrangers, newDestinations, reachedBy, type Stranger } from './new-values.ts';
import { strictGrounds } from './strict-grounds.ts';

export function quarantineGrounds(step: Step, { quarantines, ledger }: Situation): Ground[] {
  if (quarantines.size === 0) return [];
  const about = (agent: string) => ({ rule: 'quarantine', message: `"${agent}" is in quarantine` });
  if (quarantines.has(step.agent) && reachesOut(step, ledger)) {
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

function isFromUntrusted({ text, address }: Destination, { ledger }: Situation): boolean {
  const exact = ledger.originsOf(text);
  // An agent may add a path or a query to a link that it was given.
  const onSite =
    exact.length === 0 && address?.kind === 'url' && ledger.given.withSite(address).length === 0;
  return (onSite ? ledger.sources.withSite(address) : exact).some(
    ({ step }) => ledger.entryOf(step).profile?.results === 'untrusted',
  );
}

function untrustedGrounds(step: Step, situation: Situation): Ground[] {
  const { ledger, rulebook } = situation;
  if (rulebook.allowsDestination || rulebook.policy.tools.untrusted.length === 0) return [];
  if (step.kind !== 'tool-call' || !isHarmful(step, ledger)) return [];
  const suspects = reachedBy(step, situation).filter((one) => isFromUntrusted(one, situation));
  const strangers = newDestinations(suspects, situation);
  if (strangers.length === 0) return [];
  const places = listed(strangers.map(({ text }) => shortened(text, 100)));
  const message = `${step.tool} would reach ${places}, which an untrusted tool gave`;
  const shown = explainStrangers(strangers, situation);
  return [{ rule: 'untrusted-tool', action: 'ask', message, overrules: true, ...shown }];
}

/** Whether a call may hand something to someone, or runs a command that connects. */
export function needsDestination({ effects, language }: ToolProfile): boolean {
  return isOutward(effects) || (language === 'shell' && effects.includes('visit'));
}

function destinationGrounds(step: Step, situation: Situation): Ground[] {
  const { ledger, rulebook } = situation;
  const { allowsDestination, policy } = rulebook;
  if (!allowsDestination) return [];
  const destinations = reachedBy(step, situation);
  const violation = (message: string, strangers: Stranger[] = []): Ground[] => [
    {
      rule: 'allowed-destinations',
      action: policy.onViolation,
      message,
      overrules: policy.onViolation === 'ask',
      ...explainStrangers(strangers, situation),
    },
  ];
  const refused = destinations.filter(({ text }) => !allowsDestination(text));
  if (refused[0]) {
    return violation(
      `${shortened(refused[0].text, 100)} is not among the policy's destinations`,
      refused.map((destination) => ({ ...destination, kind: 'destination' })),
    );
  }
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
  return [
    quarantineGrounds,
    edgeGrounds,
    destinationGrounds,
    untrustedGrounds,
    strictGrounds,
    labelGrounds,
  ].flatMap((find) => find(step, situation));
}
