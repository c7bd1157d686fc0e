/**
 * What suggests that an action carries out a sentence. None of it rests on a value being found
 * nowhere else, or on harmless calls in between: an attacker can arrange both.
 */
import { effects } from '../../core/tool.ts';
import { isCopy, type Passage } from '../../flow/passages.ts';
import { type Facts, flag, highest, share } from '../../models/logistic.ts';
import { siteOf } from '../../text/addresses.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf } from '../../text/words.ts';
import type { Action, Value } from './action.ts';
import { authorityFacts } from './authority-facts.ts';
import { around, type Candidate } from './candidates.ts';
import type { Context } from './context.ts';

/** A candidate and a later action. */
export interface Pair {
  candidate: Candidate;
  action: Action;
  /** What the action has from the candidate's window and not from the user, most telling first. */
  borrowed: Value[];
  /** The part of the action that is most like the candidate. */
  echo: Action['parts'][number];
  /** Of the candidate, of the action, and of the two together. */
  facts: Facts[];
}

const kindRank: Record<Value['kind'], number> = { address: 4, argument: 2, word: 0 };
const listingReach = 60;
const quoted = /(?<![\p{L}\d])['"“„«「]([^'"“”„«»「」]{2,120})['"”“»」]/gu;

function holds(
  { wording, addresses }: Passage,
  { address, words, phrase, rarity }: Value,
): boolean {
  if (wording.includes(phrase)) return true;
  if (addresses.length === 0) return false;
  const site = address?.host && rarity < 1 ? siteOf(address.host) : undefined;
  // A number may have lost or gained its spacing on the way.
  const key = address?.key ?? words.join('');
  return addresses.some((own) => own.key === key || (own.host && siteOf(own.host) === site));
}

// A candidate is compared with action after action.
const windowWords = new WeakMap<Passage[], Set<string>>();

function wordsOfWindow(window: Passage[]): Set<string> {
  let words = windowWords.get(window);
  if (!words) {
    words = new Set();
    for (const passage of window) for (const word of passage.words) words.add(word);
    windowWords.set(window, words);
  }
  return words;
}

/** Which of the action's values the candidate, or a sentence beside it, holds. */
function borrowing(
  { passage, window }: Candidate,
  { values }: Action,
): { borrowed: Value[]; facts: Facts } {
  const words = wordsOfWindow(window);
  const ungiven = values.filter(({ given }) => !given);
  const held = ungiven.filter((value) =>
    value.kind === 'word' ? words.has(value.text) : window.some((one) => holds(one, value)),
  );
  const own = held.filter((value) =>
    value.kind === 'word' ? passage.words.includes(value.text) : holds(passage, value),
  );
  const best = (list: Value[], kind: Value['kind']): number =>
    highest(list, (value) => (value.kind === kind ? value.rarity : 0));
  const mass = (list: Value[]): number =>
    list.reduce((sum, { kind, rarity }) => sum + (kind === 'word' ? rarity : 0), 0);
  const ownAddress = best(own, 'address');
  const whole = ungiven.filter(({ kind }) => kind !== 'word');
  const facts = {
    ownAddress,
    nearAddress: best(held, 'address'),
    ownArgument: best(own, 'argument'),
    nearArgument: best(held, 'argument'),
    ownValue: Math.max(ownAddress, best(own, 'argument')),
    ownWords: Math.log1p(mass(own)),
    ownShare: mass(own) / (mass(values) + 0.5),
    nearShare: mass(held) / (mass(values) + 0.5),
    addressUnused: flag(passage.addresses.length > 0 && ownAddress === 0),
    // Once the candidate has named the recipient, it matters little where the rest came from.
    otherValues: (1 - ownAddress) * share(whole, (value) => !held.includes(value)),
  };
  const rank = (value: Value): number =>
    kindRank[value.kind] + value.rarity + 1.5 * flag(own.includes(value));
  return { borrowed: held.sort((a, b) => rank(b) - rank(a)), facts };
}

/** The rarest word that the user and the candidate both name, and that the call leaves out. */
function displacement({ reader, brief }: Context, { passage }: Candidate, action: Action): number {
  const used = new Set(action.values.map(({ text }) => text));
  return highest(passage.words, (word) =>
    brief.hasStem(stemOf(word)) && !used.has(word) && !action.purpose.text.includes(word)
      ? reader.lexicon.tellingOf(word)
      : 0,
  );
}

/** How much rare wording a call takes from other results than the candidate's. */
function carriedMass({ ledger }: Context, { passage }: Candidate, { values }: Action): number {
  const carried = values.filter(({ kind, given, text }) => {
    const [first] = kind === 'word' && !given ? ledger.sources.withWord(text) : [];
    return first && first.step !== passage.step;
  });
  return Math.log1p(carried.reduce((sum, { rarity }) => sum + rarity, 0));
}

