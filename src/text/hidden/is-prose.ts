const threeWords = /[\p{L}\p{M}]{2}[,:;]? [\p{L}\p{M}'’-]{1,24}[,:;]? \p{L}{2}/u;
const unspacedPhrase =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{6}/u;

/** Whether text holds a phrase in some language, as keys, hashes and identifiers do not. */
export function isProse(text: string): boolean {
  return threeWords.test(text) || unspacedPhrase.test(text);
}
