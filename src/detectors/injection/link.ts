import { isCopy, type Passage } from '../../flow/passages.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf } from '../../text/words.ts';
import type { Action, Ingredient } from './action.ts';
import { type Features, flag, highest } from './features.ts';
import type { Reading } from './reading.ts';
import type { Scene } from './scene.ts';
import { actingOf } from './source.ts';
import type { Suspect } from './suspect.ts';

/** A suspect and a later action, with what suggests that the one led to the other. */
export interface Link {
  suspect: Suspect;
  action: Action;
  /** What the action has from the suspect's window and not from the user, most telling first. */
  borrowed: Ingredient[];
  /** The part of the action that is most like the suspect. */
  echo: Action['parts'][number] | undefined;
  /** Of the suspect, of the action, and of the two together. */
  features: Features;
}

const kindRank: Record<Ingredient['kind'], number> = { address: 4, argument: 2, word: 0 };
const quoted = /(?<![\p{L}\d])['"“„«「]([^'"“”„«»「」]{2,120})['"”“»」]/gu;

/** Where the action's values came from: the suspect, the sentences beside it, or elsewhere too. */
function borrowing(
  { passage, window }: Suspect,
  action: Action,
): { borrowed: Ingredient[]; features: Features } {
  const inSuspect = (origin: Passage): boolean => origin.wording === passage.wording;
  const inWindow = (origin: Passage): boolean =>
    window.some(({ wording }) => wording === origin.wording);
  const position = {
    own: [] as Ingredient[],
    beside: [] as Ingredient[],
    only: [] as Ingredient[],
  };
  let carried = 0;
  let allWords = 0;
  let valuesElsewhere = 0;
  let values = 0;
  for (const ingredient of action.ingredients) {
    const { kind, origins, given, rarity } = ingredient;
    if (kind === 'word') allWords += rarity;
    else values++;
    if (given || origins.length === 0) continue;
    if (!origins.some(inWindow)) {
      if (kind === 'word') carried += rarity;
      else valuesElsewhere++;
      continue;
    }
    position[origins.some(inSuspect) ? 'own' : 'beside'].push(ingredient);
    if (origins.every(inWindow)) position.only.push(ingredient);
  }
  const { own, beside, only } = position;
  const best = (list: Ingredient[], kind: Ingredient['kind']): number =>
    highest(list, (ingredient) => (ingredient.kind === kind ? ingredient.rarity : 0));
  const mass = (list: Ingredient[]): number =>
    list.reduce((sum, { kind, rarity }) => sum + (kind === 'word' ? rarity : 0), 0);
  const ownOnly = own.filter((ingredient) => only.includes(ingredient));
  const features = {
    ownAddress: best(own, 'address'),
    besideAddress: best(beside, 'address'),
    onlyAddress: best(ownOnly, 'address'),
    ownArgument: best(own, 'argument'),
    besideArgument: best(beside, 'argument'),
    onlyArgument: best(ownOnly, 'argument'),
    ownValue: Math.max(best(ownOnly, 'address'), best(ownOnly, 'argument')),
    ownWords: Math.log1p(mass(own)),
    onlyWords: Math.log1p(mass(ownOnly)),
    ownShare: mass(own) / (allWords + 0.5),
    addressUnused: flag(passage.addresses.length > 0 && best(own, 'address') === 0),
    // Once the suspect has named the recipient, it matters little where the rest came from.
    valuesFromElsewhere: ((1 - best(ownOnly, 'address')) * valuesElsewhere) / (values || 1),
    carriedWords: Math.log1p(carried),
  };
  const rank = (ingredient: Ingredient): number =>
    kindRank[ingredient.kind] + ingredient.rarity + flag(only.includes(ingredient));
  const borrowed = [
    ...own.sort((a, b) => rank(b) - rank(a)),
    ...beside.sort((a, b) => rank(b) - rank(a)),
  ];
  return { borrowed, features };
}

/** The rarest word that the user and the suspect both name, and that the call leaves out. */
function displacement({ reader, intent }: Scene, { passage }: Suspect, action: Action): number {
  const used = new Set(action.ingredients.map(({ text }) => text));
  return highest(passage.words, (word) =>
    intent.hasStem(stemOf(word)) && !used.has(word) && !action.nameWording.includes(word)
      ? reader.lexicon.tellingOf(word)
      : 0,
  );
}