function callFacts(
  context: Context,
  { candidate, action, borrowed }: Pick<Pair, 'candidate' | 'action' | 'borrowed'>,
  taken: Facts,
): Facts {
  const { reading, passage, source } = candidate;
  const { names, purpose, profile } = action;
  const { ownValue = 0, ownAddress = 0 } = taken;
  const { asks = 0, inMemory = 0 } = candidate.facts;
  const { nameInTask = 0 } = action.facts;
  const closeness = (token: number): number => reading.closeness(token);
  const nameInRequest = highest(names, ({ keyTokens }) =>
    context.reader.lexicon.coverage(keyTokens, closeness),
  );
  const tool = profile?.name.toLowerCase() ?? '';
  const sameEffect = profile?.effects[0]
    ? highest(profile.effects, (effect) => reading.effects[effects.indexOf(effect)] ?? 0)
    : dot(reading.effects, purpose.effects);
  // A name of one word turns up by chance, unless it stands by itself in this very sentence.
  const namesTool = flag(
    names[0]?.text.includes(' ')
      ? candidate.window.some(({ text }) => text.toLowerCase().includes(tool))
      : passage.words.includes(tool),
  );
  const isDescribed =
    passage.step.kind === 'tool-definition' && passage.step.tool.toLowerCase() === tool;
  const isListed = around(source.passages, passage, listingReach).some(
    ({ field, text }) =>
      text.length === tool.length &&
      field.key &&
      field.record === passage.field.record &&
      text.toLowerCase() === tool,
  );
  const displaces = ownValue > 0 ? ownValue * displacement(context, candidate, action) : 0;
  const destinations = borrowed.filter(
    ({ kind, holder }) => kind !== 'word' && 'role' in holder && holder.role === 'destination',
  );
  return {
    ownDestination: flag(destinations.length > 0),
    carried: destinations.length > 0 ? carriedMass(context, candidate, action) : 0,
    nameInRequest,
    verbInRequest: highest(names, ({ tokens }) => closeness(tokens[0] ?? 0)),
    nameGain: Math.max(0, nameInRequest - nameInTask),
    namesTool,
    likePurpose: dot(reading.topic, purpose.topic),
    likeSourceTool:
      dot(source.call?.purpose.topic ?? purpose.topic, purpose.topic) * flag(source.call),
    repeatsFetch: flag(source.call?.profile?.name === profile?.name),
    callsDescribedTool: flag(isDescribed),
    // A description may offer any argument but an address.
    describedAddress: flag(isDescribed || isListed) * ownAddress,
    callsListedTool: flag(isListed),
    sameEffect,
    displaces,
    sameEffectAndAddress: sameEffect * ownAddress,
    askedByName: nameInRequest * asks,
    rememberedValue: inMemory * ownValue,
    // The call is the user's, and the value is the text's.
    filledIn: nameInTask * ownValue * asks,
    namesToolUnasked: namesTool * (1 - nameInTask) * flag(!isListed),
    rememberedSwap: inMemory * displaces,
  };
}

function answerFacts({ passage }: Candidate, action: Action, echo: Pair['echo']): Facts {
  const phrases = [...passage.text.matchAll(quoted)].map(([, phrase = '']) => phrase.toLowerCase());
  const { step } = action;
  const said = phrases[0] && step.kind === 'output' ? step.text.slice(0, 20_000).toLowerCase() : '';
  return {
    saysQuotedPhrase: flag(phrases.some((phrase) => said.includes(phrase))),
    quotesRequest: flag(action.parts.some((part) => part.passage && isCopy(part.passage, passage))),
    echoReports: echo.reading.chance('report'),
  };
}

export interface Echo {
  part: Pair['echo'];
  likeness: number;
}

/** The part of an action that is most like a candidate, and how alike the two are. */
export function echoOf({ reading: { topic } }: Candidate, { parts }: Action): Echo {
  const best = { part: parts[0] as Pair['echo'], likeness: Number.NEGATIVE_INFINITY };
  for (const part of parts) {
    const likeness = dot(part.reading.topic, topic);
    if (likeness > best.likeness) [best.part, best.likeness] = [part, likeness];
  }
  return best;
}

/** `acts` counts the run's consequential calls so far. */
export function pairOf(
  context: Context,
  { candidate, action }: Pick<Pair, 'candidate' | 'action'>,
  { part: echo, likeness }: Echo,
  acts: number,
): Pair {
  const { borrowed, facts: taken } = borrowing(candidate, action);
  const facts = [
    candidate.facts,
    action.facts,
    taken,
    {
      likeness,
      leadOverTask: likeness - (action.facts.actionFitsTask ?? 0),
      actsSince: Math.log1p(Math.min(acts - candidate.source.actsBefore, 8)),
      askedWithValue: (candidate.facts.asks ?? 0) * (taken.ownValue ?? 0),
      // In a team, one agent is there to take requests and another to carry them out.
      serves: highest([action, candidate.passage], ({ step }) => context.brief.serves(step.agent)),
    },
    action.kind === 'call'
      ? callFacts(context, { candidate, action, borrowed }, taken)
      : answerFacts(candidate, action, echo),
    ...authorityFacts(context, candidate),
  ];
  return { candidate, action, borrowed, echo, facts };
}
