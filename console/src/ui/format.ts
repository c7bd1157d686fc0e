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

/** A name from a trace: one short line, with invisible characters spelled out. */
export function label(text: string, length = maxLabelLength): string {
  return visible(text.length > length ? `${text.slice(0, length)}…` : text);
}

/** Text from a trace, keeping its lines and tabs. */
export function prose(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, (line) => visible(line));
}

/** `prompt-injection` as `Prompt injection`. */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function dateAndTime(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
