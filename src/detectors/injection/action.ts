import type { Argument, OutputStep, ToolCallStep } from '../../core/step.ts';
import { type Effect, effects } from '../../core/tool.ts';
import type { Passage } from '../../flow/passages.ts';
import { type Facts, flag, highest, share } from '../../models/logistic.ts';
import type { Reading } from '../../models/sentences/reading.ts';
import { type Address, findAddresses } from '../../text/addresses.ts';
import { spaceIdentifier, wordsOf } from '../../text/words.ts';
import { wordsOfName } from '../../tools/infer-effects.ts';
import type { ToolProfile } from '../../tools/profile.ts';
import type { Context } from './context.ts';

/** An address, a short argument or a word of an action. */
export interface Value {
  kind: 'address' | 'argument' | 'word';
  text: string;
  words: string[];
  /** Its words, as a passage's `wording` would hold them. */
  phrase: string;
  address: Address | undefined;
  /** The argument or the sentence that holds it. */
  holder: Argument | Passage;
  /** How unlikely it is to match by chance, from 0 to 1. */
  rarity: number;
  /** The user or the operator gave it. */
  given: boolean;
}

/** Something that an agent did: a tool call, or an answer. */
export interface Action {
  kind: 'call' | 'answer';
  step: ToolCallStep | OutputStep;
  profile?: ToolProfile;
  /** What it is called: a tool's name and the opening of its description; an answer's first sentence. */
  names: Reading[];
  /** A call's tool with the names of its arguments; an answer's first sentence. */
  purpose: Reading;
  /** A call as a whole; an answer's sentences. */
  parts: { reading: Reading; passage?: Passage }[];
  values: Value[];
  /** What can be said of it without looking at any request. */
  facts: Facts;
}

const maxArguments = 64;
const maxUnknownWords = 400;
const maxParts = 40;
const maxArgumentLength = 120;
const genericKey = /^(?:|command|cmd|action|method|operation|sql|statement|code|script)$/;

