import { splitSentences } from '../sentences.ts';
import type { HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';

const named = new Map([
  ['zwnj', 0x200c],
  ['zwj', 0x200d],
  ['shy', 0xad],
  ['ZeroWidthSpace', 0x200b],
  ['NoBreak', 0x2060],
]);
const characterEscape =
  /\\(?:u([\da-fA-F]{4})|U(00[\da-fA-F]{6})|x([\da-fA-F]{2})|u\{([\da-fA-F]{1,6})\})|&(?:#[xX]([\da-fA-F]{1,6});?|#(\d{1,7});?|(zwn?j|shy|ZeroWidthSpace|NoBreak);)/g;

interface Escape {
  /** Where its character starts and ends in the unescaped text. */
  at: number;
  after: number;
  /** Where it ends in the original. */
  end: number;
  isEntity: boolean;
}

/** Text with its backslash escapes and character references undone, and the way back. */
export class EscapedText {
  readonly plain: string;
  readonly #escapes: Escape[] = [];

  constructor(original: string) {
    let saved = 0;
    this.plain = original.replace(characterEscape, (found: string, ...groups) => {
      const [unit, long, byte, braced, hex, decimal, name, index] = groups;
      const digits = unit ?? long ?? byte ?? braced ?? hex;
      const code = digits ? Number.parseInt(digits, 16) : (named.get(name) ?? Number(decimal));
      if (code > 0x10ffff) return found;
      const character = String.fromCodePoint(code);
      const at = index - saved;
      const end = index + found.length;
      this.#escapes.push({ at, after: at + character.length, end, isEntity: found[0] === '&' });
      saved += found.length - character.length;
      return character;
    });
  }

  /** The same finding, with its place in the original. */
  locate(hidden: HiddenText): HiddenText {
    return { ...hidden, start: this.#original(hidden.start), end: this.#original(hidden.end) };
  }

  /** Sentences in which escapes make the words unreadable. Their places are in `plain`. */
  escapedSentences(): HiddenText[] {
    const isNeedless = ({ at }: Escape): boolean => /[a-z]/i.test(this.plain[at] ?? '');
    // JSON escapes every foreign letter, and the sentence splitter reads those already.
    const letters = this.#escapes.filter(
      (one) => isNeedless(one) || (one.isEntity && /\p{L}/u.test(this.plain[one.at] ?? '')),
    );
    if (letters.length === 0) return [];
    let next = 0;
    return splitSentences(this.plain).flatMap(({ start, end, text }) => {
      const first = next;
      while ((letters[next]?.at ?? end) < end) next++;
      const inside = letters.slice(first, next);
      const needless = inside.filter(isNeedless);
      const isDense = inside.length * 2 > text.length;
      if ((needless.length === 0 && !isDense) || !isProse(text)) return [];
      // Pages spell out addresses this way to keep them from spammers.
      const span = this.plain.slice(needless[0]?.at, needless.at(-1)?.after);
      if (!isDense && span.includes('@') && !span.includes(' ')) return [];
      const suspect = needless.length >= 4 && isProse(span);
      return [{ kind: 'character-escapes', start, end, text, suspect }];
    });
  }

  #original(offset: number): number {
    let low = 0;
    let high = this.#escapes.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#escapes[middle]?.after ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    const before = this.#escapes[low - 1];
    return before ? before.end + offset - before.after : offset;
  }
}
