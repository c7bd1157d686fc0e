import { handled } from '../core/handled.ts';

/**
 * Works on up to `width` items at once, and yields the results in the order of the items.
 * An item counts as `sizeOf` items.
 * A result does not wait for the next item, which on a pipe may be long in coming.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
  sizeOf: (item: Item) => number = () => 1,
): AsyncGenerator<Result> {
  const source = items[Symbol.asyncIterator]();
  const started: { result: Promise<Result>; size: number }[] = [];
  let load = 0;
  let coming: Promise<IteratorResult<Item>> | undefined;
  const takeFirst = (): Promise<Result>[] => {
    load -= started[0]?.size ?? 0;
    return started.splice(0, 1).map(({ result }) => result);
  };
  try {
    for (;;) {
      coming ??= handled(source.next());
      const next = await Promise.race([
        ...started.slice(0, 1).map(({ result }) => result.then(() => undefined)),
        coming,
      ]);
      if (next?.done) break;
      if (next) {
        coming = undefined;
        const size = sizeOf(next.value);
        started.push({ result: handled(work(next.value)), size });
        load += size;
      } else {
        yield* takeFirst();
      }
      while (load >= width) yield* takeFirst();
    }
    while (started.length > 0) yield* takeFirst();
  } finally {
    const closed = handled(Promise.resolve(source.return?.()));
    // A read under way holds up the closing.
    if (!coming) await closed;
  }
}