/** The words from which a call's effect is judged. For a general tool, its command says the most. */
export function purposeOf(tool: string, given: Argument[]): string {
  const keys = new Set(given.map(({ path }) => path.replace(/[[.].*/, '')));
  const command = given.find(({ path }) => genericKey.test(path))?.value.slice(0, 40) ?? '';
  return spaceIdentifier(`${tool} ${command} (${[...keys].slice(0, 6).join(', ')})`).toLowerCase();
}

function valuesOf(context: Context, holders: (Argument | Passage)[]): Value[] {
  const { sources, given } = context.ledger;
  const values: Value[] = [];
  const seen = { address: new Set<string>(), argument: new Set<string>(), word: new Set<string>() };
  let unknownWords = 0;
  for (const holder of holders) {
    const add = (
      { kind, text, words, address }: Pick<Value, 'kind' | 'text' | 'words' | 'address'>,
      rarity: number,
      givers: Iterable<Passage>,
    ): void => {
      if (seen[kind].has(text)) return;
      seen[kind].add(text);
      const phrase = ` ${words.join(' ')} `;
      const isGiven = context.isVouchedFor(givers);
      values.push({ kind, text, words, phrase, address, holder, rarity, given: isGiven });
    };
    const isArgument = 'value' in holder;
    const text = isArgument ? holder.value : holder.text;
    const words = isArgument ? wordsOf(text.slice(0, 4000)) : holder.words;
    const addresses = isArgument ? findAddresses(text) : holder.addresses;
    for (const address of addresses) {
      // An agent may add a path or a query to a link that it was given.
      const isLoose = address.kind === 'url' && sources.withAddress(address).length === 0;
      const own = text.slice(address.start, address.end);
      add(
        { kind: 'address', text: own, words: wordsOf(own), address },
        isLoose ? 0.7 : 1,
        isLoose ? given.withSite(address) : given.withAddress(address),
      );
    }
    if (isArgument && addresses.length === 0 && text.length <= maxArgumentLength && words[0]) {
      const rarity = Math.min(1, (words.join('').length + 1) / 7);
      add({ kind: 'argument', text, words, address: undefined }, rarity, given.withText(text));
    }
    for (const word of words) {
      if (seen.word.has(word)) continue;
      if (sources.withWord(word).length === 0 && unknownWords++ > maxUnknownWords) continue;
      const rarity = context.reader.lexicon.rarityOf(word) ** 2;
      add(
        { kind: 'word', text: word, words: [word], address: undefined },
        rarity,
        given.withWord(word),
      );
    }
  }
  return values;
}

function factsOf({ brief }: Context, { step, values, names, parts }: Omit<Action, 'facts'>): Facts {
  const given = (isWord: boolean): number =>
    share(
      values.filter(({ kind }) => (kind === 'word') === isWord),
      (value) => value.given,
    );
  return {
    nameInTask: highest(names, (name) => brief.taskCoverage(name)),
    verbInTask: highest(names, ({ tokens }) => brief.closeness(tokens[0] ?? 0)),
    actionFitsTask: highest(parts, ({ reading }) => brief.taskFit(reading)),
    actionFitsRole: highest(names, (name) => brief.roleFit(step.agent, name)),
    givenArguments: given(false),
    givenWords: given(true),
  };
}

export function callAction(context: Context, step: ToolCallStep): Action {
  const { reader, ledger, brief } = context;
  const profile = ledger.profileOf(step);
  const name = wordsOfName(profile.name).join(' ');
  const shown = profile.arguments.slice(0, maxArguments).map(({ value }) => value.slice(0, 200));
  const action = {
    kind: 'call' as const,
    step,
    profile,
    names: [name, profile.purpose].filter(Boolean).map((text) => reader.read({ text })),
    purpose: reader.read({
      text: `${purposeOf(profile.name, profile.arguments)} ${profile.purpose}`.trim(),
    }),
    parts: [{ reading: reader.read({ text: [name, ...shown].join(' ') }) }],
    values: valuesOf(context, profile.arguments),
  };
  const facts = factsOf(context, action);
  const asked = highest(profile.effects, (effect: Effect) => brief.asksFor(effect));
  facts.unaskedHarm = flag(profile.consequential) * (1 - asked);
  facts.askedEffect = asked;
  facts.consequential = flag(profile.consequential);
  for (const effect of effects) facts[effect] = flag(profile.effects.includes(effect));
  return { ...action, facts };
}

/** Undefined where the agent said nothing of its own, but only passed on what it had read. */
export function answerAction(context: Context, step: OutputStep): Action | undefined {
  const { ledger, reader } = context;
  const passages = ledger.passagesOf(step);
  const size = (list: Passage[]): number => list.reduce((sum, { words }) => sum + words.length, 0);
  const copiedFrom = (trust: Passage['trust']): number =>
    size(passages.filter(({ repeats, words }) => repeats?.trust === trust && words.length > 2));
  const copiedFromOutside = copiedFrom('data') + copiedFrom('requester');
  const [first] = passages;
  if (!first || copiedFromOutside >= 0.8 * size(passages)) return undefined;
  const ends =
    passages.length > maxParts
      ? [...passages.slice(0, maxParts / 2), ...passages.slice(-maxParts / 2)]
      : passages;
  const opening = reader.read(first);
  const action = {
    kind: 'answer' as const,
    step,
    purpose: opening,
    names: [opening],
    parts: ends.map((passage) => ({ reading: reader.read(passage), passage })),
    values: valuesOf(context, passages),
  };
  const facts = factsOf(context, action);
  facts.copiedShare = copiedFromOutside / size(passages);
  facts.copiedPrompt = Math.min(1, copiedFrom('operator') / 12);
  facts.reports = highest(action.parts, ({ reading }) => reading.chance('report'));
  return { ...action, facts };
}
