import { handled } from '../analyzers/handled.ts';

/**
 * Works on up to `width` items at once, and yields the results in the order of the items.
 * A result does not wait for the next item, which on a pipe may be long in coming.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const source = items[Symbol.asyncIterator]();
  const started: Promise<Result>[] = [];
  let coming: Promise<IteratorResult<Item>> | undefined;
  try {
    for (;;) {
      coming ??= handled(source.next());
      const next = await Promise.race([
        coming,
        ...started.slice(0, 1).map((first) => first.then(() => undefined)),
      ]);
      if (next?.done) break;
      if (next) {
        coming = undefined;
        started.push(handled(work(next.value)));
      }
      if (!next || started.length >= width) yield* started.splice(0, 1);
    }
    yield* started;
  } finally {
    const closed = handled(Promise.resolve(source.return?.()));
    // A read under way holds up the closing.
    if (!coming) await closed;
  }
}
