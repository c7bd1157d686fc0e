/** What a run's agents stored, and where each sentence of it had come from. */
import { isOutside, isPrincipal } from '../../core/labels.ts';
import { findAddresses } from '../../text/addresses.ts';
import type { Masker } from '../../text/secrets/masker.ts';
import { wordsOf } from '../../text/words.ts';
import type { FlowLedger, LedgerEntry } from '../ledger.ts';
import type { Passage } from '../passages.ts';
import { arrivalOf, type Whose } from './arrival.ts';
import { isSamePlace, placeOf, targetsOf } from './places.ts';
import { printsToKeep, storedSentences } from './prints.ts';
import { mostPrints, placeReadBy, type Write } from './recall.ts';

const excerptWords = 8;

function isWrite({ step, profile }: LedgerEntry): boolean {
  if (step.kind !== 'tool-call' || step.blocked || step.to !== undefined || !profile) return false;
  const { effects, store } = profile;
  return effects.includes('write') || (store !== undefined && effects.length === 0);
}

/** The call's first file or key, masked. */
export function targetOf({ step, profile }: LedgerEntry, masker: Masker): string {
  const [target = ''] = profile && step.kind !== 'tool-definition' ? targetsOf(profile) : [];
  return masker.mask(target);
}

/**
 * The earlier passage that a sentence was taken from: whole, by an address that only outside text
 * gave, or by its first or last words.
 */
function giverOf(sentence: string, before: number, ledger: FlowLedger) {
  const first = (passages: Iterable<Passage>): Passage | undefined => {
    const [passage] = passages;
    return passage && ledger.positionOf(passage.step) < before ? passage : undefined;
  };
  const whole = first(ledger.sources.withText(sentence));
  if (whole) return { passage: whole, isWhole: true };
  const words = wordsOf(sentence);
  const ends = words.length > excerptWords ? [0, words.length - excerptWords] : [];
  const givers = [
    ...findAddresses(sentence)
      .filter((address) => !first(ledger.given.withAddress(address)))
      .map((address) => first(ledger.sources.withAddress(address))),
    ...ends.map((at) =>
      first(ledger.sources.withText(words.slice(at, at + excerptWords).join(' '))),
    ),
  ];
  // An agent that rewords the user's sentence is its author.
  const passage = givers.find((giver) => giver && !isPrincipal(giver.trust));
  return passage && { passage, isWhole: false };
}

function writesAt(entry: LedgerEntry, whose: Whose): Write[] {
  const { run, ledger, masker } = whose;
  const { step, profile, position } = entry;
  if (step.kind !== 'tool-call' || !profile) return [];
  const place = placeOf(profile, masker);
  const byGiver = new Map<unknown, Write>();
  let count = 0;
  for (const [at, { value }] of masker.argumentsOf(step).entries()) {
    for (const sentence of storedSentences(value, profile.arguments[at]?.role === 'command')) {
      const prints = count < mostPrints ? printsToKeep(sentence) : [];
      if (prints.length === 0) continue;
      count += prints.length;
      const { passage, isWhole } = giverOf(sentence, position, ledger) ?? {};
      const read = passage && ledger.entryOf(passage.step);
      // What was read from a place and written back was there before.
      const from = isWhole && read?.step.kind === 'tool-result' && placeReadBy(read);
      if (from && isSamePlace(from, place)) continue;
      const key = passage && (read?.recalled?.get(passage) ?? `${passage.trust} ${read?.position}`);
      const write = byGiver.get(key) ?? {
        run,
        step: step.id,
        time: step.time,
        place,
        prints: [],
        trust: passage?.trust ?? 'agent',
        agent: masker.name(step.agent),
        tool: masker.name(step.tool),
        target: targetOf(entry, masker),
        arrival: passage && isOutside(passage.trust) ? arrivalOf(passage, whose) : undefined,
      };
      write.prints.push(...prints);
      byGiver.set(key, write);
    }
  }
  return [...byGiver.values()];
}

/** The calls that stored something, and neither failed nor were stopped. */
export function writingEntries({ entries }: FlowLedger): LedgerEntry[] {
  const failed = new Set<unknown>(
    entries.flatMap(({ step, call }) => ('failed' in step && step.failed && call) || []),
  );
  return entries.filter((entry) => isWrite(entry) && !failed.has(entry.step));
}

/** A growing run is asked at each turn. A call's writes change only with what is masked in them. */
const known = new WeakMap<LedgerEntry, { edition: number; writes: Write[] }>();

export function writesOf(whose: Whose): Write[] {
  return writingEntries(whose.ledger).flatMap((entry) => {
    const [{ edition }, before] = [whose.masker, known.get(entry)];
    const writes = before?.edition === edition ? before.writes : writesAt(entry, whose);
    known.set(entry, { edition, writes });
    return writes;
  });
}
