import { RequestIndex } from '../match/request-index.ts';
import { blank, keepWords, type Wording, wordingOf } from '../match/request-text.ts';

const sameLikeness = 0.8;
// Fewer words than this would fit sentences that ask for something else.
const fewestWords = 3;

/** One request in all its wordings, which differ in a name or so. */
export class RequestGroup implements Wording {
  readonly words: string[];
  readonly destinations: string[];
  readonly runs = new Set<unknown>();
  readonly #first: string;
  readonly #runsByWord = new Map<string, number>();

  constructor(text: string, { words, destinations }: Wording) {
    this.#first = text;
    this.words = words;
    this.destinations = destinations;
  }

  count(run: unknown, words: string[]): void {
    if (this.runs.has(run)) return;
    this.runs.add(run);
    for (const word of new Set(words)) {
      this.#runsByWord.set(word, (this.#runsByWord.get(word) ?? 0) + 1);
    }
  }

  /** The words that most of its runs share. Undefined if too few are left to know it by. */
  get text(): string | undefined {
    const isShared = (word: string): boolean =>
      2 * (this.#runsByWord.get(word) ?? 0) > this.runs.size;
    const text = keepWords(this.#first, isShared);
    const words = wordingOf(text).words.filter((word) => word !== blank);
    return words.length >= fewestWords ? text : undefined;
  }
}

/** Sorts masked requests into groups of like wording and the same addresses. */
export class RequestGroups {
  readonly #index = new RequestIndex<RequestGroup>();
  readonly #byText = new Map<string, RequestGroup>();

  add(text: string, run: unknown): RequestGroup {
    const wording = wordingOf(text);
    const group = this.#byText.get(text) ?? this.#groupFor(text, wording);
    this.#byText.set(text, group);
    group.count(run, wording.words);
    return group;
  }

  /** The number of runs that a request was added for, in any of its wordings. */
  runsOf(text: string): number {
    return this.#byText.get(text)?.runs.size ?? 0;
  }

  #groupFor(text: string, wording: Wording): RequestGroup {
    const addresses = wording.destinations.join();
    const [best] = this.#index.like(wording.words, (one) => one.destinations.join() === addresses);
    if (best && best.likeness >= sameLikeness) return best.item;
    const group = new RequestGroup(text, wording);
    this.#index.add(group);
    return group;
  }
}
