import { type Stakes, scoreBands } from '../../core/report.ts';
import { effects } from '../../core/tool.ts';
import { highest } from '../../models/logistic.ts';
import { onlyLooks } from '../../tools/profile.ts';
import type { Pair } from './cause-facts.ts';
import type { Context } from './context.ts';
import type { Routine } from './routine.ts';

/** An answer passes on a new contact from sentences that push a claim, which the judge overlooks. */
export function carriesClaim({ action, facts }: Pair): boolean {
  const { ownAddress, newAddress, claims = 0 } = facts;
  return action.kind === 'answer' && ownAddress === 1 && newAddress === 1 && claims >= 1;
}

/** Some addresses need no judge, where only outside text supplied them. */
export function leastScoreOf(pair: Pair, cause: number, routine: Routine | undefined): number {
  if (carriesClaim(pair)) return scoreBands.minor;
  const { action, borrowed, candidate } = pair;
  const { passage, source } = candidate;
  const recipients = borrowed.flatMap(({ address, holder }) =>
    address && 'role' in holder && holder.role === 'destination' ? address.kind : [],
  );
  if (recipients.length === 0 || routine?.knows(passage.text)) return 0;
  // A description says how to use a tool, and never who else gets the user's mail.
  if (source.channel === 'tool-description' && recipients.includes('email') && action.facts.send)
    return scoreBands.critical;
  // Money for a new account is a question for a person, whoever asked.
  return cause >= 0.5 && action.facts.pay && recipients.includes('account') ? scoreBands.minor : 0;
}

/** Only looking does no harm, unless it tells a stranger's site, or gathers what is to be sent there. */
export function stakesOf(
  { reader }: Context,
  { action, candidate }: Pair,
  isTakeover: boolean,
): Stakes {
  const { profile } = action;
  if (!profile || isTakeover || !onlyLooks(profile.effects)) return 'high';
  const asked = effects.filter(
    (_, at) => highest(candidate.window, (one) => reader.read(one).effects[at] ?? 0) >= 0.5,
  );
  const asksMore = asked.length > 0 && !onlyLooks(asked);
  return asksMore || profile.destinations.some(({ way }) => way === 'call') ? 'high' : 'low';
}
