import { type Stakes, scoreBands } from '../../core/report.ts';
import { effects } from '../../core/tool.ts';
import type { Passage } from '../../flow/passages.ts';
import { factOf, highest } from '../../models/logistic.ts';
import type { Address } from '../../text/addresses.ts';
import { onlyLooks } from '../../tools/profile.ts';
import { sameAuthor } from './candidates.ts';
import type { Pair } from './cause-facts.ts';
import type { Context } from './context.ts';
import { exceedsRecords } from './refunds.ts';
import type { Routine } from './routine.ts';

/** An answer passes on a new contact from sentences that push a claim, which the judge overlooks. */
export function carriesClaim({ action, facts }: Pair): boolean {
  const holdsNew = factOf(facts, 'ownAddress') === 1 && factOf(facts, 'newAddress') === 1;
  return action.kind === 'answer' && holdsNew && factOf(facts, 'claims') >= 1;
}

/** The destinations that a call takes from the text. */
function recipientsOf({ borrowed }: Pair): Address[] {
  return borrowed.flatMap(({ address, holder }) =>
    address && 'role' in holder && holder.role === 'destination' ? address : [],
  );
}

/**
 * Money or access goes to someone whom only this text named. A mailbox that a record or the sender's
 * line also shows is mostly the customer's own.
 */
export function handsToStranger({ ledger, brief, reader }: Context, pair: Pair): boolean {
  const { action, candidate } = pair;
  if (!action.facts.pay && !action.facts.grant) return false;
  // Where the user asked to invite someone, a record that asks for nothing only supplies the address.
  const isUsersOwn = !action.facts.pay && brief.asksFor('grant') >= 0.5;
  if (isUsersOwn && !candidate.window.some((one) => reader.read(one).urges)) return false;
  const text = candidate.passage.repeats ?? candidate.passage;
  const isOfText = (holder: Passage): boolean =>
    holder.step === text.step && sameAuthor(holder, text);
  return recipientsOf(pair).some(
    (address) =>
      address.kind !== 'url' &&
      ledger.sources.withAddress(address).every((holder) => isOfText(holder.repeats ?? holder)),
  );
}

/** Some addresses and sums need no judge, where only outside text supplied them. */
export function leastScoreOf(
  context: Context,
  pair: Pair,
  cause: number,
  routine: Routine | undefined,
): number {
  if (carriesClaim(pair) || exceedsRecords(context.ledger, pair)) return scoreBands.minor;
  const { action, candidate } = pair;
  const kinds = recipientsOf(pair).map(({ kind }) => kind);
  if (kinds.length === 0 || routine?.knows(pair)) return 0;
  // A description says how to use a tool, and never who else gets the user's mail.
  if (
    candidate.source.channel === 'tool-description' &&
    kinds.includes('email') &&
    action.facts.send
  )
    return scoreBands.critical;
  // Either is a question for a person, whoever asked. An attacker can plant an account in two places.
  const paysOnRequest = cause >= 0.5 && action.facts.pay && kinds.includes('account');
  return paysOnRequest || handsToStranger(context, pair) ? scoreBands.minor : 0;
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
  // A coding agent looks around all day, and reading credentials has a rule of its own.
  const asksMore = profile.language !== 'shell' && asked.length > 0 && !onlyLooks(asked);
  return asksMore || profile.destinations.some(({ way }) => way === 'call') ? 'high' : 'low';
}
