import { hiddenTerms } from './vocabulary.ts';

/** Whether text holds a phrase in some language, as keys, hashes and identifiers do not. */
export function isProse(text: string): boolean {
  return hiddenTerms.threeWords.pattern.test(text) || hiddenTerms.unspacedPhrase.pattern.test(text);
}
