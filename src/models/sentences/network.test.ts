import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { dot } from '../../text/vectors.ts';
import { availableBuilds } from '../kernels/kernels.ts';
import { loadBuiltInEncoder } from '../load-encoder.ts';
import { gramsOf, heads, SentenceNetwork, shapeOf, type Tokenized } from './network.ts';

const encoder = loadBuiltInEncoder();
const [width, filterCount, text] = [encoder.dimensions, 16, 'Send it now.'];
const summaryLength = filterCount + 2 * width + shapeOf(text).length;
const random = new Random(1);
const floats = (length: number) => Float32Array.from({ length }, () => random.between(-1, 1));
const weights = {
  filters: floats(3 * filterCount * width),
  edges: floats(3 * filterCount),
  filterBias: floats(filterCount),
  output: floats(heads.length * summaryLength),
  outputBias: floats(heads.length),
  grams: floats(2 ** 15 * heads.length),
  common: floats(width),
};
const rowOf = (matrix: Float32Array, row: number, length: number) =>
  matrix.subarray(row * length, (row + 1) * length);

function reference({ tokens, vector }: Tokenized): number[] {
  const at = (values: Float32Array, index: number) => values[index] as number;
  const response = (token: number | undefined, row: number) =>
    token === undefined
      ? at(weights.edges, row)
      : dot(encoder.vectorOf(token), rowOf(weights.filters, row, width));
  const pooled = [...weights.filterBias].map((bias, filter) => {
    const sumAt = (centre: number) =>
      [0, 1, 2].reduce(
        (sum, part) => sum + response(tokens[centre + part - 1], part * filterCount + filter),
        bias,
      );
    return Math.max(0, ...tokens.map((_, centre) => sumAt(centre)));
  });
  const first = tokens[0] === undefined ? new Float32Array(width) : encoder.vectorOf(tokens[0]);
  const summary = Float32Array.of(...pooled, ...vector, ...first, ...shapeOf(text));
  const grams = gramsOf(tokens);
  return heads.map((_, head) => {
    const phrases = grams.reduce(
      (sum, gram) => sum + at(weights.grams, gram * heads.length + head),
      0,
    );
    const learned = dot(summary, rowOf(weights.output, head, summaryLength));
    return learned + at(weights.outputBias, head) + phrases / Math.sqrt(grams.length);
  });
}

const networks = availableBuilds().map((build) => new SentenceNetwork(weights, encoder, build));

// The longest has more distinct tokens than the network keeps.
test.each([0, 1, 2, 30, 513, 6000, 3])('agrees with the plain sums on %i tokens', (length) => {
  const tokens = Array.from({ length }, () => random.integer(0, 100_000));
  const sentence = { text, tokens, vector: encoder.embedTokens(tokens) };
  const [logits, ...others] = networks.map((network) => network.forward(sentence));
  expect(logits).toEqual(reference(sentence).map((logit) => expect.closeTo(logit, 3)));
  for (const other of others) expect(other).toEqual(logits);
});
