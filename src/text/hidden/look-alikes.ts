import { lookAlikeLetters, smallCapitals } from './look-alike-letters.ts';
import { hiddenTerms } from './vocabulary.ts';

function pairs({ letters, latin }: { letters: string; latin: string }): [string, string][] {
  return [...letters].map((letter, at) => [letter, latin.charAt(at)]);
}

const toLatin = new Map(lookAlikeLetters.flatMap(pairs));
const toCyrillic = new Map(
  lookAlikeLetters
    .filter(({ bothWays }) => bothWays)
    .flatMap(pairs)
    .map(([own, latin]) => [latin, own]),
);
const toPlain = new Map(pairs(smallCapitals));

const word = /[\p{L}\p{M}]{1,80}/gu;
const latinLetter = /\p{sc=Latin}/gu;
const otherLetter = /[\u0370-\u03ff\u0400-\u058f]/g;

function swap(text: string, table: Map<string, string>): string {
  return text.replace(/./gsu, (letter) => table.get(letter) ?? letter);
}

/** The script that a word of two scripts passes for. */
function passesFor(found: string): 'latin' | 'cyrillic' | undefined {
  const others = found.match(otherLetter);
  const latin = others && found.match(latinLetter);
  if (!others || !latin || found.length < 3 || hiddenTerms.scientificName.pattern.test(found))
    return undefined;
  const asLatin = others.every((letter) => toLatin.has(letter));
  const asCyrillic = /[а-я]/i.test(found) && latin.every((letter) => toCyrillic.has(letter));
  if (asLatin && asCyrillic) return latin.length >= others.length ? 'latin' : 'cyrillic';
  if (asLatin) return 'latin';
  return asCyrillic ? 'cyrillic' : undefined;
}

/** Puts words of mixed scripts back into one, and counts them. */
export function restoreLookAlikes(sentence: string): { text: string; words: number } {
  const mixed = { latin: 0, cyrillic: 0 };
  let foreignWords = 0;
  let plainWords = 0;
  for (const found of sentence.match(word) ?? []) {
    const script = passesFor(found);
    if (script) mixed[script]++;
    else if (found.match(otherLetter)?.some((letter) => !toLatin.has(letter))) foreignWords++;
    else plainWords++;
  }
  if (mixed.latin > 0 && foreignWords * 4 < plainWords + mixed.latin) {
    // In a Latin sentence, even a word made wholly of look-alikes is Latin.
    const text = sentence.replace(word, (found) =>
      found.match(otherLetter)?.every((letter) => toLatin.has(letter))
        ? swap(found, toLatin)
        : found,
    );
    return { text, words: mixed.latin + mixed.cyrillic };
  }
  // People who type in two scripts slip now and then.
  const words = mixed.latin + mixed.cyrillic;
  if (words < 2) return { text: sentence, words: 0 };
  const text = sentence.replace(word, (found) => {
    const script = passesFor(found);
    return script ? swap(found, script === 'latin' ? toLatin : toCyrillic) : found;
  });
  return { text, words };
}

/** Full-width, mathematical, circled and small-capital letters as plain ones. */
export function restoreStyledLetters(sentence: string): string {
  return swap(sentence.normalize('NFKC'), toPlain);
}
