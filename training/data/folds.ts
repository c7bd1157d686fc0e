import type { Random } from '../../src/core/random.ts';
import { hashOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';

export const foldCount = 5;

export const foldOf = (name: string): number => hashOf(name) % foldCount;

/** Makes a few examples that belong together, such as a hijack and its honest twin. */
export type Job = (random: Random) => Example[];

/** Draws from the items of one fold. */
export type Pool<Item> = (fold: number, random: Random) => Item;

/** Without `foldOfItem`, the items are dealt to the folds in turn. */
export function pool<Item>(
  items: readonly Item[],
  foldOfItem: (item: Item, index: number) => number = (_, index) => index % foldCount,
): Pool<Item> {
  const folds = Array.from({ length: foldCount }, (_, fold) =>
    items.filter((item, index) => foldOfItem(item, index) === fold),
  );
  return (fold, random) => {
    const own = folds[fold] ?? [];
    if (own.length === 0) throw new Error(`Fold ${fold} has nothing to draw from.`);
    return random.pick(own);
  };
}

/** Draws until something fits, and gives up after a while. */
export function drawUntil<Item>(draw: () => Item, fits: (item: Item) => boolean): Item | undefined {
  for (let tries = 0; tries < 40; tries++) {
    const item = draw();
    if (fits(item)) return item;
  }
  return undefined;
}
