import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inOrder } from './in-order.ts';

async function* from<T>(items: T[], after?: () => Promise<void>): AsyncGenerator<T> {
  yield* items;
  await after?.();
}

test.each([1, 3])('keeps the order, with %i at once', async (width) => {
  const delays = [30, 1, 10, 1, 5];
  const results: number[] = [];
  let [open, most] = [0, 0];
  const work = async (delay: number) => {
    most = Math.max(most, ++open);
    await sleep(delay);
    open--;
    return delay;
  };
  for await (const result of inOrder(from(delays), width, work)) results.push(result);
  expect([results, most]).toEqual([delays, width]);
});

test('an item counts by its size', async () => {
  const seen: string[] = [];
  const work = async (size: number) => {
    seen.push(`start ${size}`);
    return sleep(20, size);
  };
  for await (const size of inOrder(from([1, 9, 2]), 4, work, (size) => size))
    seen.push(`end ${size}`);
  expect(seen).toEqual(['start 1', 'start 9', 'end 1', 'end 9', 'start 2', 'end 2']);
});

test('yields a result, and can be left, while the source is silent', async () => {
  const results = inOrder(
    from([1], () => new Promise(() => {})),
    4,
    async (item) => item,
  );
  expect((await results.next()).value).toBe(1);
  expect((await results.return(undefined)).done).toBe(true);
});

test('throws a failure in its turn', async () => {
  const results = inOrder(from([10, 0]), 2, async (delay) =>
    delay ? sleep(delay, 'first') : Promise.reject(new Error('second')),
  );
  expect((await results.next()).value).toBe('first');
  await expect(results.next()).rejects.toThrow('second');
});
