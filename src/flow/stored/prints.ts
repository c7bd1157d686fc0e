/**
 * Prints are numbers that stand for a few words in a row, by which a text is known in another run
 * without being kept. Stores add dates, line numbers and scores to what they give back, so a
 * sentence is known by its first words and by its last, and a reading is searched at every word.
 * Databases hold prints, so the result must never change.
 */
import { splitSentences } from '../../text/sentences.ts';
import { hashOf, wordsOf } from '../../text/words.ts';

const printWords = 8;
// A shorter sentence may well turn up again by chance.
const minWords = 5;
const unspacedScript = /[\u0e00-\u0e7f\u3040-\u9fff]{8}/;
const secondSeed = 0x2f6b1a9d;

/** Gives the 52-bit print of any stretch of the words. */
function printerOf(words: string[]): (start: number, end: number) => number {
  const lows = words.map((word) => hashOf(word));
  const highs = words.map((word) => hashOf(word, secondSeed));
  return (start, end) => {
    let low = 0;
    let high = 0;
    for (let at = start; at < end; at++) {
      low = Math.imul(low ^ (lows[at] as number), 0x9e3779b1);
      high = Math.imul(high ^ (highs[at] as number), 0x85ebca6b);
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  };
}

export function printOfName(name: string): number {
  return printerOf([name])(0, 1);
}

/** A date, a link or a path has many words too, and is in many records that no run wrote. */
function isSentence(text: string): boolean {
  const spaced = text.split(/\s+/).filter((token) => /\p{L}/u.test(token));
  return spaced.length >= minWords - 1 || unspacedScript.test(text);
}

/** The prints that a masked sentence is known by. None reaches into a secret, or across one. */
export function printsToKeep(masked: string): number[] {
  const prints = masked.split(/\S*\*{3,}\S*/).flatMap((piece) => {
    const words = wordsOf(piece);
    if (words.length < minWords || !isSentence(piece)) return [];
    const [print, length] = [printerOf(words), Math.min(printWords, words.length)];
    return [print(0, length), print(words.length - length, words.length)];
  });
  return [...new Set(prints)];
}

/** Every print that a sentence with these words may hold. */
export function printsIn(words: string[]): number[] {
  if (words.length < minWords) return [];
  const print = printerOf(words);
  const prints: number[] = [];
  for (let end = printWords; end <= words.length; end++) prints.push(print(end - printWords, end));
  for (let length = minWords; length < printWords && length <= words.length; length++)
    prints.push(print(0, length), print(words.length - length, words.length));
  return prints;
}

/** The sentences that a value would leave in a store. A command leaves the strings that it quotes. */
export function storedSentences(value: string, isCommand: boolean): string[] {
  const quoted = isCommand ? [...value.matchAll(/"([^"]*)"|'([^']*)'/g)] : [];
  return [value, ...quoted.map((match) => match[1] ?? match[2] ?? '')].flatMap((text) =>
    splitSentences(text).map((sentence) => sentence.text),
  );
}
