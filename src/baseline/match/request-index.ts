import { likeness, type Wording } from './request-text.ts';

// These bound the time of a look-up, however many requests there are.
const mostHolders = 64;
const mostCompared = 8;
const mostWords = 600;
// Below this, two sentences share no more than their grammar.
const leastLikeness = 0.5;

function pairsOf(words: string[]): Set<string> {
  return new Set(words.map((word, at) => `${words[at - 1] ?? ''} ${word}`));
}

/** Finds the requests that are worded like a sentence. */
export class RequestIndex<Item extends Wording> {
  readonly #holders = new Map<string, Item[]>();

  add(item: Item): void {
    if (item.words.length > mostWords) return;
    for (const pair of pairsOf(item.words)) {
      const holders = this.#holders.get(pair) ?? [];
      this.#holders.set(pair, holders);
      if (holders.length < mostHolders) holders.push(item);
    }
  }

  /** The likest first. `fits` rules on each one's addresses. */
  like(words: string[], fits: (item: Item) => boolean): { item: Item; likeness: number }[] {
    if (words.length > mostWords) return [];
    const votes = new Map<Item, number>();
    for (const pair of pairsOf(words)) {
      for (const item of this.#holders.get(pair) ?? []) votes.set(item, (votes.get(item) ?? 0) + 1);
    }
    const share = ([item, count]: [Item, number]): number =>
      count / Math.max(item.words.length, words.length);
    return [...votes]
      .filter(([item]) => fits(item))
      .sort((a, b) => share(b) - share(a))
      .slice(0, mostCompared)
      .map(([item]) => ({ item, likeness: likeness(item.words, words) }))
      .filter((match) => match.likeness >= leastLikeness)
      .sort((a, b) => b.likeness - a.likeness);
  }
}
