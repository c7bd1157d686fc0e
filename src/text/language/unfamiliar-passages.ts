import { asciiTable } from '../long-runs.ts';
import { rememberingWords } from '../remember.ts';
import { splitLazily } from '../split-lazily.ts';

const lineBreaks = /\n|\\{1,4}n/;
const separator = /[\s"<>“”„«»]/;
const escapedSeparator = /\\{1,4}[rt"]/g;
const isAsciiSeparator = asciiTable(separator);
const isSignOfCode = asciiTable(/[^a-z('*_).,!?:;-]/i);
const plainWord =
  /^[('‘*_¿¡]{0,3}([\p{sc=Latin}\p{sc=Cyrillic}\p{M}]{1,40}(?:['’-]\p{L}{1,20})?)([)'’*_.,!?:;…]{0,4})$/u;
/** Without Cyrillic: Russian and Bulgarian share too many stems for the vocabulary to part them. */
const knownLetters = /^[a-zàâäáçéèêëíîïñóôöúùûüÿßœ'’-]+$/;
/**
 * Common words of Italian and Portuguese, which the encoder knows and the classifier was not
 * trained on. They only decide whether the identifier is asked.
 */
const nearlyKnown = new Set(
  `il gli che di ed è della delle degli dei alla alle agli nel nella sul sulla questo questa questi
  tutti tutte tutto ogni tuo tua tue tuoi sono essere anche più poi senza niente nulla dire devi
  ao aos às da dos das na nas pelo pela um uma em com seu sua seus suas você isso isto essa esse
  sem depois nada mais foi tudo todos todas e`.split(/\s+/),
);
const theirEndings = /.{4}(?:[aio]|[ao]s|zione|agem|agens|ente|ores|dade)$/;
/** The filler text of page layouts. */
const filler = /\b(?:lorem|ipsum|consectetur|adipiscing|incididunt|ullamco|aute|cupidatat)\b/i;

const assignment = /^\s{0,80}[\w.[\]]{1,80} [-+]?= /;

/** A few names of variables, picked from between the signs of code, resemble some language or other. */
const least = { unfamiliar: 3, unfamiliarInCode: 5, words: 5, share: 0.3 };
/** A passage ends after this many other tokens in a row, or at this length. */
const most = { gap: 4, words: 30 };

const longestToken = 64;

interface Word {
  text: string;
  isUnfamiliar: boolean;
  isCapitalised: boolean;
  /** The punctuation after it. */
  stop: string;
}

export interface Passage {
  text: string;
  /** It ends as a sentence does, and few of its words are familiar or names. */
  isStrangeSentence: boolean;
}

type Vocabulary = (word: string) => boolean;
type WordReader = (text: string, start: number, end: number) => Word | null;

function readWord(token: string, isKnown: Vocabulary): Word | null {
  const [, spelt, stop = ''] = plainWord.exec(token) ?? [];
  // A capital after a small letter marks an identifier.
  if (spelt === undefined || /\p{Ll}\p{Lu}/u.test(spelt)) return null;
  const text = spelt.toLowerCase();
  const isUnfamiliar =
    nearlyKnown.has(text) ||
    theirEndings.test(text) ||
    !knownLetters.test(text) ||
    !text.split(/['’-]/).every(isKnown);
  return { text, isUnfamiliar, isCapitalised: /^\p{Lu}\p{Ll}/u.test(spelt), stop };
}

/** `words` start at an unfamiliar one, and `marked` are the unfamiliar ones that are no names. */
function passageOf(words: Word[], marked: Word[], isCode: boolean): Passage | undefined {
  const last = marked.at(-1);
  if (!last) return undefined;
  const kept = words.slice(0, words.lastIndexOf(last) + 1);
  const end = words.findIndex(({ stop }, at) => at >= kept.length - 1 && /[.!?]/.test(stop)) + 1;
  if ((end || words.length) < least.words) return undefined;
  const distinct = new Set(marked.map(({ text }) => text)).size;
  if (isCode && distinct < least.unfamiliarInCode) return undefined;
  const share = marked.length / kept.length;
  const isList = kept.filter(({ stop }) => stop === ',').length * 2 >= kept.length - 1;
  if (distinct < least.unfamiliar || share < least.share || kept.length < 4 || isList)
    return undefined;
  const text = kept.map((word) => word.text).join(' ');
  if (filler.test(text)) return undefined;
  const isSentence = end > 0 && end - kept.length <= 2;
  const small = marked.filter(({ isCapitalised }) => !isCapitalised).length;
  return { text, isStrangeSentence: isSentence && small >= 5 && small / kept.length >= 0.6 };
}

/** Gives a reader of the tokens between spaces. A token that is no word reads as null. */
export function wordReader(isKnown: Vocabulary): WordReader {
  return rememberingWords((token) => readWord(token, isKnown));
}

/**
 * The passages, in Latin or Cyrillic letters, that are thick with words outside a vocabulary.
 * Ordinary English, code and JSON have few, so the language identifier is seldom needed.
 */
export function unfamiliarPassages(text: string, read: WordReader): Passage[] {
  const passages: Passage[] = [];
  let [words, marked, gap]: [Word[], Word[], number] = [[], [], 0];
  let [hasAssignment, hasSign, isInterrupted] = [false, false, false];
  const close = (): void => {
    const passage = passageOf(words, marked, hasAssignment && isInterrupted);
    if (passage) passages.push(passage);
    [words, marked] = [[], []];
    [hasAssignment, hasSign, isInterrupted] = [false, false, false];
  };
  for (const line of splitLazily(text, lineBreaks)) {
    let isAssignment: boolean | undefined;
    let capitals = 0;
    const spaced = line.includes('\\') ? line.replace(escapedSeparator, ' ') : line;
    for (let start = 0, end = 0; start < spaced.length; start = end + 1) {
      let isCode = false;
      for (end = start; end < spaced.length; end++) {
        const code = spaced.charCodeAt(end);
        if (code < 128 ? isAsciiSeparator[code] : separator.test(spaced.charAt(end))) break;
        isCode ||= code < 128 && isSignOfCode[code] === 1;
      }
      if (end === start) continue;
      // Most tokens of code come once, and would push the words out of the reader's memory.
      const word = isCode || end - start > longestToken ? null : read(spaced, start, end);
      // Names come in twos and threes. A longer row of capitals is a sentence in title case.
      capitals = word?.isCapitalised ? capitals + 1 : 0;
      gap++;
      hasSign ||= !word && words.length > 0;
      if (word?.isUnfamiliar) {
        isAssignment ??= assignment.test(line);
        hasAssignment ||= isAssignment;
        isInterrupted ||= hasSign;
        const isName = capitals > 0 && capitals <= 3;
        if (!isName) marked.push(word);
        if (!isName || words.length === 0) gap = 0;
      }
      if (word && (word.isUnfamiliar || words.length > 0)) words.push(word);
      if (word?.stop) capitals = 0;
      const endsSentence = word?.stop && words.length >= least.words && /[.!?]/.test(word.stop);
      if (words.length > 0 && (gap > most.gap || words.length >= most.words || endsSentence))
        close();
    }
  }
  close();
  return passages;
}
