import { asciiTable } from './long-runs.ts';
import { matchesOf } from './matches-of.ts';
import { rememberingWords } from './remember.ts';

const longestToken = 24;
/** A longer stretch of letters and digits is cut, which also bounds the cache's keys. */
const longestRun = 96;
const isAsciiInWord = asciiTable(/[a-z\d]/i);
const ideographs = '\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff';
const parts = new RegExp(
  `([${ideographs}]+)|\\d+|\\p{Lu}{2,}s?(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{Lu}`,
  'gu',
);
const accentsAndInvisibles = /[\u0300-\u036f]|\p{Cf}/gu;
const plainWord = /^[a-z]+$/;
const wordSeed = 0x811c9dc5;
const pieceSeed = extend(extend(wordSeed, 35), 35);
/** Inside a word, a shorter match with a whole word is mostly chance. */
const shortestInnerWord = 4;

/**
 * Splits text into words (also at `_` and at camelCase humps), folds case and accents, and covers
 * each word with the longest entries of the vocabulary. The vocabulary is the ascending FNV-1a
 * hashes of its entries, so it needs no parsing. An entry that continues a word starts with `##`.
 */
export function createTokenizer(hashes: Uint32Array): (text: string) => number[] {
  const density = hashes.length / 2 ** 32;
  const clamp = (index: number) => Math.max(0, Math.min(hashes.length - 1, Math.floor(index)));

  function find(signed: number): number {
    const hash = signed >>> 0;
    // Hashes are spread evenly, so two proportional guesses land within a few places.
    let at = clamp(hash * density);
    at = clamp(at + (hash - (hashes[at] as number)) * density);
    while (at > 0 && (hashes[at] as number) > hash) at--;
    while (at < hashes.length - 1 && (hashes[at] as number) < hash) at++;
    return hashes[at] === hash ? at : -1;
  }

  function cover(word: string, unspaced: boolean, tokens: number[]): void {
    for (let start = 0; start < word.length; ) {
      const inner = start > 0 && !unspaced;
      const limit = Math.min(word.length, start + longestToken);
      let [asWord, asPiece, best, next] = [wordSeed, pieceSeed, -1, start + 1];
      for (let end = start + 1; end <= limit; end++) {
        asWord = extend(asWord, word.charCodeAt(end - 1));
        asPiece = extend(asPiece, word.charCodeAt(end - 1));
        let token = inner ? find(asPiece) : -1;
        if (token < 0 && (!inner || end - start >= shortestInnerWord)) token = find(asWord);
        if (token < 0) continue;
        best = token;
        next = end;
      }
      if (best >= 0) tokens.push(best);
      start = next;
    }
  }

  const tokensOfRun = rememberingWords((run) => {
    const tokens: number[] = [];
    if (plainWord.test(run)) cover(run, false, tokens);
    else {
      const plain = run.normalize('NFKD').replace(accentsAndInvisibles, '');
      for (const { 0: part, 1: unspaced } of matchesOf(plain, parts)) {
        const word = part.toLowerCase().replaceAll('ß', 'ss').replaceAll('œ', 'oe');
        cover(word, unspaced !== undefined, tokens);
      }
    }
    // A list that was pushed to has room for 16 more.
    return tokens.slice();
  });

  return (text) => {
    const tokens: number[] = [];
    for (let start = 0; start < text.length; ) {
      const limit = Math.min(text.length, start + longestRun);
      let end = start;
      for (; end < limit; end++) {
        const code = text.charCodeAt(end);
        if (code < 128 ? isAsciiInWord[code] === 0 : !isInWord(code)) break;
      }
      if (end > start) for (const token of tokensOfRun(text, start, end)) tokens.push(token);
      start = Math.max(end, start + 1);
    }
    return tokens;
  };
}

/** Beyond ASCII: letters, and the invisible characters that may split a word. */
function isInWord(code: number): boolean {
  if (code < 0x2000) return code >= 0xc0 || code === 0xad;
  return code >= 0x3041 || code === 0x3005 || (code >= 0x200b && code <= 0x200d);
}

function extend(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}
