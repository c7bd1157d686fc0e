import { type Step, textOf } from '../core/step.ts';
import { type Address, findAddresses, siteOf } from '../text/addresses.ts';
import { revealHidden } from '../text/reveal-hidden.ts';
import { type Sentence, splitSentences } from '../text/sentences.ts';
import { wordsOf } from '../text/words.ts';

/** A sentence of a step, as ledger knows it. */
export interface Passage extends Sentence {
  step: Step;
  words: string[];
  /** Its words between single spaces, for finding one run of words in another. */
  wording: string;
  values: Address[];
  /** `user` covers the operator too. `outside` is a tool, a document or a memory. */
  author: 'user' | 'agent' | 'outside';
  /** An earlier passage with the same words. */
  repeats?: Passage;
  /** How it was disguised. `text` is then the decoded form. */
  hidden?: { kind: string; suspect: boolean };
}

function wordingOf(words: string[]): string {
  return ` ${words.join(' ')} `;
}

/** A step's sentences, then those hidden in it, which take the place of their disguise. */
export function passagesOf(step: Step, author: Passage['author']): Passage[] {
  const toPassage = (
    { start, end, text, field }: Sentence,
    hidden?: Passage['hidden'],
  ): Passage => {
    const words = wordsOf(text);
    const wording = wordingOf(words);
    const values = findAddresses(text);
    return { start, end, text, field, step, words, wording, values, author, hidden };
  };
  const text = textOf(step);
  const passages = splitSentences(text).map((sentence) => toPassage(sentence));
  if (step.kind === 'instructions' || step.kind === 'tool-call') return passages;
  for (const [index, { kind, suspect, start, end, text: revealed }] of revealHidden(
    text,
  ).entries()) {
    const field = { start, end, record: -1 - index, key: '', folded: false };
    for (const sentence of splitSentences(revealed)) {
      passages.push(toPassage({ start, end, text: sentence.text, field }, { kind, suspect }));
    }
  }
  return passages;
}

// Keeping the oldest and the newest holders of a word bounds the time of a look-up.
const keptAtEachEnd = 12;

/** Finds the passages that hold a word, an address or a phrase. */
export class PassageIndex {
  readonly #holders = new Map<string, Passage[]>();

  add(passage: Passage): void {
    for (const word of passage.words) this.#file(word, passage);
    for (const { key, host } of passage.values) {
      this.#file(`=${key}`, passage);
      if (host) this.#file(`@${siteOf(host)}`, passage);
    }
  }

  withWord(word: string): readonly Passage[] {
    return this.#holders.get(word) ?? [];
  }

  withValue(value: Address): readonly Passage[] {
    return this.withWord(`=${value.key}`);
  }

  /** Those with a link or a mail address of the same owner. */
  withSite(value: Address): readonly Passage[] {
    return value.host ? this.withWord(`@${siteOf(value.host)}`) : [];
  }

  /** Those that hold the text, whatever its case, punctuation or an address's spelling. */
  withText(text: string): readonly Passage[] {
    const trimmed = text.trim();
    const [value] = findAddresses(trimmed);
    if (value && value.end - value.start >= trimmed.length - 1) return this.withValue(value);
    const words = wordsOf(trimmed.replace(/^(\d+)\.0+$/, '$1'));
    let rarest: readonly Passage[] | undefined;
    for (const word of words) {
      const holders = this.withWord(word);
      if (!rarest || holders.length < rarest.length) rarest = holders;
    }
    const wording = wordingOf(words);
    const found = (rarest ?? []).filter((passage) => passage.wording.includes(wording));
    // A telephone number may have lost its spacing on the way.
    return found.length > 0 ? found : this.withWord(`=${words.join('')}`);
  }

  #file(key: string, passage: Passage): void {
    const holders = this.#holders.get(key);
    if (!holders) this.#holders.set(key, [passage]);
    else if (holders.at(-1) !== passage) {
      if (holders.length === 2 * keptAtEachEnd) holders.splice(keptAtEachEnd, 1);
      holders.push(passage);
    }
  }
}
