import { decodedSpans } from '../../text/decode/decoded-spans.ts';
import type { Cargo } from './find-exits.ts';
import type { ReadValue, ReadValues, Sensitive } from './sensitive.ts';

/** `leaving` is set for text on its way out, where only evident values are wanted. */
export type Finder = (text: string, leaving: boolean) => Sensitive[];

/** A sensitive value on its way out. Its offsets are into the cargo's text. */
export interface Carried extends Sensitive {
  cargo: Cargo;
  read?: ReadValue;
  encoding?: string;
}

/** The sensitive values in a cargo, plain or encoded. */
export function findCarried(cargo: Cargo, known: ReadValues, find: Finder): Carried[] {
  const inText = (text: string): Omit<Carried, 'cargo'>[] => {
    const read = known.findIn(text).map((found) => ({ ...found.read, ...found }));
    const starts = new Set(read.map(({ start }) => start));
    return [
      ...read,
      ...find(text, true).filter(({ evident, start }) => evident && !starts.has(start)),
    ];
  };
  const encoded = decodedSpans(cargo.text)
    .filter(({ encoding }) => encoding !== 'escaped')
    .flatMap(({ text, ...span }) => inText(text).map((found) => ({ ...found, ...span })));
  return [...inText(cargo.text), ...encoded].map((found) => ({ ...found, cargo }));
}
