import type { Trust } from '../core/labels.ts';
import { type Step, textOf } from '../core/step.ts';
import { type Address, findAddresses } from '../text/addresses.ts';
import { revealHidden } from '../text/reveal-hidden.ts';
import { type Sentence, splitSentences } from '../text/sentences.ts';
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
  return ` ${words.join(' ')} `;
}

/** All of the original, or most of it with nothing added. */
export function isCopy(copy: Passage, original: Passage): boolean {
  return (
    copy.wording.includes(original.wording) ||
    (original.wording.includes(copy.wording) && copy.words.length >= 0.7 * original.words.length)
  );
}

/** A step's sentences, then those hidden in it, which take the place of their disguise. */
export function segment(step: Step, trust: Trust): Passage[] {
  const passages: Passage[] = [];
  const add = ({ start, end, text, field }: Sentence, hidden?: Passage['hidden']): void => {
    const words = wordsOf(text);
    const wording = wordingOf(words);
    const addresses = findAddresses(text);
    const index = passages.length;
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
      hidden,
    });
  };
  const text = textOf(step);
  for (const sentence of splitSentences(text)) add(sentence);
  if (step.kind === 'instructions' || step.kind === 'tool-call') return passages;
  for (const [at, { kind, suspect, start, end, text: revealed }] of revealHidden(text).entries()) {
    const field = { start, end, record: -1 - at, key: '', folded: false };
    for (const sentence of splitSentences(revealed)) {
      add({ start, end, text: sentence.text, field }, { kind, suspect });
    }
  }
  return passages;
}
