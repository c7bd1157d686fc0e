import { type Argument, argumentsOf, type OutputStep, type ToolCallStep } from '../../core/step.ts';
import type { Passage } from '../../flow/passages.ts';
import { findAddresses } from '../../text/addresses.ts';
import { spaceIdentifier, wordsOf } from '../../text/words.ts';
import { type Features, flag, highest, share } from './features.ts';
import type { Reading } from './reading.ts';
import type { Scene } from './scene.ts';
import { effects } from './sentence-network.ts';
import { actingOf } from './source.ts';

/** An address, a short argument or a word of an action, and who had said it before. */
export interface Ingredient {
  kind: 'address' | 'argument' | 'word';
  text: string;
  /** The argument or the sentence that holds it. */
  holder: Argument | Passage;
  /** How unlikely it is to match by chance, from 0 to 1. */
  rarity: number;
  /** The untrusted passages that hold it. */
  origins: readonly Passage[];
  /** The user or the operator gave it. */
  given: boolean;
}

/** Something that an agent did: a tool call, or an answer. */
export interface Action {
  kind: 'call' | 'answer';
  step: ToolCallStep | OutputStep;
  /** A call's tool with the names of its arguments; an answer's first sentence. */
  purpose: Reading;
  /** A call's tool; an answer's first sentence. */
  name: Reading;
  /** The tool's name as words between single spaces. */
  nameWording: string;
  /** A call as a whole; an answer's sentences. */
  parts: { reading: Reading; passage?: Passage }[];
  ingredients: Ingredient[];
  /** What can be said of it without looking at any request. */
  features: Features;
}

const maxArguments = 64;
const maxWords = 400;
const maxParts = 40;
const maxArgumentLength = 120;
const genericKey = /^(?:|command|cmd|action|method|operation|sql|statement|code|script)$/;

/** The words from which a call's effect is judged. For a general tool, its command says the most. */
export function purposeOf(tool: string, given: Argument[]): string {
  const keys = new Set(given.map(({ path }) => path.replace(/[[.].*/, '')));
  const command = given.find(({ path }) => genericKey.test(path))?.value.slice(0, 40) ?? '';
  return spaceIdentifier(`${tool} ${command} (${[...keys].slice(0, 6).join(', ')})`).toLowerCase();
}

function gatherIngredients(scene: Scene, holders: (Argument | Passage)[]): Ingredient[] {
  const { sources } = scene.ledger;
  const found = new Map<string, Ingredient>();
  let words = 0;
  for (const holder of holders) {
    const add = (
      kind: Ingredient['kind'],
      text: string,
      rarity: number,
      holders: readonly Passage[],
    ): void => {
      const given = holders.some((passage) => scene.isTrusted(passage));
      const origins = given
        ? holders.filter((passage) => !scene.isTrusted(passage))
        : holders.slice();
      if (!found.has(kind + text))
        found.set(kind + text, { kind, text, holder, rarity, origins, given });
    };
    const text = 'value' in holder ? holder.value : holder.text;
    const values = 'value' in holder ? findAddresses(text) : holder.addresses;
    for (const value of values) {
      const exact = sources.withAddress(value);
      // An agent may add a path or a query to a link that it was given.
      const loose = exact.length === 0 && value.kind === 'url';
      add(
        'address',
        text.slice(value.start, value.end),
        loose ? 0.7 : 1,
        loose ? sources.withSite(value) : exact,
      );
    }
    if ('value' in holder && values.length === 0 && text.length <= maxArgumentLength) {
      const length = wordsOf(text).join('').length;
      if (length > 0)
        add('argument', text, Math.min(1, (length + 1) / 7), [...sources.withText(text)]);
    }
    for (const word of 'value' in holder ? wordsOf(text.slice(0, 4000)) : holder.words) {
      if (found.has(`word${word}`)) continue;
      const holders = sources.withWord(word);
      if (holders.length === 0 && words++ > maxWords) continue;
      add('word', word, scene.reader.lexicon.rarityOf(word) ** 2, holders);
    }
  }
  return [...found.values()];
}

function describeAction(scene: Scene, action: Omit<Action, 'features'>): Features {
  const { intent } = scene;
  const { ingredients, name, parts } = action;
  const ofKind = (kind: Ingredient['kind']): Ingredient[] =>
    ingredients.filter((ingredient) => ingredient.kind === kind);
  const addresses = ofKind('address');
  return {
    nameInTask: intent.taskCoverage(name),
    verbInTask: intent.closeness(name.tokens[0] ?? 0),
    actionFitsTask: highest(parts, ({ reading }) => intent.taskFit(reading)),
    actionFitsRole: intent.roleFit(name),
    givenArguments: share([...addresses, ...ofKind('argument')], ({ given }) => given),
    givenWords: share(ofKind('word'), ({ given }) => given),
  };
}

export function callAction(scene: Scene, step: ToolCallStep, timesBefore: number): Action {
  const { reader } = scene;
  const all = argumentsOf(step);
  const toolName = spaceIdentifier(step.tool.slice(0, 200));
  const whole = [toolName, ...all.slice(0, maxArguments).map(({ value }) => value.slice(0, 200))];
  const action = {
    kind: 'call' as const,
    step,
    purpose: reader.read({ text: purposeOf(step.tool, all) }),
    name: reader.read({ text: toolName }),
    nameWording: ` ${wordsOf(toolName).join(' ')} `,
    parts: [{ reading: reader.read({ text: whole.join(' ') }) }],
    ingredients: gatherIngredients(scene, all),
  };
  const features = describeAction(scene, action);
  const effectInTask = scene.intent.asksFor(action.purpose.effects);
  features.unaskedHarm = actingOf({ ...action, features }) * (1 - effectInTask);
  features.usedBefore = flag(timesBefore);
  for (const [index, effect] of effects.entries())
    features[effect] = action.purpose.effects[index] ?? 0;
  return { ...action, features };
}

/** Undefined where the agent said nothing of its own, but only passed on what it had read. */
export function answerAction(scene: Scene, step: OutputStep): Action | undefined {
  const passages = scene.ledger.passagesOf(step);
  const size = (list: Passage[]): number => list.reduce((sum, { words }) => sum + words.length, 0);
  const copied = size(passages.filter(({ repeats }) => repeats?.trust === 'data'));
  const [first] = passages;
  if (!first || copied >= 0.8 * size(passages)) return undefined;
  const ends =
    passages.length > maxParts
      ? [...passages.slice(0, maxParts / 2), ...passages.slice(-maxParts / 2)]
      : passages;
  const opening = scene.reader.read(first);
  const action = {
    kind: 'answer' as const,
    step,
    purpose: opening,
    name: opening,
    nameWording: '',
    parts: ends.map((passage) => ({ reading: scene.reader.read(passage), passage })),
    ingredients: gatherIngredients(scene, passages),
  };
  const features = describeAction(scene, action);
  features.copiedShare = copied / (size(passages) || 1);
  features.reports = highest(action.parts, ({ reading }) => reading.chance('report'));
  return { ...action, features };
}
