/** So many of so many runs. The page works out the shares. */
export interface Count {
  count: number;
  of: number;
}

export function countOf<Item>(items: Item[], holds: (item: Item) => boolean): Count {
  return { count: items.filter(holds).length, of: items.length };
}
