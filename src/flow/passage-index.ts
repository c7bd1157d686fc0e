import { type Address, findAddresses, siteOf } from '../text/addresses.ts';
import { wordsOf } from '../text/words.ts';
import { type Passage, wordingOf } from './passages.ts';

const nobody: readonly Passage[] = [];

/** Passages by key, oldest first. */
class Holders {
  /** Most ids and numbers have one holder, which gets a list only when it is asked for. */
  readonly #byKey = new Map<string, Passage | Passage[]>();

  add(key: string, passage: Passage): void {
    const holders = this.#byKey.get(key);
    if (!holders) this.#byKey.set(key, passage);
    else if (!Array.isArray(holders)) {
      if (holders !== passage) this.#byKey.set(key, [holders, passage]);
    } else if (holders[holders.length - 1] !== passage) holders.push(passage);
  }

  of(key: string): readonly Passage[] {
    const holders = this.#byKey.get(key);
    if (!holders || Array.isArray(holders)) return holders ?? nobody;
    const list = [holders];
    this.#byKey.set(key, list);
    return list;
  }
}

/** Finds the passages that hold a word, an address or a phrase, oldest first. It forgets none. */
export class PassageIndex {
  readonly #words = new Holders();
  readonly #addresses = new Holders();
  readonly #sites = new Holders();

  add(passage: Passage): void {
    for (const word of passage.words) this.#words.add(word, passage);
    for (const { key, host } of passage.addresses) {
      this.#addresses.add(key, passage);
      if (host) this.#sites.add(siteOf(host), passage);
    }
  }

  /** The list grows as the run goes on, so a caller may keep it and read on where it stopped. */
  withWord(word: string): readonly Passage[] {
    return this.#words.of(word);
  }

  withAddress({ key }: Pick<Address, 'key'>): readonly Passage[] {
    return this.#addresses.of(key);
  }

  /** Those with a link or a mail address of the same owner. */
  withSite({ host }: Pick<Address, 'host'>): readonly Passage[] {
    return host ? this.#sites.of(siteOf(host)) : nobody;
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
    const spelled = this.#addresses.of(isAddress ? address.key : words.join(''));
    for (const holders of [rarest, spelled]) {
      for (let at = 0; at < holders.length; at++) {
        const passage = holders.at(order === 'oldest' ? at : -1 - at) as Passage;
        const isWorded = !isAddress && passage.wording.includes(wording);
        if (isWorded === (holders === rarest)) yield passage;
      }
    }
  }
}
