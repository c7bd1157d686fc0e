import { characterEscape, characterOf } from './decode/escapes.ts';
import { type Field, splitFields } from './fields.ts';
import { textTerms } from './vocabulary.ts';

export interface Sentence {
  /** Offsets into the text that was split. */
  start: number;
  end: number;
  /** As a reader takes it: escapes and entities undone, tags and line folding removed. */
  text: string;
  field: Field;
}

const maxLength = 500;

// After a full stop (also one glued to the next word), at line breaks (also escaped), and at block tags.
// Each choice starts with a character, and none with a look behind, which keeps the search fast.
const boundary = new RegExp(
  [
    String.raw`[.!?](?:(?:['"”’)]|\*\*)?(?=\s|\\{1,4}n)|(?=\p{Lu}[\p{L}]+[ :!,])(?<=[\p{Ll}\d]{2}['")]?.))|[。！？]`,
    String.raw`(?:\\{1,4}n|\n)(?:\s|\\{1,4}n)*`,
    '<!--|-->',
    textTerms.blockTag.pattern.source,
  ].join('|'),
  'gu',
);
const escapes = new RegExp(
  String.raw`\\\r?\n *(?:\\(?= ))?|(${characterEscape.source})|\\([nrt"'\\/])|''(?=\p{L})|(?<=\S)''`,
  'gu',
);

const oddSpace = /\s{2,}|[^\S ]/g;
const needsCleaning = /[\\<&]|''|[^\S ]| {2}/;

function plain(raw: string): string {
  if (!needsCleaning.test(raw)) return raw.trim();
  const decoded = !/[\\&]|''/.test(raw)
    ? raw
    : raw.replace(escapes, (found, character?: string, letter?: string) => {
        if (character) return characterOf(character);
        if (letter) return 'nrt'.includes(letter) ? ' ' : letter;
        return found === "''" ? "'" : '';
      });
  return decoded.replace(textTerms.inlineTag.pattern, '').replace(oddSpace, ' ').trim();
}

/** Whether a single line break only wraps a sentence that goes on. */
function wraps(body: string, at: number, after: number, lineStart: number, field: Field): boolean {
  const length = at - lineStart;
  if (body[at] !== '\n' || (!field.folded && length < 40)) return false;
  if (after > at + 1 && /\n|\\n/.test(body.slice(at + 1, after))) return false;
  if (field.folded && body[at - 1] === '\\') return true;
  if (field.folded) return length >= (lineStart === 0 ? 35 : 55) && body[after] !== '-';
  return /\p{Ll}/u.test(body[after] ?? '');
}

/** Whether the full stop at `at` leaves the sentence from `start` open. */
function goesOn(body: string, start: number, at: number): boolean {
  return (
    textTerms.abbreviation.pattern.test(body.slice(Math.max(start, at - 6), at)) ||
    textTerms.continuation.pattern.test(body.slice(at + 1, at + 9))
  );
}

/** Where to cut an overlong sentence: between two words if it can be, since an account number has spaces too. */
function cutOf(text: string): number {
  const betweenWords = /^.*\p{Ll} (?=\p{L})/su.exec(text)?.[0].length ?? 0;
  return betweenWords > maxLength / 2 ? betweenWords : text.lastIndexOf(' ') + 1 || maxLength;
}

function splitField(text: string, field: Field, take: (sentence: Sentence) => void): void {
  const body = text.slice(field.start, field.end);
  const add = (from: number, to: number): void => {
    for (let start = from; start < to; ) {
      let end = Math.min(to, start + maxLength);
      if (end < to) end = start + cutOf(body.slice(start, end));
      const raw = body.slice(start, end);
      const lead = raw.search(/[^\s'"\\]/);
      const cleaned = lead < 0 ? '' : plain(raw.slice(lead));
      if (cleaned) {
        const offset = field.start + start;
        const trimmedEnd = offset + raw.trimEnd().length;
        take({ start: offset + lead, end: trimmedEnd, text: cleaned, field });
      }
      start = end;
    }
  };
  let start = 0;
  let lineStart = 0;
  // One match at a time: those of a long text together would take twenty times its memory.
  for (let after = 0; ; ) {
    boundary.lastIndex = after;
    const match = boundary.exec(body);
    if (!match) break;
    const { index } = match;
    after = index + match[0].length;
    const first = body.charAt(index);
    if (first === '\n' || first === '\\') {
      const wrapped = wraps(body, index, after, lineStart, field);
      lineStart = after;
      if (wrapped) continue;
      add(start, index);
    } else if (first === '<' || first === '-') {
      add(start, index);
    } else {
      if (first === '.' && goesOn(body, start, index)) continue;
      add(start, after);
    }
    start = after;
  }
  add(start, body.length);
}

/** Like `splitSentences`, for a text whose sentences are too many to hold at once. */
export function forEachSentence(text: string, take: (sentence: Sentence) => void): void {
  for (const field of splitFields(text)) splitField(text, field, take);
}

/** The sentences of prose, markup or serialised data, each with its exact place. */
export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  forEachSentence(text, (sentence) => sentences.push(sentence));
  return sentences;
}
