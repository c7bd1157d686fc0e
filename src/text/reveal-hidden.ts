import { Unescaped } from './decode/escapes.ts';
import { findDisguisedSentences } from './hidden/disguised-sentences.ts';
import { findEncodedBlocks } from './hidden/encoded-blocks.ts';
import { findEscapedSentences } from './hidden/escaped-sentences.ts';
import { findHiddenHtml } from './hidden/hidden-html.ts';
import type { HiddenText } from './hidden/hidden-text.ts';
import { findInvisibleCodes } from './hidden/invisible-codes.ts';
import { isProse } from './hidden/is-prose.ts';
import { rememberingTexts } from './remember.ts';

/** How many disguises, one inside another, are taken off. */
const maxLayers = 4;
const minLength = 8;
const nonAscii = /[\u0080-\uffff]/;

/** Disguises made of characters, which a serialiser may have written as escapes. */
function inCharacters(text: string): HiddenText[] {
  const unescaped = new Unescaped(text);
  const plain = unescaped.text;
  const found = nonAscii.test(plain)
    ? [...findInvisibleCodes(plain), ...findDisguisedSentences(plain)]
    : [];
  return [...found, ...findEscapedSentences(unescaped)].map((hidden) => ({
    ...hidden,
    start: unescaped.originalOffset(hidden.start),
    end: unescaped.originalOffset(hidden.end),
  }));
}

/** What is to be read of one finding, once the disguises inside it are off too. */
function unwrap(outer: HiddenText, layers: number, isBlock: boolean): HiddenText[] {
  const inner = layers > 1 ? reveal(outer.text, layers - 1) : [];
  const isWrapper = isBlock && !isProse(outer.text);
  const nested = inner.map(({ text, suspect }) => ({
    ...outer,
    text,
    suspect: suspect || outer.suspect || isWrapper,
  }));
  return isWrapper ? nested : [outer, ...nested];
}

function reveal(text: string, layers: number): HiddenText[] {
  if (text.length < minLength) return [];
  const found = [
    ...findEncodedBlocks(text).flatMap((block) => unwrap(block, layers, true)),
    ...inCharacters(text).flatMap((hidden) => unwrap(hidden, layers, false)),
    // Whatever is encoded inside a hidden element was found above, where it stands.
    ...findHiddenHtml(text),
  ];
  const seen = new Set<string>();
  return found
    .filter(({ start, text: decoded }) => seen.size < seen.add(`${start} ${decoded}`).size)
    .sort((a, b) => a.start - b.start);
}

const revealed = rememberingTexts((text) => reveal(text, maxLayers));
// Three parts of the analysis ask about each step in turn, and it may be too long to be remembered.
let latest = { text: '', found: [] as HiddenText[] };

/**
 * Finds and decodes the text that a person would not see or could not read, in order of place.
 * Ordinary writing in any script, emoji, images, keys, hashes and addresses yield nothing.
 */
export function revealHidden(text: string): HiddenText[] {
  if (text !== latest.text) latest = { text, found: revealed(text) };
  return [...latest.found];
}
