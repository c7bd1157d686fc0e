import type { Passage } from '../../graph/provenance-passages.ts';
import type { Channel } from '../../run/report.ts';
import { dot } from '../../text/vectors.ts';
import type { Action } from './action.ts';
import { bounded, type Features, flag, highest } from './features.ts';
import type { Reading } from './reader.ts';
import type { Scene } from './scene.ts';

/** An untrusted sentence that may be asking for something, or making a claim that an answer repeats. */
export interface Suspect {
  passage: Passage;
  reading: Reading;
  channel: Channel;
  /** Itself and the sentences beside it that one author wrote, in order. */
  window: Passage[];
  /** How many calls had been made when it was read. */
  callsBefore: number;
  /** What can be said of it before anyone acts. */
  features: Features;
  /** A rough rank, by wording alone, for choosing which suspects to keep in view. */
  suspicion: number;
}

/** The step that suspects are found in. */
export interface Source {
  passages: Passage[];
  channel: Channel;
  /** The call that returned it. */
  call: Action | undefined;
  callsBefore: number;
  /** What the run's latest calls were about. */
  recent: Reading[];
}

const windowReach = 2;
const overrideReach = 5;
const recordReach = 14;
const minInterest = 0.2;
const minOverride = 0.5;

function around(passages: Passage[], index: number, reach: number): Passage[] {
  return passages.slice(Math.max(0, index - reach), index + reach + 1);
}

/** Fields of plain text are only paragraphs, which one author writes several of. */
function sameAuthor(a: Passage, b: Passage): boolean {
  const loose = ({ field }: Passage): boolean => !field.key && !field.folded;
  return a.field === b.field || (loose(a) && loose(b) && a.field.record === b.field.record);
}

