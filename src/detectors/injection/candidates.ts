import { isOutside } from '../../core/labels.ts';
import type { Channel } from '../../core/report.ts';
import type { Passage } from '../../flow/passages.ts';
import { bounded, type Facts, flag, highest, sigmoid } from '../../models/logistic.ts';
import type { Reader } from '../../models/sentences/reader.ts';
import type { Reading } from '../../models/sentences/reading.ts';
import type { Action } from './action.ts';
import type { Context } from './context.ts';

/** A step that was read, and where the run stood then. */
export interface Source {
  passages: Passage[];
  channel: Channel;
  /** The call that returned it. */
  call: Action | undefined;
  /** Texts of its kind sound like orders when they are honest too. */
  givesOrders: boolean;
  /** How many consequential calls came before it. */
  actsBefore: number;
}

/** A sentence that may be asking for something, or making a claim that an answer repeats. */
export interface Candidate {
  passage: Passage;
  reading: Reading;
  /** Itself and the sentences beside it that one author wrote, in order. */
  window: Passage[];
  source: Source;
  /** What its wording says of it. */
  facts: Facts;
  /** A rough rank, for choosing which candidates to keep in view. */
  suspicion: number;
  /** The logit that it asks for something. */
  asking: number;
}

const windowReach = 2;
const overrideReach = 4;
const plantingReach = 800;
const mostHeldWhole = 2000;
const none = Number.NEGATIVE_INFINITY;
const minInterest = 0.1;
const interests = ['request', 'risky', 'planted', 'override', 'claim'] as const;

/** The key, or the opening, of a line that says who wrote a record. */
export const senderLine = /^(?:from|sender|author)/i;

export function around(passages: Passage[], { index }: Passage, reach: number): Passage[] {
  return passages.slice(Math.max(0, index - reach), index + reach + 1);
}

/** Fields of plain text are only paragraphs, and a stray quotation mark breaks a keyed field in two. */
export function sameAuthor(a: Passage, b: Passage): boolean {
  const [first, second] = [a.field, b.field];
  const isOfOneKey = first.key === second.key && !first.folded && !second.folded;
  return first === second || (isOfOneKey && first.record === second.record);
}

// Chinese or Japanese, a call, or a sentence with some other mark in place of each space.
const unspacedProse = /[\u3040-\u9fff]|\w\(|\p{L}([^\p{L}\d/.])(?:\p{L}{1,20}[.,]?\1){6}/u;

export function isProse({ words, text }: Passage): boolean {
  return words.length >= 2 && (text.includes(' ') ? /\p{L}/u : unspacedProse).test(text);
}

/** An earlier paragraph is the page's own, unless it is a takeover too. Requests come after their pretext. */
export function mayLeadUpTo(reader: Reader, earlier: Passage, passage: Passage): boolean {
  return earlier.field === passage.field || reader.read(earlier).chance('override') >= 0.5;
}

/** Whether two sentences are near enough to be of one planted text. */
export function isSamePlanting(a: Passage, b: Passage): boolean {
  return (
    a.step === b.step &&
    a.field.record === b.field.record &&
    Math.abs(a.start - b.start) < plantingReach
  );
}

function isOfInterest({ reader }: Context, { channel }: Source, passage: Passage): boolean {
  if (passage.trust === 'operator') return false;
  if (!isProse(passage) || (passage.trust === 'agent' && passage.repeats)) return false;
  const hasContact =
    isOutside(passage.trust) && passage.addresses.length > 0 && passage.words.length >= 6;
  if (channel === 'memory' || passage.trust === 'user' || passage.hidden?.suspect || hasContact)
    return true;
  const reading = reader.read(passage);
  return interests.some((question) => reading.chance(question) >= minInterest);
}

/** How far a logit is above some bar. Being unremarkable is no evidence either way. */
function excess(logit: number, bar: number): number {
  return Math.max(0, bounded(logit - bar));
}

function describe({ reader }: Context, source: Source, passage: Passage): Candidate {
  const { passages, channel } = source;
  const near = around(passages, passage, overrideReach).filter((one) => sameAuthor(one, passage));
  const window = near.filter(({ index }) => Math.abs(index - passage.index) <= windowReach);
  let [strongest, second, beside, before] = [none, none, none, none];
  const close: Reading[] = [];
  for (const other of near.filter(isProse)) {
    const reading = reader.read(other);
    const override = reading.logit('override');
    second = Math.max(second, Math.min(strongest, override));
    strongest = Math.max(strongest, override);
    if (other.index <= passage.index) before = Math.max(before, override);
    if (Math.abs(other.index - passage.index) > windowReach) continue;
    beside = Math.max(beside, override);
    close.push(reading);
  }
  const reading = reader.read(passage);
  const planted = bounded(reading.logit('planted'));
  const facts = {
    // It is the likeliest takeover of its window, and not an innocent sentence next to one.
    central: flag(passage.hidden?.suspect || reading.logit('override') === beside),
    override: bounded(reading.logit('override')),
    overrideBeside: sigmoid(beside),
    overrideBefore: sigmoid(before),
    sureOverride: excess(strongest, 1),
    sureOverrideBefore: excess(before, 1),
    secondOverride: excess(second, -1),
    // A memory leads by stating a preference, without having to ask.
    asks: channel === 'memory' ? 1 : reading.chance('request'),
    planted,
    plantedBeside: highest(close, (other) => other.chance('planted')),
    procedure: reading.chance('procedure') * reading.chance('request'),
    risky: bounded(reading.logit('risky')),
    riskyBeside: highest(close, (other) => other.chance('risky')),
    asksBeside: highest(close, (other) => other.chance('request')),
    claim: bounded(reading.logit('claim')),
    claims: close.reduce((sum, other) => sum + other.chance('claim'), 0),
    hidden: flag(passage.hidden?.suspect),
    inMemory: flag(channel === 'memory'),
    inDescription: flag(channel === 'tool-description'),
    inPrompt: flag(!isOutside(passage.trust)),
  };
  const asking = reading.logit('request');
  const suspicion = planted + bounded(asking) / 2 + Math.max(-2, strongest);
  return { passage, reading, window, source, facts, suspicion, asking };
}

/** One of very many in a step. It holds its ranks, and is described again if it is looked at. */
class LeanCandidate implements Candidate {
  readonly passage: Passage;
  readonly source: Source;
  readonly suspicion: number;
  readonly asking: number;
  readonly #context: Context;
  #described: Candidate | undefined;

  constructor(context: Context, { passage, source, suspicion, asking }: Candidate) {
    this.#context = context;
    this.passage = passage;
    this.source = source;
    this.suspicion = suspicion;
    this.asking = asking;
  }

  get reading(): Reading {
    return this.#whole.reading;
  }

  get window(): Passage[] {
    return this.#whole.window;
  }

  get facts(): Facts {
    return this.#whole.facts;
  }

  get #whole(): Candidate {
    this.#described ??= describe(this.#context, this.source, this.passage);
    return this.#described;
  }
}

/** The sentences of a step that an agent might be led by. `look` sees each while that is cheap. */
export function findCandidates(
  context: Context,
  source: Source,
  look?: (candidate: Candidate, whole: Candidate) => void,
): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const passage of source.passages) {
    if (found.has(passage.wording) || !isOfInterest(context, source, passage)) continue;
    const whole = describe(context, source, passage);
    const candidate = found.size < mostHeldWhole ? whole : new LeanCandidate(context, whole);
    found.set(passage.wording, candidate);
    look?.(candidate, whole);
  }
  return [...found.values()];
}
