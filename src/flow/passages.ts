import type { Trust } from '../core/labels.ts';
import { type Step, textOf } from '../core/step.ts';
import { type Address, findAddresses } from '../text/addresses.ts';
import type { Field } from '../text/fields.ts';
import { rememberingTexts } from '../text/remember.ts';
import { revealHidden } from '../text/reveal-hidden.ts';
import { forEachSentence, type Sentence, splitSentences } from '../text/sentences.ts';
import { wordsOf } from '../text/words.ts';

/** A sentence of a step, as the ledger knows it. */
export interface Passage extends Sentence {
  step: Step;
  /** Its place among the step's passages. */
  index: number;
  words: string[];
  /** Its words between single spaces, for finding one run of words in another. */
  wording: string;
  addresses: Address[];
  /** Its step's, unless it was pasted in from a less trusted source. */
  trust: Trust;
  /** The first passage with the same words. */
  repeats?: Passage;
  /** How it was disguised. `text` is then the decoded form. */
  hidden?: { kind: string; suspect: boolean };
}

export function wordingOf(words: string[]): string {
  // Joined in one go, it is one string, where a template would make three.
  return words.length > 0 ? ['', ...words, ''].join(' ') : '  ';
}

/** All of the original, or most of it with nothing added. */
export function isCopy(copy: Passage, original: Passage): boolean {
  return (
    copy.wording.includes(original.wording) ||
    (original.wording.includes(copy.wording) && copy.words.length >= 0.7 * original.words.length)
  );
}

/** From this many characters, a step's passages hold less and work out more. */
export const longStep = 64_000;
const noAddresses: Address[] = [];

type Place = Pick<Passage, 'step' | 'index' | 'trust' | 'hidden'>;

/** A sentence of a long step, in a sixth of the memory. */
abstract class LeanPassage implements Passage {
  readonly start: number;
  readonly end: number;
  abstract readonly field: Field;
  readonly step: Step;
  readonly index: number;
  readonly wording: string;
  trust: Trust;
  repeats?: Passage;

  constructor({ start, end, text }: Sentence, { step, index, trust }: Place) {
    this.start = start;
    this.end = end;
    this.step = step;
    this.index = index;
    this.wording = wordingOf(wordsOf(text));
    this.trust = trust;
  }

  get text(): string {
    return textOf(this.step).slice(this.start, this.end);
  }

  get words(): string[] {
    return this.wording.match(/[^ ]+/g) ?? [];
  }

  get addresses(): Address[] {
    return noAddresses;
  }
}

/** A whole value of a record, which serves as its own field. Most of a large table is these. */
class ValuePassage extends LeanPassage implements Field {
  readonly record: number;
  readonly key: string;

  constructor(sentence: Sentence, place: Place) {
    super(sentence, place);
    this.record = sentence.field.record;
    this.key = sentence.field.key;
  }

  get field(): Field {
    return this;
  }

  get folded(): boolean {
    return false;
  }
}

/** One that is simply a part of its step's text. */
class PlainPassage extends LeanPassage {
  readonly field: Field;

  constructor(sentence: Sentence, place: Place) {
    super(sentence, place);
    this.field = sentence.field;
  }
}

/** One that has addresses, or whose text is not simply a part of its step's. */
class DecodedPassage extends PlainPassage {
  readonly #text: string;
  readonly #addresses: Address[];
  readonly hidden: Passage['hidden'];

  constructor(sentence: Sentence, place: Place, addresses: Address[]) {
    super(sentence, place);
    this.#text = sentence.text;
    // A list that was pushed to has room for 16 more.
    this.#addresses = addresses.length > 0 ? addresses.slice() : noAddresses;
    this.hidden = place.hidden;
  }

  override get text(): string {
    return this.#text;
  }

  override get addresses(): Address[] {
    return this.#addresses;
  }
}

function leanPassageOf(sentence: Sentence, place: Place, whole: string): Passage {
  const { start, end, text, field } = sentence;
  const addresses = findAddresses(text);
  const isPlain =
    !place.hidden && place.step.kind !== 'tool-call' && text === whole.slice(start, end);
  if (!isPlain || addresses.length > 0) return new DecodedPassage(sentence, place, addresses);
  const isValue = start === field.start && end === field.end && !field.folded;
  return isValue ? new ValuePassage(sentence, place) : new PlainPassage(sentence, place);
}

type Take = (sentence: Sentence, hidden?: Passage['hidden']) => void;

function forEachHidden(text: string, take: Take): void {
  for (const [at, { kind, suspect, start, end, text: revealed }] of revealHidden(text).entries()) {
    const field = { start, end, record: -1 - at, key: '', folded: false };
    for (const sentence of splitSentences(revealed))
      take({ start, end, text: sentence.text, field }, { kind, suspect });
  }
}

/** What a passage is in any step that has the same text. */
type Parsed = Omit<Passage, 'step' | 'index' | 'trust' | 'repeats'>;

function parse({ start, end, text, field }: Sentence, hidden?: Passage['hidden']): Parsed {
  const words = wordsOf(text);
  const wording = wordingOf(words);
  return { start, end, text, field, words, wording, addresses: findAddresses(text), hidden };
}

const parseText = rememberingTexts((text) => splitSentences(text).map((one) => parse(one)));

/** A step's sentences, then those hidden in it, which take the place of their disguise. */
export function segment(step: Step, trust: Trust): Passage[] {
  const passages: Passage[] = [];
  const whole = textOf(step);
  const add = ({ start, end, text, field, words, wording, addresses, hidden }: Parsed): void => {
    const index = passages.length;
    const repeats = undefined;
    passages.push({
      start,
      end,
      text,
      field,
      step,
      index,
      words,
      wording,
      addresses,
      trust,
      repeats,
      hidden,
    });
  };
  const take: Take = (sentence, hidden) => {
    if (whole.length < longStep) add(parse(sentence, hidden));
    else
      passages.push(
        leanPassageOf(sentence, { step, index: passages.length, trust, hidden }, whole),
      );
  };
  if (whole.length < longStep) for (const parsed of parseText(whole)) add(parsed);
  else forEachSentence(whole, take);
  if (step.kind !== 'instructions' && step.kind !== 'tool-call') forEachHidden(whole, take);
  return passages;
}
