import { digestOf } from './digest.ts';

// Scripts without spaces are indexed by the character.
const word =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]){1,40}/gu;
const asciiWord = /[a-z\d]{1,40}/g;
/** PostgreSQL indexes at most 1 MiB of words for one row. */
const mostTermBytes = 600_000;

function wordsOf(text: string): string[] {
  if (!/[\x80-\uffff]/.test(text)) return text.toLowerCase().match(asciiWord) ?? [];
  return text.normalize('NFKC').toLowerCase().match(word) ?? [];
}

/** The distinct words of the texts, as a run is indexed and searched by them. */
export function termsOf(texts: string[]): string[] {
  const terms = new Set<string>();
  let bytes = 0;
  for (const text of texts) {
    for (const term of wordsOf(text)) {
      if (terms.has(term)) continue;
      bytes += Buffer.byteLength(term) + 4;
      if (bytes > mostTermBytes) return [...terms];
      terms.add(term);
    }
  }
  return [...terms];
}

/** A term for an exact property of a run. No word begins with its first character. */
export function facetTerm(
  facet: 'threat' | 'rule' | 'agent' | 'service' | 'guard' | 'exception',
  value: string,
): string {
  return `§${digestOf(facet, value).slice(0, 16)}`;
}
