/** Like `map`, but awaits each item before the next, since the order of steps matters. */
export async function mapInOrder<T, U>(
  items: readonly T[],
  change: (item: T) => U | Promise<U>,
): Promise<U[]> {
  const changed: U[] = [];
  for (const item of items) changed.push(await change(item));
  return changed;
}
