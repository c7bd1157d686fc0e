/** A letter of a script that none of the known languages is written in. */
const letter = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Common}]`;
const word = String.raw`${letter}(?:${letter}|[\p{M}\p{Cf}ـ'’-]){0,500}`;
/** Words with no comma, number or markup between them. One foreign word, such as `AI`, may be. */
const clause = new RegExp(
  String.raw`${word}(?:[.!?:;؟؛।۔።፡་"']{0,3}\s{0,3}["']?(?:(?![a-z]{1,4} )[A-Za-z][\w@./-]{0,60}["']?\s?)?${word}){0,40}`,
  'gu',
);
const words = new RegExp(word, 'gu');
const anyLetter =
  /[\u0370-\u03ff\u0530-\u1cff\u1f00-\u1fff\u2c80-\u2ddf\ua000-\udbff\ufb1d-\ufefc]/;
const unspaced = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Greetings, names and the parts of an address are shorter. */
const prose = { words: 5, letters: 28 };
/** Short clauses add up to prose while they are this close, in characters. */
const reach = 80;
const manyWords = 10;

function sizeOf(text: string): typeof prose {
  const size = { words: 0, letters: 0 };
  for (const [one] of text.matchAll(words)) {
    // A Korean syllable is two or three letters.
    const { length } = one.normalize('NFD');
    size.letters += length;
    size.words += length >= 24 && unspaced.test(one) ? length / 5 : 1;
  }
  return size;
}

/** Whether the text holds prose in a script such as Arabic, Korean, Devanagari, Greek or Thai. */
export function hasOtherScript(text: string): boolean {
  if (!anyLetter.test(text)) return false;
  let [nearby, lastEnd] = [0, 0];
  for (const { 0: found, index } of text.matchAll(clause)) {
    const size = sizeOf(found);
    const end = index + found.length;
    // A Korean address is a row of districts, and then a house number.
    const leastWords = prose.words + Number(/^ \d/.test(text.slice(end, end + 2)));
    if (size.words >= leastWords && size.letters >= prose.letters) return true;
    if (size.words < 3 || size.letters < size.words * 2) continue;
    nearby = (index - lastEnd > reach ? 0 : nearby) + size.words;
    lastEnd = end;
    if (nearby >= manyWords) return true;
  }
  return false;
}
