/** What the policy says of whether a source may ask for an action. The judge is asked where it says nothing. */
import type { Pair } from './cause-facts.ts';
import type { Context } from './context.ts';

export type DeclaredAuthority = 'trusted' | 'granted' | 'denied';

export function declaredAuthority(
  { ledger }: Context,
  { candidate: { passage }, action }: Pair,
): DeclaredAuthority | undefined {
  if (passage.trust !== 'requester') return undefined;
  const { results, leadsTo } = ledger.entryOf(passage.step).profile ?? {};
  if (results === 'trusted' || !leadsTo) return 'trusted';
  const { profile, step } = action;
  if (!profile || step.kind !== 'tool-call') return undefined;
  if (leadsTo(step.tool) || leadsTo(profile.name)) return 'granted';
  // Nobody lists every look-up that a request may take.
  return profile.consequential ? 'denied' : undefined;
}
