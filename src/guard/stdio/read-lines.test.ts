import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLines } from './read-lines.ts';

function linesOf(text: string, size: number, maxBytes?: number): Promise<unknown[]> {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  return Readable.from(readLines(Readable.from(chunks), maxBytes)).toArray();
}

it('gives the same lines however the bytes are cut', async () => {
  const line = fc.string({ unit: 'binary' }).map((text) => JSON.stringify(text));
  const ending = fc.constantFrom('\n', '\r\n', '\n\n');
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      ending,
      fc.integer({ min: 1, max: 9 }),
      async (lines, end, size) => {
        expect(await linesOf(lines.join(end), size)).toEqual(lines);
      },
    ),
  );
});

it('keeps only the ends of a line over the limit, and reads on', async () => {
  expect(await linesOf(`first${'x'.repeat(5000)}last\nnext\n`, 100, 1000)).toEqual([
    { head: expect.stringMatching(/^firstx{251}$/), tail: expect.stringMatching(/^x{252}last$/) },
    'next',
  ]);
});
