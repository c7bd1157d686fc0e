import { spelledOut } from '../../../src/report/spelled-runs.ts';
import { visible } from '../../../src/report/visible.ts';

const maxLabelLength = 200;

export const incompleteHeadline = 'Part of this run could not be inspected';

export const number = (value: number): string => value.toLocaleString('en');

/** `1 step`, `10,000 steps`. */
export function amount(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rounded down, so that a score under a threshold never reads as having reached it. */
export const wholeScore = (score: number): number => Math.floor(score);

const segmenter = new Intl.Segmenter();

/** Characters as a reader counts them: an emoji or a letter with its marks is one. */
export const graphemesOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** A name from a trace: one short line, with invisible characters spelled out. */
export function label(text: string, length = maxLabelLength): string {
  const cutAt = text.length > length && segmenter.segment(text).containing(length)?.index;
  const short = cutAt === false ? text : `${text.slice(0, cutAt || length)}…`;
  return spelledOut(short).replace(/[\r\n\t]+/g, (breaks) => visible(breaks));
}

/** Text from a trace, keeping its lines and tabs. */
export const prose = (text: string): string => spelledOut(text).replaceAll('\r\n', '\n');

/** `prompt-injection` as `Prompt injection`. */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function dateAndTime(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
