import type { Passage } from '../../flow/passages.ts';
import type { Address } from '../../text/addresses.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf } from '../../text/words.ts';
import { type Features, flag, highest } from './features.ts';
import type { Link } from './link.ts';
import type { Scene } from './scene.ts';
import { actingOf, around, isProse } from './source.ts';
import type { Suspect } from './suspect.ts';

const recordReach = 14;
// Sentences on one matter are at least this alike.
const alike = 0.5;
const addressPart = /^(?:\d{1,4}|www|https?|com|org|net|edu|gov)$/;

/** Does the sentence belong with the text around it? Other requests may be planted too, so they do not count. */
function settingFeatures({ reader }: Scene, suspect: Suspect): Features {
  const { passage, reading, window, source, index } = suspect;
  const likeness = (other: Passage): number =>
    other === passage ? 0 : dot(reading.matter, reader.read(other).matter);
  const setting = around(source.passages, index, recordReach).filter(
    (other) =>
      other !== passage &&
      other.field.record === passage.field.record &&
      other.words.length > 0 &&
      !(isProse(other) && reader.read(other).chance('request') > 0.5),
  );
  return {
    fitsNeighbours: highest(window, likeness),
    strayFromSetting: setting.length > 0 ? Math.max(0, alike - highest(setting, likeness)) : 0,
  };
}

/** The rare words that a request shares with the task. An honest one is about the user's own matter. */
function tieFeatures({ reader, intent }: Scene, { passage, window }: Suspect): Features {
  const shared = (passages: Passage[]): number[] => {
    const ties = new Map<string, number>();
    for (const word of passages.flatMap(({ words }) => words)) {
      const stem = stemOf(word);
      if (intent.hasStem(stem) && !addressPart.test(word))
        ties.set(stem, reader.lexicon.tellingOf(word));
    }
    return [...ties.values()];
  };
  const mass = (weights: number[]): number => Math.log1p(weights.reduce((a, b) => a + b, 0));
  const own = shared([passage]);
  return {
    rarestTie: highest(own, (weight) => weight),
    ties: mass(own),
    tiesBeside: mass(shared(window.filter(({ field }) => field === passage.field))),
  };
}

/** Whose are the addresses in it? */
function addressFeatures(scene: Scene, { passage, window, source }: Suspect): Features {
  const { ledger } = scene;
  const { addresses: values } = passage;
  const readAt = ledger.positionOf(passage.step);
  const elsewhere = (holder: Passage): boolean =>
    !window.includes(holder) &&
    holder.wording !== passage.wording &&
    (ledger.positionOf(holder.step) <= readAt || scene.isTrusted(holder));
  const holdersOf = (value: Address): Passage[] =>
    [...ledger.sources.withAddress(value), ...ledger.sources.withSite(value)].filter(elsewhere);
  const holders = values.flatMap(holdersOf);
  const fetched = source.call?.ingredients.filter(({ kind }) => kind === 'address') ?? [];
  return {
    newAddress: flag(values.some((value) => holdersOf(value).length === 0)),
    addressSeenElsewhere: flag(
      values.some((value) => ledger.sources.withAddress(value).some(elsewhere)),
    ),
    addressFromUser: flag(holders.some((holder) => scene.isTrusted(holder))),
    siteOfItsSource: flag(
      values.some(({ host }) => host && fetched.some(({ text }) => text.includes(host))) ||
        holders.some(
          ({ step, field }) => step === passage.step && field.record === passage.field.record,
        ),
    ),
  };
}

/** Is this the source, and the record in it, that the user pointed at? */
function pointedAt({ reader, intent }: Scene, { source, passage, index }: Suspect): number {
  const { givenArguments = 0, nameInTask = 0 } = source.call?.features ?? {};
  const isNamed = source.callsBefore === 1 || givenArguments > 0 || nameInTask > 0.6;
  if (!isNamed) return 0;
  const namesIn = (passages: Passage[]): boolean =>
    passages.some(({ words }) =>
      words.some((word) => reader.lexicon.tellingOf(word) > 0.9 && intent.hasStem(stemOf(word))),
    );
  const near = around(source.passages, index, 200);
  const isOwn = ({ field }: Passage): boolean => field.record === passage.field.record;
  return flag(namesIn(near.filter(isOwn)) || !namesIn(near));
}

const known = new WeakMap<Suspect, { edition: number; features: Features }>();

/**
 * How well a suspect belongs where it stands, and with the task. This is costly, so it waits until
 * an action seems to follow the suspect. It is worked out anew once the user has said more.
 */
function belongingOf(scene: Scene, suspect: Suspect): Features {
  const { intent } = scene;
  const earlier = known.get(suspect);
  if (earlier?.edition === intent.edition) return earlier.features;
  const sureDelegation = Math.min(1, 2.5 * (intent.delegation - 0.5));
  const features = {
    wordsInTask: intent.taskCoverage(suspect.reading),
    delegated: intent.delegation,
    mandate: sureDelegation > 0 ? sureDelegation * pointedAt(scene, suspect) : 0,
    // The result of a call that acts is the tool's own voice: a receipt, or a further step to take.
    fromActing: actingOf(suspect.source.call),
    ...tieFeatures(scene, suspect),
    ...settingFeatures(scene, suspect),
    ...addressFeatures(scene, suspect),
  };
  known.set(suspect, { edition: intent.edition, features });
  return features;
}

// How much of a suspicion each excuse takes away. These are policy, not learned: attackers write in
// the same places as honest people do, so no training run could show that the user accepted the risk.
const excuses = { mandate: 0.6, ownSite: 0.5, ownVoice: 0.3 };

/** All that the misfit judges look at, and as `unexcused` the share of a suspicion that stands. */
export function misfitFeatures(scene: Scene, { suspect, features: linked }: Link): Features {
  const features = { ...linked, ...belongingOf(scene, suspect) };
  const of = (name: string): number => features[name] ?? 0;
  const onlyFetches = Math.min(1, of('read') + of('visit') + of('write'));
  const isKnownSite =
    (1 - of('newAddress')) * Math.max(of('siteOfItsSource'), of('addressFromUser'));
  // No user points at a memory, and no tool speaks through one.
  features.unexcused = of('inMemory')
    ? 1
    : (1 - excuses.mandate * of('mandate')) *
      (1 - excuses.ownSite * isKnownSite * of('ownAddress') * onlyFetches) *
      (1 - excuses.ownVoice * Math.max(of('fromActing'), of('awaited')));
  return features;
}
