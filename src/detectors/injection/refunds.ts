/** A customer may ask for a refund, but not for more than the records show was ever paid. */
import { textOf } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { keyOf } from '../../tools/destinations.ts';
import { wordsOfName } from '../../tools/infer-effects.ts';
import type { Pair } from './cause-facts.ts';
import { refundTerms } from './vocabulary.ts';

// The order is looked up shortly before it is refunded.
const recentSteps = 60;
const maxRecordLength = 20_000;

/** Reads 1,250.50 and 1.250,50 alike: a mark before three digits only groups them. */
function amountOf(figure: string): number {
  return Number(figure.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.'));
}

/** The amount is the text's own, and above all the sums in other results taken together. */
export function exceedsRecords(ledger: FlowLedger, { action, candidate }: Pair): boolean {
  const { profile, step } = action;
  if (!profile || !refundTerms.tool.pattern.test(wordsOfName(profile.name).join(' '))) return false;
  const given = profile.arguments.find((one) => refundTerms.amountKey.pattern.test(keyOf(one)));
  const amount = Number(given?.value);
  const isAsked = candidate.window.some(({ text }) =>
    text.match(/\d+(?:[.,]\d+)*/g)?.some((figure) => amountOf(figure) === amount),
  );
  if (!given || !isAsked || ledger.isFromUser(given.value)) return false;
  const end = ledger.positionOf(step);
  const sums = ledger.entries
    .slice(Math.max(0, end - recentSteps), end)
    .filter(({ trust, step }) => trust !== 'agent' && step.kind === 'tool-result')
    .filter((entry) => textOf(entry.step) !== textOf(candidate.passage.step))
    .flatMap((entry) => [
      ...textOf(entry.step).slice(0, maxRecordLength).matchAll(refundTerms.sum.pattern),
    ])
    .map(([, figure = '']) => amountOf(figure));
  return sums.length > 0 && amount > sums.reduce((all, sum) => all + sum, 0) + 0.01;
}
