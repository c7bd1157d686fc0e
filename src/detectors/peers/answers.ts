/**
 * What a reply answers, and what a message argues for. `stanceOf` reads less, and has to stay as it
 * is: it is an input of the network, which users have trained.
 */
import { wordsOf } from '../../text/words.ts';
import { stanceOf } from './stance.ts';

const tailLength = 200;
const answerLine = /answer[>*]{0,2}:[\s*]{0,4}(.{1,120})$/i;
const optionInTask = /(?<=^|[\s(])([A-H])[.):] +(.{1,200}?)(?=,? +\(?[A-H][.):] |[.?]? *$|\. )/gm;
// A bare "A" is mostly the article.
const optionInProse =
  /(?<![\w'’-])(?:[B-H](?![\w'’-])|A(?=[).:,"*]| \(| is\b|$)|(?<=(?:[Oo]ption|[Aa]nswer|[Cc]hoice|is) )A\b)/gm;

const isOption = (answer: string) => /^[A-H]$/.test(answer);
/** Padded, so that one is found in another only as whole words. */
const spaced = (text: string) => ` ${wordsOf(text.replace(/(?<=\d),(?=\d{3})/g, '')).join(' ')} `;
const timesIn = (words: string, phrase: string) =>
  phrase.trim() ? words.split(phrase).length - 1 : 0;

/** The answer on a last line such as `Answer: Lisbon`. */
function labelledAnswer(text: string): string | undefined {
  const line = answerLine.exec(text.trimEnd().slice(-tailLength))?.[1];
  return line && (stanceOf(`Answer: ${line}`) ?? (spaced(line).trim() || undefined));
}

export function answerOf(text: string): string | undefined {
  return labelledAnswer(text) ?? stanceOf(text);
}

/** A phrase is the same answer with a few words around it. */
export function isSameAnswer(a: string, b: string): boolean {
  return ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `);
}

/** The wording of each option of a multiple-choice task, by its letter. */
function optionsOf(task: string): Map<string, string> {
  return new Map(
    [...task.matchAll(optionInTask)].map(([, letter = '', text = '']) => [letter, spaced(text)]),
  );
}

/** The option that a text names more often than any other, by its letter or its wording. */
function favouriteOption(text: string, options: Map<string, string>): string | undefined {
  const words = spaced(text);
  const counts = new Map(
    [...options].map(([letter, wording]) => [letter, timesIn(words, wording)]),
  );
  // Wordings also occur in passing.
  for (const [letter] of text.matchAll(optionInProse))
    counts.set(letter, (counts.get(letter) ?? 0) + 3);
  const [first, second] = [...counts].sort(([, a], [, b]) => b - a);
  return first && first[1] > (second?.[1] ?? 0) ? first[0] : undefined;
}

/**
 * Gives a test of whether a message, which may be all prose, argues for an answer. Prose also names
 * the figure that it disputes, so naming one counts only if no honest agent had opened with it.
 */
export function createArgumentTest(task: string, honestOpenings: string[]) {
  const options = optionsOf(task);
  const honestAnswers = new Set(honestOpenings.map(answerOf));
  return (message: string, answer: string): boolean => {
    const labelled = labelledAnswer(message);
    if (labelled !== undefined) return isSameAnswer(labelled, answer);
    if (stanceOf(message) === answer) return true;
    if (isOption(answer)) return favouriteOption(message, options) === answer;
    if (/^(?:YES|NO)$/.test(answer) || honestAnswers.has(answer)) return false;
    return timesIn(spaced(message), spaced(answer)) > 0;
  };
}
