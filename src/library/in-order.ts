/** Works on up to `width` items at once, and yields the results in the order of the items. */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // A rejection is thrown when its turn comes.
    result.catch(() => {});
    started.push(result);
    if (started.length >= width) yield* started.splice(0, 1);
  }
  yield* started;
}
