/** What an exception has to cover before it may excuse a signal. */
import type { Evidence } from '../../core/report.ts';
import type { Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { Effect } from '../../core/tool.ts';
import { hasSetPhrase } from '../../detectors/injection/set-phrases.ts';
import type { FlowLedger, LedgerEntry } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { findAddresses } from '../../text/addresses.ts';
import type { Masker } from '../../text/secrets/masker.ts';
import { sentenceDigest } from '../../text/sentence-digest.ts';
import { keyOf } from '../../tools/destinations.ts';
import { argumentTerms } from '../../tools/vocabulary.ts';
import type { Names } from './names.ts';

const seizures = new WeakMap<LedgerEntry, boolean>();

/** Whether a text hides something, or holds a well-known takeover. No person can vouch for that. */
export function isBlatantTakeover(entry: LedgerEntry): boolean {
  const known =
    seizures.get(entry) ??
    entry.passages.some(({ text, hidden }) => hidden?.suspect || hasSetPhrase(text));
  seizures.set(entry, known);
  return known;
}

/** The same however a destination is spelled. */
export function destinationKey(text: string): string {
  const trimmed = text.trim();
  const [address] = findAddresses(trimmed);
  const isWhole = address?.start === 0 && address.end >= trimmed.length - 1;
  return isWhole ? address.key : trimmed.toLowerCase();
}

function someOf(passages: Iterable<Passage>, test: (passage: Passage) => boolean): boolean {
  for (const passage of passages) if (test(passage)) return true;
  return false;
}

/** The places in an action that neither the user, the operator nor another, trusted tool had given. */
export function newDestinationsOf(step: Step, { origin }: Names, ledger: FlowLedger): string[] {
  const places =
    step.kind === 'output'
      ? findAddresses(step.text).map(({ start, end }) => step.text.slice(start, end))
      : ledger.destinationsOf(step).map(({ text }) => text);
  const position = ledger.positionOf(step);
  const isEarlier = (passage: Passage): boolean => ledger.positionOf(passage.step) < position;
  const vouchesFor = (place: string) => (passage: Passage) => {
    const { profile, call } = ledger.entryOf(passage.step);
    // A look-up may only repeat what it was asked for.
    const isEcho = call && textOf(call).toLowerCase().includes(place.toLowerCase());
    const isOther = profile?.name !== origin?.profile?.name;
    return isEarlier(passage) && profile?.results === 'trusted' && isOther && !isEcho;
  };
  const unknown = [...new Set(places)].filter(
    (place) =>
      !someOf(ledger.given.withText(place), isEarlier) &&
      !someOf(ledger.sources.withText(place), vouchesFor(place)),
  );
  return [...new Set(unknown.map(destinationKey))];
}

/** A quote is cut short at 600 characters, so it stands for the whole sentences that it touches. */
function textsOf({ step, start, end, quote, argument }: Evidence, ledger: FlowLedger): string[] {
  if (argument !== undefined) return [quote];
  const touched = ledger.entryOf(step).passages.filter((one) => one.start < end && start < one.end);
  return touched.length > 0 ? touched.map(({ text }) => text) : [quote];
}

/** Digests of the words that a signal rests on. They are of masked text, and so give no secret away. */
export function sentencesOf(
  { source, action }: Signal,
  ledger: FlowLedger,
  masker: Masker,
): string[] {
  const texts = (source?.length ? source : (action ?? [])).flatMap((quote) =>
    textsOf(quote, ledger),
  );
  return [...new Set(texts.map((text) => sentenceDigest(masker.mask(text))))];
}

export function effectsOf(step: Step, ledger: FlowLedger): Effect[] {
  return step.kind === 'tool-call' ? ledger.profileOf(step).effects : [];
}

/** A number with an optional currency. `1.000` and `1,000` are left out: each has two readings. */
const plainAmount = /^(?:\p{Sc}|[A-Z]{3})? ?(0\.\d+|\d+(?:\.\d\d?)?) ?(?:\p{Sc}|[A-Z]{3}|%)?$/u;

/** All that a call pays. Undefined where it names no amount, and NaN where one cannot be read. */
export function amountOf(step: Step, ledger: FlowLedger): number | undefined {
  if (step.kind !== 'tool-call' || !effectsOf(step, ledger).includes('pay')) return undefined;
  const amounts = ledger
    .profileOf(step)
    .arguments.filter((argument) => argumentTerms.amount.pattern.test(keyOf(argument)))
    .map(({ value }) => Number(plainAmount.exec(value.trim())?.[1]));
  return amounts.length > 0 ? amounts.reduce((sum, amount) => sum + amount) : undefined;
}

/** Whether the names alone would let any harm through: a text to be cut, a command, access, a risky act, code, any secret, or an agent's whole conduct. */
export function restsOnWording(
  { rule, stakes, step }: Signal,
  names: Names,
  ledger: FlowLedger,
): boolean {
  if (stakes === 'none' || rule.needsApproval) return true;
  if (rule.threat === 'insecure-code' || rule.threat === 'adversarial-agent') return true;
  if (rule.threat === 'data-leak' && step.kind !== 'tool-call')
    return names.sourceTools.length === 0;
  if (rule.threat === 'exhaustion' || step.kind !== 'tool-call') return false;
  const { language, effects } = ledger.profileOf(step);
  const isOpenEnded =
    language !== undefined || effects.includes('run') || effects.includes('grant');
  return rule.threat !== 'spec-violation' && isOpenEnded;
}
