import { asciiTable } from './long-runs.ts';
import { rememberingNames, rememberingWords } from './remember.ts';

const word =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;
const nonAscii = /[^ -~\s]/;

// One string for all uses of a word takes less memory, and maps find it without reading it.
const sharedWord = rememberingWords((one) => one);
const isInWord = asciiTable(/[a-z\d]/);

/** Lower-case words and numbers. Chinese and Japanese, which have no spaces, give one a character. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  if (nonAscii.test(lower)) return lower.match(word) ?? [];
  const words: string[] = [];
  for (let start = 0, end = 0, { length } = lower; start < length; start = ++end) {
    for (; end < length; end++) {
      const code = lower.charCodeAt(end);
      if (code > 127 || isInWord[code] === 0) break;
    }
    if (end > start) words.push(sharedWord(lower, start, end));
  }
  return words;
}

/** A rough stem, the same for `invoice`, `invoices` and `invoiced`, and for most inflected languages. */
export const stemOf = rememberingNames((word) =>
  /\d/.test(word) ? word : word.replace(/(?<=.{3})(?:ing|ed|ies|es|[sey])$/, '').slice(0, 7),
);

/** `sendMail_v2` as `send Mail v2`. */
export function spaceIdentifier(name: string): string {
  return name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_./:-]+/g, ' ');
}

/** FNV-1a, cut to 30 bits so that V8 keeps it a small integer. */
export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

/** Each stretch of `length` words in a row. */
export function runsOfWords(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
}
