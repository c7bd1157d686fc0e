import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { dot, normalise } from '../../text/vectors.ts';
import { availableBuilds } from '../kernels/kernels.ts';
import { loadBuiltInEncoder } from '../load-encoder.ts';
import { TokenVectors } from './token-vectors.ts';

const encoder = loadBuiltInEncoder();
const random = new Random(1);
const someTokens = (length: number) => Array.from({ length }, () => random.integer(0, 150_000));
const builds = availableBuilds().map((build) => new TokenVectors(encoder, build));

// The longest has more distinct tokens than are kept.
test.each([0, 1, 513, 20_000, 7])('sums %i tokens as the encoder does', (length) => {
  const tokens = someTokens(length);
  const [sum, ...others] = builds.map((vectors) =>
    normalise(vectors.sum(tokens, (at) => encoder.weightOf(tokens[at] as number))),
  );
  const expected = [...encoder.embedTokens(tokens)].map((value) => expect.closeTo(value, 4));
  expect([...(sum as Float32Array)]).toEqual(expected);
  for (const other of others) expect(other).toEqual(sum);
});

test.each([0, 1, 96])('finds the nearest of %i tokens or rows', (length) => {
  const [vector, tokens] = [encoder.embed('pay the invoice'), someTokens(length)];
  const rows = tokens.map((token) => encoder.vectorOf(token));
  const matrix = Float32Array.from(rows.flatMap((row) => [...row]));
  const found = builds.flatMap((vectors) => [
    vectors.nearestToken(vector, tokens),
    vectors.nearestRow(vector, matrix),
  ]);
  expect([...new Set(found)]).toEqual([
    expect.closeTo(Math.max(0, ...rows.map((row) => dot(vector, row))), 5),
  ]);
});
