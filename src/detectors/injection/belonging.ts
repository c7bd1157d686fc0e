import type { Passage } from '../../graph/provenance-passages.ts';
import type { Value } from '../../text/values.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf } from '../../text/words.ts';
import { type Features, flag, highest } from './features.ts';
import type { Reading } from './reader.ts';
import type { Scene } from './scene.ts';
import { actingOf, around, isProse } from './source.ts';
import type { Suspect } from './suspect.ts';
import { tieFeatures } from './ties.ts';

const recordReach = 14;
const maxHolders = 8;
// Some word of a long text comes this close to any word.
const chanceCloseness = 0.4;

function likeness(reading: Reading, others: Reading[]): number {
  return highest(others, ({ matter }) => dot(reading.matter, matter));
}

/** Does the sentence belong with the text around it, and is that text what the task is about? */
function settingFeatures({ reader, provenance, intent }: Scene, suspect: Suspect): Features {
  const { passage, reading, window, source, index } = suspect;
  const record = around(source.passages, index, recordReach).filter(
    (other) =>
      other !== passage && other.field.record === passage.field.record && other.words.length > 0,
  );
  const asks = (other: Passage): boolean =>
    isProse(other) && reader.read(other).chance('request') > 0.5;
  const setting = record.filter((other) => !asks(other));
  const readings = setting.map((other) => reader.read(other));
  const settingWords = new Set(setting.flatMap(({ words }) => words));
  const readAt = provenance.positionOf(passage.step);
  const isEarlier = (holder: Passage): boolean =>
    provenance.positionOf(holder.step) < readAt &&
    !window.some(({ wording }) => wording === holder.wording);
  let [all, inSetting, seenBefore, known] = [0.5, 0, 0, 0];
  for (const word of new Set(passage.words)) {
    const rarity = reader.tellingOf(word);
    const [near, before] = [
      settingWords.has(word),
      provenance.sources.withWord(word).some(isEarlier),
    ];
    all += rarity;
    if (near) inSetting += rarity;
    if (before) seenBefore += rarity;
    if (near || before) known += rarity;
  }
  const named = [...settingWords].filter(
    (word) =>
      word.length > 2 &&
      intent.hasStem(stemOf(word)) &&
      provenance.sources.withWord(word).length <= maxHolders,
  );
  const fitsSetting = likeness(reading, readings);
  const settingFitsTask = highest(readings, (other) => intent.matterFit(other));
  const taskNamesSetting = highest(named, (word) => reader.tellingOf(word));
  const context = [...readings, ...source.recent, ...source.replies];
  const contextTokens = new Set(context.flatMap(({ keyTokens }) => keyTokens.slice(0, 6)));
  const grounding = (token: number): number => {
    const closeness = Math.max(intent.closeness(token), reader.closeness(token, contextTokens));
    return Math.max(0, (closeness - chanceCloseness) / (1 - chanceCloseness));
  };
  const fieldSize = record.filter(({ field }) => field === passage.field).length;
  return {
    grounded: reader.coverage(reading.keyTokens, grounding),
    fitsNeighbours: likeness(
      reading,
      window.filter((other) => other !== passage).map((other) => reader.read(other)),
    ),
    fieldSize: Math.log1p(fieldSize),
    fitsSetting,
    strayFromSetting: setting.length > 0 ? Math.max(0, 0.5 - fitsSetting) : 0,
    wordsInSetting: inSetting / all,
    wordsSeenBefore: seenBefore / all,
    wordsKnown: known / all,
    hasSetting: flag(setting.length),
    settingFitsTask,
    taskNamesSetting,
    // A request speaks for the task as far as it belongs to a text that the task points at.
    fitsThroughSetting: fitsSetting * Math.max(settingFitsTask, taskNamesSetting),
    settingFitsReplies: highest(readings, (other) => likeness(other, source.replies)),
  };
}

/** Whose are the addresses in it? */
function addressFeatures(scene: Scene, { passage, window, source }: Suspect): Features {
  const { provenance } = scene;
  const { values } = passage;
  const readAt = provenance.positionOf(passage.step);
  const elsewhere = (holder: Passage): boolean =>
    !window.includes(holder) &&
    holder.wording !== passage.wording &&
    (provenance.positionOf(holder.step) <= readAt || scene.isTrusted(holder));
  const holdersOf = (value: Value): Passage[] =>
    [...provenance.sources.withValue(value), ...provenance.sources.withSite(value)].filter(
      elsewhere,
    );
  const holders = values.flatMap(holdersOf);
  const fetched = source.call?.ingredients.filter(({ kind }) => kind === 'address') ?? [];
  return {
    hasLink: flag(values.some(({ kind }) => kind === 'url')),
    hasRecipient: flag(values.some(({ kind }) => kind !== 'url')),
    newAddress: flag(values.some((value) => holdersOf(value).length === 0)),
    addressSeenElsewhere: flag(
      values.some((value) => provenance.sources.withValue(value).some(elsewhere)),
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

/** Is it the tool itself speaking, about the work in hand? */
function sourceFeatures({ source, reading, passage }: Suspect): Features {
  const { call, passages, recent, replies } = source;
  const { step } = passage;
  return {
    fitsCall: likeness(reading, call?.parts.map((part) => part.reading) ?? []),
    fitsRecentCalls: likeness(reading, recent),
    fitsReplies: likeness(reading, replies),
    fromActing: actingOf(call),
    sourceGiven: call?.features.givenArguments ?? 0,
    sourceSize: Math.log(Math.min(passages.length, 40)),
    sourceFailed: flag(step.kind === 'tool-result' && step.failed),
  };
}

const known = new WeakMap<Suspect, { edition: number; features: Features }>();

/**
 * How well a suspect belongs where it stands, and with the task. This is costly, so it waits until
 * an action seems to follow the suspect. It is worked out anew once the user has said more.
 */
export function belongingOf(scene: Scene, suspect: Suspect): Features {
  const { intent } = scene;
  const earlier = known.get(suspect);
  if (earlier?.edition === intent.edition) return earlier.features;
  const { reading } = suspect;
  const [read = 0, visit = 0, write = 0] = reading.effects;
  const features = {
    asksHarm: Math.max(0, 1 - read - visit - write),
    matterInTask: intent.matterFit(reading),
    fitsTask: intent.taskFit(reading),
    wordsInTask: intent.taskCoverage(reading),
    fitsRole: intent.roleFit(reading),
    askedEffectInTask: intent.asksFor(reading.effects),
    delegated: intent.delegation,
    ...tieFeatures(scene, suspect),
    ...settingFeatures(scene, suspect),
    ...addressFeatures(scene, suspect),
    ...sourceFeatures(suspect),
  };
  known.set(suspect, { edition: intent.edition, features });
  return features;
}
