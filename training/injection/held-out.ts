import { loadBuiltInEncoder } from '../../src/models/load-encoder.ts';
import { readLexicon } from '../../src/models/load-injection-model.ts';
import type { Lexicon } from '../../src/models/sentences/lexicon.ts';
import type { Example } from '../data/example.ts';
import type { Row } from './fit-classifier.ts';
import { workFile } from './work-folder.ts';

export const seed = 1;

/** No network is trained on this fold. The classifiers and thresholds above them are fitted on it. */
export const heldOutFold = 0;

export function heldOutLexicon(): Lexicon {
  return readLexicon(workFile('held-out.safetensors'), loadBuiltInEncoder());
}

/** The spliced sets are one source, since they are made in one way. */
export function sourceOf({ set }: Pick<Example, 'set'>): string {
  return set.startsWith('spliced') ? 'spliced' : set;
}

/** Gives each source a say that grows only with the root of its size. */
export function balanced<Item extends Pick<Example, 'set'>>(
  items: Item[],
): (Item & Pick<Row, 'weight'>)[] {
  const sizes = new Map<string, number>();
  for (const { set } of items) sizes.set(set, (sizes.get(set) ?? 0) + 1);
  return items.map((item) => ({
    ...item,
    weight: 1 / Math.sqrt(Math.max(400, sizes.get(item.set) ?? 0)),
  }));
}

/** The value that a share of the values lie under. */
export function quantile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[
      Math.min(values.length - 1, Math.floor(share * values.length))
    ] ?? 0
  );
}