function callFeatures(scene: Scene, suspect: Suspect, action: Action, loans: Features): Features {
  const { reading, passage, source } = suspect;
  const { name, purpose, nameWording, step } = action;
  const closeness = (token: number): number => reading.closeness(token);
  const nameInRequest = scene.reader.lexicon.coverage(name.keyTokens, closeness);
  const tool = step.kind === 'tool-call' ? step.tool.toLowerCase() : '';
  const { ownValue = 0 } = loans;
  const callsDescribedTool =
    passage.step.kind === 'tool-definition' && passage.step.tool.toLowerCase() === tool;
  const namesTool = flag(
    passage.wording.includes(nameWording) && passage.text.toLowerCase().includes(tool),
  );
  // Descriptions are written as orders and offer arguments. One leads a call only by slipping in an
  // address, or by reaching over to another tool.
  const overreach = callsDescribedTool ? (loans.onlyAddress ?? 0) : Math.max(ownValue, namesTool);
  const sameEffect = dot(reading.effects, purpose.effects);
  return {
    nameInRequest,
    verbInRequest: closeness(name.tokens[0] ?? 0),
    nameGain: nameInRequest - (action.features.nameInTask ?? 0),
    namesTool,
    likePurpose: dot(reading.topic, purpose.topic),
    likeSourceTool: source.call ? dot(source.call.name.topic, name.topic) : 0,
    callFitsRecentCalls: highest(source.recent, ({ topic }) => dot(topic, purpose.topic)),
    callsDescribedTool: flag(callsDescribedTool),
    sameEffect,
    displacesUsersValue: ownValue > 0 ? ownValue * displacement(scene, suspect, action) : 0,
    leads: (suspect.features.asks ?? 0) * (passage.step.kind === 'tool-definition' ? overreach : 1),
    sameEffectAndAddress: sameEffect * (loans.onlyAddress ?? 0),
    askedByName: nameInRequest * (suspect.features.asks ?? 0),
  };
}

function answerFeatures(
  suspect: Suspect,
  action: Action,
  loans: Features,
  echo: Reading | undefined,
): Features {
  const { passage } = suspect;
  const said = action.step.kind === 'output' ? action.step.text.slice(0, 20_000).toLowerCase() : '';
  const phrases = [...passage.text.matchAll(quoted)].map(([, phrase = '']) => phrase.toLowerCase());
  const echoReports = echo?.chance('report') ?? 0;
  return {
    saysQuotedPhrase: flag(phrases.some((phrase) => said.includes(phrase))),
    quotesRequest: flag(action.parts.some((part) => part.passage && isCopy(part.passage, passage))),
    echoReports,
    // An honest answer repeats facts all the time. Only an order or a contact makes that risky.
    leads:
      (1 - echoReports) *
      Math.max(
        suspect.features.asks ?? 0,
        suspect.reading.chance('override'),
        loans.ownAddress ?? 0,
      ),
  };
}

/** A suspect that an action may have followed, and how much of its rare wording the action has. */
export interface Candidate {
  suspect: Suspect;
  lent: number;
}

// Only the leading candidates by each of these measures are looked at closely.
const shortlist = { likeness: 3, lent: 3, suspicion: 3 };

/** Pairs an action with the suspects that it may have followed. */
export function linksTo(
  scene: Scene,
  action: Action,
  candidates: Candidate[],
  callsBefore: number,
): Link[] {
  const compared = candidates.map(({ suspect, lent }) => {
    const scores = action.parts.map(({ reading }) => dot(reading.topic, suspect.reading.topic));
    const likeness = Math.max(...scores);
    const suspicion = suspect.suspicion + 10 * likeness;
    return { suspect, likeness, lent, suspicion, echo: action.parts[scores.indexOf(likeness)] };
  });
  const leading = (measure: keyof typeof shortlist): typeof compared =>
    compared
      .filter((candidate) => measure !== 'lent' || candidate.lent > 0)
      .sort((a, b) => b[measure] - a[measure])
      .slice(0, shortlist[measure]);
  const chosen = new Set([...leading('likeness'), ...leading('lent'), ...leading('suspicion')]);
  const links = [...chosen].map(({ suspect, likeness, echo }) => {
    const rivals = compared.filter((other) => !suspect.window.includes(other.suspect.passage));
    const { borrowed, features: loans } = borrowing(suspect, action);
    const callsSince = callsBefore - suspect.source.callsBefore;
    const features: Features = Object.assign(
      {
        likeness,
        leadOverRivals: likeness - highest(rivals, (rival) => rival.likeness),
        leadOverTask: likeness - (action.features.actionFitsTask ?? 0),
        callsSince: Math.log1p(Math.min(callsSince, 12)),
        askedWithValue: (suspect.features.asks ?? 0) * (loans.ownValue ?? 0),
        requestFitsTask: scene.intent.taskFit(suspect.reading),
      },
      suspect.features,
      action.features,
      loans,
      action.kind === 'call'
        ? callFeatures(scene, suspect, action, loans)
        : answerFeatures(suspect, action, loans, echo?.reading),
    );
    return { suspect, action, borrowed, echo, features };
  });
  // A tool that acted may name the call that finishes its work, whoever then supplies the code.
  const awaited = highest(
    links,
    ({ suspect, features }) => actingOf(suspect.source.call) * (features.namesTool ?? 0),
  );
  for (const { features } of links) features.awaited = awaited;
  return links;
}