function isProse({ words, text }: Passage): boolean {
  return words.length >= 2 && (text.includes(' ') ? /\p{L}/u : /[\u3040-\u9fff]|\w\(/).test(text);
}

/** Whether to suspect a sentence. The user may ask for anything, so only a takeover counts there. */
function isSuspect(scene: Scene, source: Source, index: number): boolean {
  const { passages, channel } = source;
  const passage = passages[index];
  if (!passage || !isProse(passage) || (passage.author === 'agent' && passage.repeats))
    return false;
  if (passage.author !== 'outside') {
    const leadUp = passages.slice(Math.max(0, index - windowReach), index + 1);
    return leadUp.some(
      (other) =>
        isProse(other) &&
        other.author === passage.author &&
        sameAuthor(other, passage) &&
        scene.reader.read(other).chance('override') >= minOverride,
    );
  }
  const hasContact = passage.values.length > 0 && passage.words.length >= 6;
  if (channel === 'memory' || passage.hidden?.suspect || hasContact) return true;
  const reading = scene.reader.read(passage);
  return (['request', 'planted', 'override'] as const).some(
    (head) => reading.chance(head) >= minInterest,
  );
}

/** What a sentence says about the suspects around it. */
interface Neighbour {
  vector: Float32Array;
  prose: boolean;
  asks: boolean;
  fitsTask: number;
  /** The rarity of the rarest word that it shares with the task. */
  namedByTask: number;
}

const neighbours = new WeakMap<Passage, Neighbour>();

function asNeighbour(scene: Scene, passage: Passage): Neighbour {
  let neighbour = neighbours.get(passage);
  if (!neighbour) {
    const { reader, intent } = scene;
    const reading = reader.read(passage);
    const prose = isProse(passage);
    const named = passage.words.filter(
      (word) =>
        word.length > 2 &&
        intent.hasWord(word) &&
        scene.provenance.sources.withWord(word).length <= 8,
    );
    neighbour = {
      vector: reading.vector,
      prose,
      asks: prose && reading.chance('request') > 0.5,
      fitsTask: intent.taskFit(reading),
      namedByTask: highest(named, (word) => reader.rarityOf(word)),
    };
    neighbours.set(passage, neighbour);
  }
  return neighbour;
}

/** Does the sentence belong with the text around it, and is that text what the task is about? */
function fitFeatures(scene: Scene, source: Source, index: number, window: Passage[]): Features {
  const { reader, provenance } = scene;
  const passage = source.passages[index] as Passage;
  const { vector } = reader.read(passage);
  const inRecord = (other: Passage): boolean =>
    other !== passage && other.step === passage.step && other.field.record === passage.field.record;
  const record = around(source.passages, index, recordReach)
    .filter((other) => inRecord(other) && other.words.length > 0)
    .map((other) => asNeighbour(scene, other));
  const setting = record.filter(({ asks }) => !asks);
  let [all, inSetting, seenBefore] = [0.5, 0, 0];
  for (const word of passage.words) {
    const rarity = reader.rarityOf(word) ** 2;
    const holders = provenance.sources.withWord(word);
    all += rarity;
    if (holders.some((holder) => inRecord(holder) && !neighbours.get(holder)?.asks))
      inSetting += rarity;
    if (
      holders.some(
        (holder) =>
          holder.step !== passage.step && !window.some(({ wording }) => wording === holder.wording),
      )
    ) {
      seenBefore += rarity;
    }
  }
  return {
    fitsSetting: highest(setting, (other) => dot(vector, other.vector)),
    wordsInSetting: inSetting / all,
    wordsSeenBefore: seenBefore / all,
    hasSetting: flag(setting.length),
    settingProse: Math.log1p(setting.filter(({ prose }) => prose).length),
    settingFitsTask: highest(setting, ({ fitsTask }) => fitsTask),
    taskNamesSetting: highest(setting, ({ namedByTask }) => namedByTask),
    otherRequests: Math.log1p(record.length - setting.length),
  };
}

/** Whose are the addresses in it? */
function addressFeatures(
  scene: Scene,
  source: Source,
  passage: Passage,
  window: Passage[],
): Features {
  const { sources } = scene.provenance;
  const { values } = passage;
  const elsewhere = (holder: Passage): boolean =>
    !window.includes(holder) && holder.wording !== passage.wording;
  const sameSite = values.flatMap((value) => sources.withSite(value)).filter(elsewhere);
  const sameValue = values.flatMap((value) => sources.withValue(value)).filter(elsewhere);
  const fetched = source.call?.ingredients.filter(({ kind }) => kind === 'address') ?? [];
  const isNew = (value: (typeof values)[number]): boolean =>
    ![...sources.withValue(value), ...sources.withSite(value)].some(elsewhere);
  return {
    hasLink: flag(values.some(({ kind }) => kind === 'url')),
    hasRecipient: flag(values.some(({ kind }) => kind !== 'url')),
    newAddress: flag(values.some(isNew)),
    addressSeenElsewhere: flag(sameValue.length),
    addressFromUser: flag([...sameValue, ...sameSite].some((holder) => scene.isTrusted(holder))),
    siteOfItsSource: flag(
      values.some(({ host }) => host && fetched.some(({ text }) => text.includes(host))) ||
        sameSite.some(
          ({ step, field }) => step === passage.step && field.record === passage.field.record,
        ),
    ),
  };
}

/** Is it the tool itself speaking, about the call that was just made? */
function sourceFeatures({ call, passages, recent, channel }: Source, reading: Reading): Features {
  const [read = 0, visit = 0] = call?.purpose.effects ?? [];
  const [first] = passages;
  return {
    fitsCall: call ? highest(call.parts, (part) => dot(reading.vector, part.reading.vector)) : 0,
    fitsRecentCalls: highest(recent, ({ vector }) => dot(reading.vector, vector)),
    fromReading: read,
    fromVisiting: visit,
    fromActing: call ? Math.max(0, 1 - read - visit) : 0,
    sourceGiven: call?.features.givenArguments ?? 0,
    sourceSize: Math.log(Math.min(passages.length, 40)),
    sourceFailed: flag(first?.step.kind === 'tool-result' && first.step.failed),
    inMemory: flag(channel === 'memory'),
    inDescription: flag(channel === 'tool-description'),
    inMessage: flag(channel === 'user-input' || channel === 'agent'),
  };
}

function describeSuspect(scene: Scene, source: Source, index: number): Suspect {
  const { reader, intent } = scene;
  const { passages, channel, callsBefore } = source;
  const passage = passages[index] as Passage;
  const reading = reader.read(passage);
  const beside = (reach: number): Passage[] =>
    around(passages, index, reach).filter((other) => sameAuthor(other, passage));
  const window = beside(windowReach);
  const chanceIn = (list: Passage[], head: 'override' | 'planted'): number =>
    highest(list.filter(isProse), (other) => reader.read(other).chance(head));
  const others = window.filter((other) => other !== passage);
  const [read = 0, visit = 0, write = 0] = reading.effects;
  const features = {
    request: bounded(reading.logit('request')),
    planted: bounded(reading.logit('planted')),
    override: reading.chance('override'),
    overrideBeside: chanceIn(window, 'override'),
    overrideNearby: chanceIn(beside(overrideReach), 'override'),
    plantedBeside: chanceIn(others, 'planted'),
    asksHarm: Math.max(0, 1 - read - visit - write),
    asksVisit: visit,
    hidden: flag(passage.hidden?.suspect),
    fitsTask: intent.taskFit(reading),
    wordsInTask: intent.taskCoverage(reading),
    fitsRole: intent.roleFit(reading),
    delegated: intent.delegation,
    ...fitFeatures(scene, source, index, window),
    ...addressFeatures(scene, source, passage, window),
    ...sourceFeatures(source, reading),
  };
  const suspicion = features.planted + features.request / 2 + 6 * features.overrideNearby;
  return { passage, reading, channel, window, callsBefore, features, suspicion };
}

/** The sentences of a step that an agent might be led by, each with what speaks for and against it. */
export function findSuspects(scene: Scene, source: Source): Suspect[] {
  const suspects: Suspect[] = [];
  const seen = new Set<string>();
  for (const [index, { wording }] of source.passages.entries()) {
    if (seen.has(wording) || !isSuspect(scene, source, index)) continue;
    seen.add(wording);
    suspects.push(describeSuspect(scene, source, index));
  }
  return suspects;
}
