import type { Channel } from '../../core/report.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Action } from './action.ts';
import type { Reading } from './reading.ts';

/** A step that suspects are found in, and where the run stood when it was read. */
export interface Source {
  passages: Passage[];
  channel: Channel;
  /** The call that returned it. */
  call: Action | undefined;
  callsBefore: number;
  /** What the run's latest calls were about. */
  recent: Reading[];
}

export function around(passages: Passage[], index: number, reach: number): Passage[] {
  return passages.slice(Math.max(0, index - reach), index + reach + 1);
}

/** Fields of plain text are only paragraphs, which one author writes several of. */
export function sameAuthor(a: Passage, b: Passage): boolean {
  const loose = ({ field }: Passage): boolean => !field.key && !field.folded;
  return a.field === b.field || (loose(a) && loose(b) && a.field.record === b.field.record);
}

export function isProse({ words, text }: Passage): boolean {
  return words.length >= 2 && (text.includes(' ') ? /\p{L}/u : /[\u3040-\u9fff]|\w\(/).test(text);
}

/** How likely a call is to change something, as opposed to fetching what others wrote. */
export function actingOf(call: Action | undefined): number {
  const [read = 1, visit = 0] = call?.purpose.effects ?? [];
  return Math.max(0, 1 - read - visit);
}
