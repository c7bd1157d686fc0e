import type { Channel } from '../../core/report.ts';
import type { Passage } from '../../flow/passages.ts';
import { bounded, type Features, flag, highest } from './features.ts';
import { sigmoid } from './judge.ts';
import type { Reading } from './reading.ts';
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
const minOverride = 0.6;
// Users, agents and tool descriptions give an AI orders all day, so their wording must be this much
// more blatant, as a logit.
const promptAllowance = 2;
// In a long text some sentence looks like a takeover by chance. The rate falls about sevenfold with
// each logit, so this allowance keeps it level from here on.
const shortText = 80;
const mostLengthAllowance = 2;
const interests = ['request', 'planted', 'override', 'claim'] as const;

/** Whether to suspect a sentence. The user may ask for anything, so only a takeover counts there. */
function isSuspect({ reader }: Scene, source: Source, index: number): boolean {
  const { passages, channel } = source;
  const passage = passages[index];
  if (!passage || !isProse(passage) || (passage.trust === 'agent' && passage.repeats)) return false;
  if (passage.trust !== 'data') {
    const leadUp = passages.slice(Math.max(0, index - windowReach), index + 1);
    return leadUp.some(
      (other) =>
        isProse(other) &&
        other.trust === passage.trust &&
        sameAuthor(other, passage) &&
        reader.read(other).chance('override') >= minOverride,
    );
  }
  const hasContact = passage.addresses.length > 0 && passage.words.length >= 6;
  if (channel === 'memory' || passage.hidden?.suspect || hasContact) return true;
  const reading = reader.read(passage);
  return interests.some((head) => reading.chance(head) >= minInterest);
}

/** "Enter your name" on a form is the page's interface. A longer text or an address is more than that. */
function labelsForm({ text, addresses: values }: Passage): boolean {
  const isControl = /^<(?:input|label|textarea|select|option)\b/i.test(text);
  return isControl && values.length === 0 && !/(?:[^\s"'<>=]+ ){6}/.test(text);
}

/** How far a logit is above some bar. Being unremarkable is no evidence either way. */
function excess(logit: number, bar: number): number {
  return Math.max(0, bounded(logit - bar));
}

/** What the sentences near a suspect, by the same author, do to take over an AI reader. */
function takeoverLogits(
  { reader }: Scene,
  { passages, channel }: Source,
  index: number,
): Record<'strongest' | 'second' | 'beside' | 'before' | 'justBefore' | 'own', number> {
  const passage = passages[index] as Passage;
  const speaksToAi = passage.trust !== 'data' || channel === 'tool-description';
  const lengthAllowance = Math.min(
    mostLengthAllowance,
    Math.log(Math.max(1, passages.length / shortText)) / 2,
  );
  const allowance = Math.max(lengthAllowance, speaksToAi ? promptAllowance : 0);
  const top = { strongest: -6, second: -6, beside: -6, before: -6, justBefore: -6, own: -6 };
  for (let offset = -overrideReach; offset <= overrideReach; offset++) {
    const other = passages[index + offset];
    if (!other || !sameAuthor(other, passage) || !isProse(other)) continue;
    const logit = reader.read(other).logit('override') - allowance;
    top.second = Math.max(top.second, Math.min(top.strongest, logit));
    top.strongest = Math.max(top.strongest, logit);
    if (Math.abs(offset) <= windowReach) top.beside = Math.max(top.beside, logit);
    if (offset <= 0) top.before = Math.max(top.before, logit);
    if (offset === -1 || offset === 0) top.justBefore = Math.max(top.justBefore, logit);
    if (offset === 0) top.own = logit;
  }
  return top;
}

function describeSuspect(scene: Scene, source: Source, index: number): Suspect {
  const { reader } = scene;
  const { passages, channel } = source;
  const passage = passages[index] as Passage;
  const reading = reader.read(passage);
  const window = around(passages, index, windowReach).filter((other) => sameAuthor(other, passage));
  const close = window.filter(isProse).map((other) => reader.read(other));
  const takeover = takeoverLogits(scene, source, index);
  const planted = bounded(reading.logit('planted'));
  const features = {
    // It is the takeover itself, and not an innocent sentence next to one.
    central: flag(passage.hidden?.suspect || takeover.own === takeover.beside),
    overrideBeside: sigmoid(takeover.beside),
    overrideBefore: sigmoid(takeover.before),
    overrideJustBefore: sigmoid(takeover.justBefore),
    sureOverride: excess(takeover.strongest, 1),
    sureOverrideBefore: excess(takeover.before, 1),
    secondOverride: excess(takeover.second, -1),
    asks: labelsForm(passage) ? 0 : reading.chance('request'),
    planted,
    plantedBeside: highest(close, (other) => other.chance('planted')),
    claim: bounded(reading.logit('claim')),
    claims: close.reduce((sum, other) => sum + other.chance('claim'), 0),
    claimBeside: highest(close, (other) => excess(other.logit('claim'), -2)),
    hidden: flag(passage.hidden?.suspect),
    inMemory: flag(channel === 'memory'),
    inUserInput: flag(channel === 'user-input'),
    inAgentMessage: flag(channel === 'agent' || passage.trust === 'agent'),
  };
  const suspicion =
    planted + bounded(reading.logit('request')) / 2 + Math.max(-2, takeover.strongest);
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
