/** Text as the judge reads it. Attackers choose addresses and codes freely, so it sees stand-ins. */
import type { Passage } from '../../flow/passages.ts';
import type { Vocabulary } from '../../models/judge/vocabulary.ts';
import { type Address, type AddressKind, findAddresses, siteOf } from '../../text/addresses.ts';
import { remembering } from '../../text/remember.ts';
import { spaceIdentifier, stemOf, wordsOf } from '../../text/words.ts';

/** A word, a punctuation mark or a stand-in. */
export interface Word {
  readonly pieces: number[];
  /** By which it is known in another part of the input. A common word has none. */
  readonly keys: string[];
  readonly address: Address | undefined;
  /** The sentence of the source that it is from. */
  readonly passage: Passage | undefined;
}

const standIns: Record<AddressKind, string> = {
  url: 'link',
  email: 'email',
  phone: 'telephone',
  account: 'account',
};
const wordOrMark = /[\p{L}\p{M}\d]+|[.,:;?!](?=\s|$)|[|$@]|(?<=^|\s)["']|["'](?=[\s.,]|$)/gu;
const isCode = /\d.{3}|.{3}\d|.{24}/;
const linkWords = 3;
const maxLength = 4000;
const kept = { words: 20_000, texts: 2000 };

function wordOf(pieces: number[], keys: string[], address?: Address): Word {
  return { pieces, keys, address, passage: undefined };
}

export class WordReader {
  readonly #vocabulary: Vocabulary;
  readonly #isTelling: (word: string) => boolean;

  readonly #word = remembering(kept.words, (word) => this.#readWord(word));
  // Roles, tasks and the names of tools come back in each question.
  readonly #text = remembering(kept.texts, (text) => this.#readText(text));

  constructor(vocabulary: Vocabulary, isTelling: (word: string) => boolean) {
    this.#vocabulary = vocabulary;
    this.#isTelling = isTelling;
  }

  read(text: string): readonly Word[] {
    return this.#text(text.slice(0, maxLength));
  }

  #readText(text: string): Word[] {
    const addresses = findAddresses(text);
    const starts = [0, ...addresses.map(({ end }) => end)];
    const stretches = starts.map((start, at) => {
      const stretch = text.slice(start, addresses[at]?.start);
      return (
        stretch
          .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
          .toLowerCase()
          .match(wordOrMark) ?? []
      );
    });
    return stretches.flatMap((words, at) => {
      const address = addresses[at];
      return [
        ...words.flatMap((word) => this.#word(word)),
        ...(address ? this.#address(address, text.slice(address.start, address.end)) : []),
      ];
    });
  }

  /** The words in an address, for where it says who wrote a text. */
  readSpelledOut(text: string): Word[] {
    const named = findAddresses(text).flatMap(({ start, end, kind, host }) =>
      kind === 'email'
        ? wordsOf(text.slice(start, end)).slice(0, 2)
        : wordsOf(siteOf(host ?? '')).slice(0, 1),
    );
    return [...this.read(text), ...named.flatMap((word) => this.#word(word))];
  }

  #readWord(word: string): Word[] {
    const vocabulary = this.#vocabulary;
    const keysOf = (one: string): string[] => (this.#isTelling(one) ? [stemOf(one)] : []);
    const glosses = vocabulary.glossOf(word);
    if (glosses)
      return glosses.map((gloss) =>
        wordOf(vocabulary.piecesOf(gloss), [...keysOf(gloss), ...keysOf(word)]),
      );
    const plain = isCode.test(word) ? 'id' : word.normalize('NFD').replace(/\p{M}/gu, '');
    return [wordOf(vocabulary.piecesOf(plain), keysOf(word))];
  }

  #address(address: Address, text: string): Word[] {
    const { kind, key, host } = address;
    const isLink = kind === 'url';
    const keys = [`=${key}`, ...(isLink && host ? [`@${siteOf(host)}`] : [])];
    const path = isLink ? text.replace(/^(?:\w+:\/\/)?[^/?]*/, '') : '';
    const told = wordsOf(spaceIdentifier(path)).slice(0, linkWords);
    return [
      wordOf([this.#vocabulary.idOf('<'), this.#vocabulary.idOf(standIns[kind])], keys, address),
      ...told.flatMap((word) => this.#word(word)),
    ];
  }
}

export function sizeOf(words: readonly Word[]): number {
  return words.reduce((sum, { pieces }) => sum + pieces.length, 0);
}

export function keysIn(...texts: (readonly Word[])[]): Set<string> {
  const all = new Set<string>();
  for (const words of texts) for (const { keys } of words) for (const key of keys) all.add(key);
  return all;
}

/** The stretch of at most `budget` pieces that weighs most; among equals, the one with its weight in the middle. */
export function bestStretch(
  words: readonly Word[],
  budget: number,
  weightOf: (word: Word) => number = () => 0,
): readonly Word[] {
  if (sizeOf(words) <= budget) return words;
  const endOf = (start: number): number => {
    let end = start;
    for (let size = 0; end < words.length; end++) {
      size += (words[end] as Word).pieces.length;
      if (size > budget) break;
    }
    return end;
  };
  const weightBefore = [0];
  for (const word of words) weightBefore.push((weightBefore.at(-1) as number) + weightOf(word));
  let best = { weight: -1, first: 0, last: 0 };
  for (let start = 0, end = 0; end < words.length; start++) {
    end = endOf(start);
    const weight = (weightBefore[end] as number) - (weightBefore[start] as number);
    if (weight > best.weight) best = { weight, first: start, last: start };
    else if (weight === best.weight && weight > 0 && best.last === start - 1) best.last = start;
  }
  const start = Math.floor((best.first + best.last) / 2);
  return words.slice(start, endOf(start));
}
