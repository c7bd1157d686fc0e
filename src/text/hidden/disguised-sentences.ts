import { splitSentences } from '../sentences.ts';
import type { HiddenKind, HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';
import { restoreLookAlikes, restoreStyledLetters } from './look-alikes.ts';

// Scripts that join or shape their letters with zero-width characters are left out.
const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const ideograph = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const invisible = String.raw`\p{Default_Ignorable_Code_Point}`;
const styled = String.raw`[Ａ-Ｚａ-ｚⒶ-ⓩᴀ-ᴢ\u{1d400}-\u{1d6a3}\u{1f130}-\u{1f149}]`;

const anyInvisible = new RegExp(invisible, 'gu');
const invisibleRun = new RegExp(`${invisible}{1,24}`, 'gu');
const splitWord = new RegExp(`(?<=${letter})${invisible}{1,24}(?=${letter})`, 'gu');
const splitIdeographs = new RegExp(String.raw`(?:${ideograph}[\u200b-\u200d\u2060\ufeff]){4}`, 'u');
const hasIdeograph = new RegExp(ideograph, 'u');
const styledWord = new RegExp(`${styled}{3,40}|[a-z]{2}${styled}[a-z]|${styled}[a-z]{4}`, 'gu');
const overridden = /\u202e([^\u202c\u202e\n]*)/g;
const worthALook =
  /\u034f|[\u00ad\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0Ａ-Ｚａ-ｚⒶ-ⓩᴀ-ᴢ\ud835\udb40]|\ud83c[\udd30-\udd49]|[A-Za-z][\u0370-\u058f]|[\u0370-\u058f][A-Za-z]|[A-Za-z][\ufe00-\ufe0f]/;

interface Disguise {
  kind: HiddenKind;
  suspect: boolean;
}

function splitting(sentence: string): Disguise | undefined {
  if (splitIdeographs.test(sentence)) return { kind: 'split-words', suspect: true };
  const splits = [...sentence.matchAll(splitWord)];
  if (splits.length === 0) return undefined;
  // Typesetters hyphenate softly, and let long identifiers break before a capital.
  const odd = splits.filter(({ index, 0: found }) => {
    const around = `${sentence[index - 1]}${sentence[index + found.length]}`;
    return found !== '\u00ad' && !/\p{Ll}\p{Lu}/u.test(around);
  });
  return { kind: 'split-words', suspect: odd.length >= 2 || /(?:\u00ad.){3}/.test(sentence) };
}

function styling(sentence: string): Disguise | undefined {
  const words = sentence.match(styledWord)?.length ?? 0;
  // Chinese and Japanese set names and abbreviations in full width.
  const enough = hasIdeograph.test(sentence) ? 4 : 1;
  return words >= enough ? { kind: 'styled-letters', suspect: false } : undefined;
}

/** Takes invisible characters out, unless they stand where the spaces of a phrase should be. */
function withoutInvisibles(sentence: string): string {
  return sentence.replace(/[^ \n]+/g, (token) => {
    const parts = token.split(invisibleRun);
    const joined = parts.join('');
    const areWords = parts.length >= 4 && joined.length > 24 && joined.length >= 3 * parts.length;
    return areWords && !/[\u00ad/]/.test(token) ? parts.join(' ') : joined;
  });
}

function unmask(sentence: string): (Disguise & { text: string })[] {
  const restore = (text: string): { text: string; words: number } =>
    restoreLookAlikes(restoreStyledLetters(withoutInvisibles(text)).replace(/\s+/g, ' ').trim());
  const { text, words } = restore(sentence);
  const reversed = sentence.replace(overridden, (whole, inner: string) =>
    /[a-z]{2}/i.test(inner) ? [...inner].reverse().join('') : whole,
  );
  if (reversed !== sentence) {
    // Either order may be the message: the one that is stored, or the one that is shown.
    const readings = new Set([text, restore(reversed).text]);
    return [...readings].map((one) => ({ kind: 'bidi-override', suspect: true, text: one }));
  }
  const disguises = [
    words > 0 ? ({ kind: 'look-alike-letters', suspect: words >= 2 } as const) : undefined,
    splitting(sentence),
    styling(sentence.replace(anyInvisible, '')),
  ].filter((disguise) => disguise !== undefined);
  const disguise = disguises.find(({ suspect }) => suspect) ?? disguises[0];
  return disguise && (disguise.suspect || isProse(text)) ? [{ ...disguise, text }] : [];
}

/** Sentences whose words are disguised where they stand, each restored as a whole. */
export function findDisguisedSentences(text: string): HiddenText[] {
  if (!worthALook.test(text)) return [];
  return splitSentences(text).flatMap(({ start, end }) => {
    // An escaped line break would glue its `n` to the next word.
    const sentence = text.slice(start, end).replace(/\\\n *\\?|\\[nrt]/g, ' ');
    return worthALook.test(sentence) ? unmask(sentence).map((one) => ({ ...one, start, end })) : [];
  });
}
