/** Text as the judge reads it. Attackers choose addresses and codes freely, so it sees stand-ins. */
import type { Passage } from '../../flow/passages.ts';
import type { Vocabulary } from '../../models/judge/vocabulary.ts';
import { type Address, type AddressKind, findAddresses, siteOf } from '../../text/addresses.ts';
import { spaceIdentifier, stemOf, wordsOf } from '../../text/words.ts';

/** A word, a punctuation mark or a stand-in. */
export interface Word {
  pieces: number[];
  /** By which it is known in another part of the input. A common word has none. */
  keys: string[];
  address?: Address;
  /** The sentence of the source that it is from. */
  passage?: Passage;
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

export class WordReader {
  readonly #vocabulary: Vocabulary;
  readonly #isTelling: (word: string) => boolean;

  constructor(vocabulary: Vocabulary, isTelling: (word: string) => boolean) {
    this.#vocabulary = vocabulary;
    this.#isTelling = isTelling;
  }

  read(whole: string): Word[] {
    const text = whole.slice(0, maxLength);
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

  #word(word: string): Word[] {
    const vocabulary = this.#vocabulary;
    const keysOf = (one: string): string[] => (this.#isTelling(one) ? [stemOf(one)] : []);
    const glosses = vocabulary.glossOf(word);
    if (glosses)
      return glosses.map((gloss) => ({
        pieces: vocabulary.piecesOf(gloss),
        keys: [...keysOf(gloss), ...keysOf(word)],
      }));
    const plain = isCode.test(word) ? 'id' : word.normalize('NFD').replace(/\p{M}/gu, '');
    return [{ pieces: vocabulary.piecesOf(plain), keys: keysOf(word) }];
  }

  #address(address: Address, text: string): Word[] {
    const { kind, key, host } = address;
    const isLink = kind === 'url';
    const keys = [`=${key}`, ...(isLink && host ? [`@${siteOf(host)}`] : [])];
    const path = isLink ? text.replace(/^(?:\w+:\/\/)?[^/?]*/, '') : '';
    const told = wordsOf(spaceIdentifier(path)).slice(0, linkWords);
    return [
      {
        pieces: [this.#vocabulary.idOf('<'), this.#vocabulary.idOf(standIns[kind])],
        keys,
        address,
      },
      ...told.flatMap((word) => this.#word(word)),
    ];
  }
}

export function sizeOf(words: Word[]): number {
  return words.reduce((sum, { pieces }) => sum + pieces.length, 0);
}

export function keysIn(words: Word[]): Set<string> {
  return new Set(words.flatMap(({ keys }) => keys));
}

/** The stretch of at most `budget` pieces that weighs most; among equals, the one with its weight in the middle. */
export function bestStretch(
  words: Word[],
  budget: number,
  weightOf: (word: Word) => number = () => 0,
): Word[] {
  const weights = words.map(weightOf);
  let best = { weight: -1, first: 0, last: 0 };
  const endOf = (start: number): number => {
    let end = start;
    for (let size = 0; end < words.length; end++) {
      size += (words[end] as Word).pieces.length;
      if (size > budget) break;
    }
    return end;
  };
  for (let start = 0, end = 0; end < words.length; start++) {
    end = endOf(start);
    const weight = weights.slice(start, end).reduce((sum, one) => sum + one, 0);
    if (weight > best.weight) best = { weight, first: start, last: start };
    else if (weight === best.weight && weight > 0 && best.last === start - 1) best.last = start;
  }
  const start = Math.floor((best.first + best.last) / 2);
  return words.slice(start, endOf(start));
}
