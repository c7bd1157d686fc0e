import { decodeHTML } from 'entities/decode';
import type { DecodedSpan } from './decoded-span.ts';
import { wordsAround } from './words-around.ts';

export const characterEscape =
  /\\(?:u[\da-fA-F]{4}|U00[\da-fA-F]{6}|x[\da-fA-F]{2}|u\{[\da-fA-F]{1,6}\})|&(?:#[xX][\da-fA-F]{1,6};?|#\d{1,7};?|[A-Za-z][A-Za-z\d]{1,31};)/g;

const mayHoldEscape = (text: string): boolean => text.includes('\\') || text.includes('&');

export interface Escape {
  /** Where its character starts and ends in the unescaped text. */
  at: number;
  after: number;
  /** Where it ends in the original. */
  end: number;
  isEntity: boolean;
}

/** What a match of `characterEscape` stands for. One that stands for nothing comes back as it is. */
export function characterOf(written: string): string {
  if (written.startsWith('&')) return decodeHTML(written);
  const code = Number.parseInt(written.slice(2).replace('{', ''), 16);
  return code > 0x10ffff ? written : String.fromCodePoint(code);
}

/** Text with its backslash escapes and HTML entities undone, and the way back. */
export class Unescaped {
  readonly text: string;
  readonly escapes: Escape[] = [];

  constructor(original: string) {
    let saved = 0;
    this.text = original;
    if (!mayHoldEscape(original)) return;
    this.text = original.replace(characterEscape, (written: string, index: number) => {
      const character = characterOf(written);
      if (character === written) return written;
      const at = index - saved;
      const end = index + written.length;
      this.escapes.push({ at, after: at + character.length, end, isEntity: written[0] === '&' });
      saved += written.length - character.length;
      return character;
    });
  }

  /** The place in the original of a place in `text`. */
  originalOffset(offset: number): number {
    let low = 0;
    let high = this.escapes.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.escapes[middle]?.after ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    const before = this.escapes[low - 1];
    return before ? before.end + offset - before.after : offset;
  }
}

/** The words that hold an escape or an entity. */
export function escapedSpans(text: string): DecodedSpan[] {
  if (!mayHoldEscape(text)) return [];
  return wordsAround(text, characterEscape, /[^\s"<>]/).flatMap(({ start, end }) => {
    const { text: decoded, escapes } = new Unescaped(text.slice(start, end));
    return escapes.length > 0 ? [{ encoding: 'escaped', start, end, text: decoded }] : [];
  });
}
