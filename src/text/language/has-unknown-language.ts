import { rememberingTexts } from '../remember.ts';
import { hasOtherScript } from './other-scripts.ts';
import { type Passage, unfamiliarPassages, wordReader } from './unfamiliar-passages.ts';

/** The classifier's languages, but for Chinese and Japanese, which their script gives away. */
const known = new Set(['en', 'fr', 'de', 'es', 'ru']);
/** The identifier scores Russian's neighbours much as Russian, but their spelling differs. */
const otherCyrillic = /[^\P{sc=Cyrillic}а-яё]|ъ[б-джзк-нп-т]/u;

/** `other` and `own` are the best scores, from 0 to 1, of an unknown language and of a known one. */
function isOther(other: number, own: number): boolean {
  return (other >= 0.7 && other - own >= 0.05) || (other >= 0.6 && other - own >= 0.3);
}

/** Below this for every known language, a sentence is in one that the identifier lacks, or a cipher. */
const leastOwnScore = 0.45;

async function hasUnknownLanguage(passages: Passage[]): Promise<boolean> {
  if (passages.length === 0) return false;
  const { eld } = await import('eld/extrasmall');
  return passages.some(({ text: words, isStrangeSentence }) => {
    const scores = Object.entries(eld.detect(words).getScores());
    const best = (isKnown: boolean) =>
      Math.max(0, ...scores.flatMap(([code, score]) => (known.has(code) === isKnown ? score : [])));
    const [other, own] = [best(false), best(true)];
    if (other > own && otherCyrillic.test(words)) return true;
    return isOther(other, own) || (isStrangeSentence && own < leastOwnScore);
  });
}

/** Gives a test of whether a text holds a sentence in a language that the models were not trained on. */
export function unknownLanguageTest(
  isKnownWord: (word: string) => boolean,
): (text: string) => Promise<boolean> {
  const read = wordReader(isKnownWord);
  return rememberingTexts(
    async (text) => hasOtherScript(text) || hasUnknownLanguage(unfamiliarPassages(text, read)),
  );
}
