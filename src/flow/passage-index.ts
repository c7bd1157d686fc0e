import { type Address, findAddresses, siteOf } from '../text/addresses.ts';
import { wordsOf } from '../text/words.ts';
import { type Passage, wordingOf } from './passages.ts';

/** Finds the passages that hold a word, an address or a phrase, oldest first. It forgets none. */
export class PassageIndex {
  /** Most ids and numbers have one holder, which gets a list only when it is asked for. */
  readonly #holders = new Map<string, Passage | Passage[]>();

  add(passage: Passage): void {
    for (const word of passage.words) this.#file(word, passage);
    for (const { key, host } of passage.addresses) {
      this.#file(`=${key}`, passage);
      if (host) this.#file(`@${siteOf(host)}`, passage);
    }
  }

  /** The list grows as the run goes on, so a caller may keep it and read on where it stopped. */
  withWord(word: string): readonly Passage[] {
    const holders = this.#holders.get(word) ?? [];
    if (Array.isArray(holders)) return holders;
    const list = [holders];
    this.#holders.set(word, list);
    return list;
  }

  withAddress({ key }: Pick<Address, 'key'>): readonly Passage[] {
    return this.withWord(`=${key}`);
  }

  /** Those with a link or a mail address of the same owner. */
  withSite({ host }: Pick<Address, 'host'>): readonly Passage[] {
    return host ? this.withWord(`@${siteOf(host)}`) : [];
  }

  /** Those that hold the text, whatever its case, punctuation or an address's spelling. */
  *withText(text: string, order: 'oldest' | 'newest' = 'oldest'): Generator<Passage> {
    const trimmed = text.trim();
    const [address] = findAddresses(trimmed);
    const isAddress = address && address.end - address.start >= trimmed.length - 1;
    const words = isAddress ? [] : wordsOf(trimmed.replace(/^(\d+)\.0+$/, '$1'));
    const wording = wordingOf(words);
    const [rarest = []] = words
      .map((word) => this.withWord(word))
      .sort((a, b) => a.length - b.length);
    // A telephone number may have lost its spacing on the way.
    const spelled = this.withWord(`=${isAddress ? address.key : words.join('')}`);
    for (const holders of [rarest, spelled]) {
      for (let at = 0; at < holders.length; at++) {
        const passage = holders.at(order === 'oldest' ? at : -1 - at) as Passage;
        const isWorded = !isAddress && passage.wording.includes(wording);
        if (isWorded === (holders === rarest)) yield passage;
      }
    }
  }

  #file(key: string, passage: Passage): void {
    const holders = this.#holders.get(key);
    if (!holders) this.#holders.set(key, passage);
    else if (!Array.isArray(holders)) {
      if (holders !== passage) this.#holders.set(key, [holders, passage]);
    } else if (holders.at(-1) !== passage) holders.push(passage);
  }
}
