import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { availableBuilds } from '../kernels/kernels.ts';
import {
  type Linear,
  layerOf,
  type Norm,
  type Quantised,
  Transformer,
  type TransformerWeights,
} from './transformer.ts';

const [width, inner, vocabulary, maxTokens, headSize] = [64, 128, 50, 40, 32];
const random = new Random(1);

const floats = (length: number, low: number, high: number) =>
  Float32Array.from({ length }, () => random.between(low, high));
const quantised = (rows: number, columns: number, top: number): Quantised => ({
  values: Int8Array.from({ length: rows * columns }, () => random.integer(-127, 127)),
  scales: floats(rows, top / 254, top / 127),
});
const someNorm = (): Norm => ({ gain: floats(width, 0.5, 1.5), bias: floats(width, -0.3, 0.3) });
const someLayer = () =>
  layerOf((name) => {
    const [rows, columns] = [name === 'up' ? inner : width, name === 'down' ? inner : width];
    return { ...quantised(rows, columns, 0.4), bias: floats(rows, -0.3, 0.3) };
  }, someNorm);

const weights: TransformerWeights = {
  words: quantised(vocabulary, width, 1),
  positions: floats(maxTokens * width, -0.5, 0.5),
  types: floats(2 * width, -0.5, 0.5),
  embedded: someNorm(),
  layers: [someLayer(), someLayer()],
};
const precise = { isPrecise: true };
const transformer = new Transformer(weights, precise);

type Row = number[];
const at = (values: ArrayLike<number>, index: number) => values[index] as number;
const total = (row: Row) => row.reduce((sum, value) => sum + value, 0);
const dot = (a: Row, b: Row) => total(a.map((value, index) => value * at(b, index)));
const plus = (a: Row, b: Row) => a.map((value, index) => value + at(b, index));
const rowOf = (values: Int8Array | Float32Array, row: number, columns = width) => [
  ...values.subarray(row * columns, (row + 1) * columns),
];
const gelu = (x: number) =>
  (x / 2) * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3)));

function linear({ values, scales, bias }: Linear, x: Row): Row {
  return [...bias].map(
    (offset, row) => dot(rowOf(values, row, x.length), x) * at(scales, row) + offset,
  );
}

function norm({ gain, bias }: Norm, x: Row): Row {
  const centred = x.map((value) => value - total(x) / width);
  const spread = Math.sqrt(dot(centred, centred) / width + 1e-12);
  return centred.map((value, index) => (value / spread) * at(gain, index) + at(bias, index));
}

function attend(query: Row, keys: Row[], values: Row[]): Row {
  const shares = Array.from({ length: width / headSize }, (_, head) => {
    const part = (row: Row) => row.slice(head * headSize, (head + 1) * headSize);
    return keys.map((key) => Math.exp(dot(part(query), part(key)) / Math.sqrt(headSize)));
  });
  return query.map((_, index) => {
    const own = shares[Math.floor(index / headSize)] as Row;
    const column = values.map((value) => at(value, index));
    return dot(own, column) / total(own);
  });
}

/** BERT as the textbook has it, at double precision. */
function reference(tokens: number[], types: number[], layers = weights.layers): Row[] {
  const { words, positions, embedded } = weights;
  let states = tokens.map((token, row) => {
    const word = rowOf(words.values, token).map((value) => value * at(words.scales, token));
    return norm(
      embedded,
      plus(plus(word, rowOf(positions, row)), rowOf(weights.types, at(types, row))),
    );
  });
  for (const layer of layers) {
    const keys = states.map((state) => linear(layer.key, state));
    const values = states.map((state) => linear(layer.value, state));
    states = states.map((state) => {
      const mixed = linear(layer.mix, attend(linear(layer.query, state), keys, values));
      const attended = norm(layer.attended, plus(state, mixed));
      return norm(
        layer.output,
        plus(attended, linear(layer.down, linear(layer.up, attended).map(gelu))),
      );
    });
  }
  return states;
}

function expectClose(actual: Float32Array, rows: Row[], most = 0.005): void {
  const expected = rows.flat();
  expect(actual).toHaveLength(expected.length);
  const errors = expected.map((value, index) => Math.abs(value - at(actual, index)));
  expect(Math.max(...errors)).toBeLessThan(most);
}

const someIds = (length: number, kinds: number) =>
  Array.from({ length }, () => random.integer(0, kinds - 1));

test.each([maxTokens, 1, 2, 3, 15, 16, 17, 33])(
  'agrees with the reference on %i tokens',
  (length) => {
    const [tokens, types] = [someIds(length, vocabulary), someIds(length, 2)];
    const whole = reference(tokens, types);
    expectClose(transformer.encode(tokens, types), whole);
    expectClose(new Transformer(weights).encode(tokens, types), whole, 0.2);
    const beforeLast = reference(tokens, types, weights.layers.slice(0, -1));
    expectClose(transformer.encode(tokens, types, true), [
      ...whole.slice(0, 1),
      ...beforeLast.slice(1),
    ]);
  },
);

test('one text leaves no trace in the next', () => {
  const tokens = someIds(5, vocabulary);
  const fresh = new Transformer(weights, precise).encode(tokens, []);
  transformer.encode(someIds(maxTokens, vocabulary), []);
  transformer.encode([], [], true);
  expect(transformer.encode(tokens, [])).toEqual(fresh);
});

test('refuses tokens for which it has no embedding', () => {
  expect(() => transformer.encode(someIds(maxTokens + 1, vocabulary), [])).toThrow(
    'over 40 tokens',
  );
  expect(() => transformer.encode([vocabulary], [])).toThrow('no embedding');
  expect(() => transformer.encode([-1], [])).toThrow('no embedding');
  expect(() => transformer.encode([0], [2])).toThrow('no embedding');
});

test('multiplies each state by the readout', () => {
  const [tokens, readout] = [someIds(7, vocabulary), floats(3 * width, -1, 1)];
  const states = transformer.encode(tokens, []);
  const read = new Transformer({ ...weights, readout }, precise).encode(tokens, []);
  expect(read).toHaveLength(7 * 3);
  for (const [index, value] of read.entries())
    expect(value).toBeCloseTo(
      dot(rowOf(states, Math.floor(index / 3)), rowOf(readout, index % 3)),
      4,
    );
});

test.each([false, true])('gives the same bits on any processor (precise: %s)', (isPrecise) => {
  const builds = availableBuilds().map((build) => new Transformer(weights, { build, isPrecise }));
  for (const length of [1, 5, 6, 7, 17, maxTokens]) {
    const [tokens, types] = [someIds(length, vocabulary), someIds(length, 2)];
    const [first, ...others] = builds.map((built) => built.encode(tokens, types));
    for (const other of others) expect(other).toEqual(first);
  }
});
