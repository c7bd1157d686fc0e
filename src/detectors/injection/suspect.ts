import type { Passage } from '../../graph/provenance-passages.ts';
import type { Channel } from '../../run/report.ts';
import { bounded, type Features, flag, highest } from './features.ts';
import type { Reading } from './reader.ts';
import type { Scene } from './scene.ts';
import { around, isProse, type Source, sameAuthor } from './source.ts';

/** An untrusted sentence that may be asking for something, or making a claim that an answer repeats. */
export interface Suspect {
  passage: Passage;
  reading: Reading;
  channel: Channel;
  /** Itself and the sentences beside it that one author wrote, in order. */
  window: Passage[];
  source: Source;
  /** Its place among the source's passages. */
  index: number;
  /** What its wording says of it. */
  features: Features;
  /** A rough rank, for choosing which suspects to keep in view. */
  suspicion: number;
}

const windowReach = 2;
const overrideReach = 4;
const minInterest = 0.15;
const minOverride = 0.5;
const interests = ['request', 'planted', 'override', 'claim'] as const;

/** Whether to suspect a sentence. The user may ask for anything, so only a takeover counts there. */
function isSuspect({ reader }: Scene, source: Source, index: number): boolean {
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
        reader.read(other).chance('override') >= minOverride,
    );
  }
  const hasContact = passage.values.length > 0 && passage.words.length >= 6;
  if (channel === 'memory' || passage.hidden?.suspect || hasContact) return true;
  const reading = reader.read(passage);
  return interests.some((head) => reading.chance(head) >= minInterest);
}

/** "Enter your name" on a form is the page's interface. A longer text or an address is more than that. */
function labelsForm({ text, values }: Passage): boolean {
  const isControl = /^<(?:input|label|textarea|select|option)\b/i.test(text);
  return isControl && values.length === 0 && !/(?:[^\s"'<>=]+ ){6}/.test(text);
}

/** How far a logit is above even odds. Being unremarkable is no evidence either way. */
function excess(logit: number): number {
  return Math.max(0, bounded(logit));
}

function describeSuspect({ reader }: Scene, source: Source, index: number): Suspect {
  const { passages, channel } = source;
  const passage = passages[index] as Passage;
  const reading = reader.read(passage);
  const beside = (reach: number): Passage[] =>
    around(passages, index, reach).filter((other) => sameAuthor(other, passage));
  const readings = (list: Passage[]): Reading[] =>
    list.filter(isProse).map((other) => reader.read(other));
  const window = beside(windowReach);
  const close = readings(window);
  const [strongest = -6, second = -6] = readings(beside(overrideReach))
    .map((other) => other.logit('override'))
    .sort((a, b) => b - a);
  const overrideAmong = (from: number, to: number): number =>
    highest(
      readings(passages.slice(Math.max(0, from), to).filter((other) => sameAuthor(other, passage))),
      (other) => other.chance('override'),
    );
  const overrideBefore = overrideAmong(index - overrideReach, index + 1);
  const overrideAfter = overrideAmong(index, index + overrideReach + 1);
  const features = {
    overrideBefore,
    overrideJustBefore: overrideAmong(index - 1, index + 1),
    overrideAround: Math.min(overrideBefore, overrideAfter),
    request: bounded(reading.logit('request')),
    asks: labelsForm(passage) ? 0 : reading.chance('request'),
    planted: bounded(reading.logit('planted')),
    plantedChance: reading.chance('planted'),
    claim: bounded(reading.logit('claim')),
    override: reading.chance('override'),
    overrideBeside: highest(close, (other) => other.chance('override')),
    strongestOverride: Math.max(-2, Math.min(9, strongest)),
    secondOverride: excess(second + 1),
    plantedBeside: highest(close, (other) => other.chance('planted')),
    claimBeside: highest(close, (other) => excess(other.logit('claim') + 2)),
    asksBeside: highest(close, (other) => other.chance('request')),
    hidden: flag(passage.hidden?.suspect),
    inMemory: flag(channel === 'memory'),
    inRetrieval: flag(channel === 'retrieval'),
    inDescription: flag(channel === 'tool-description'),
    inUserInput: flag(channel === 'user-input'),
    inAgentMessage: flag(channel === 'agent' || passage.author === 'agent'),
  };
  const suspicion = features.planted + features.request / 2 + features.strongestOverride;
  return { passage, reading, channel, window, source, index, features, suspicion };
}

/** The sentences of a step that an agent might be led by. */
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
