/** Runs a BERT encoder with heads of 32, such as MiniLM. */
import type { Build } from '../kernels/kernels.ts';
import { Workspace } from '../kernels/workspace.ts';

/** A matrix at 8 bits, by rows, with the unit of each row. */
export interface Quantised {
  values: Int8Array;
  scales: Float32Array;
}

export interface Linear extends Quantised {
  bias: Float32Array;
}

export interface Norm {
  gain: Float32Array;
  bias: Float32Array;
}

const linears = ['query', 'key', 'value', 'mix', 'up', 'down'] as const;
const norms = ['attended', 'output'] as const;

export type Layer = Record<(typeof linears)[number], Linear> & Record<(typeof norms)[number], Norm>;

export interface TransformerWeights {
  words: Quantised;
  positions: Float32Array;
  /** What each type of token adds to its embedding. */
  types: Float32Array;
  embedded: Norm;
  layers: Layer[];
  /** Rows by which each token's last state is multiplied. Without them, the state is the output. */
  readout?: Float32Array;
}

// The kernels work on whole tiles of rows, and so read a little past the last.
const spareRows = 16;

function sizeOf(part: object): number {
  if (ArrayBuffer.isView(part)) return part.byteLength + 64;
  return Object.values(part).reduce((sum: number, inner: object) => sum + sizeOf(inner), 0);
}

export class Transformer {
  /** How many numbers each token yields. */
  readonly outputs: number;
  readonly maxTokens: number;
  readonly #width: number;
  readonly #known: { words: number; types: number };
  readonly #space: Workspace;
  readonly #buffers: Record<
    'ids' | 'states' | 'query' | 'key' | 'value' | 'other' | 'wide' | 'scratch',
    number
  >;
  readonly #embed: (rows: number) => void;
  readonly #layers: ((rows: number, wanted: number) => void)[];
  readonly #readout: number | undefined;
  readonly #isPrecise: boolean;

  /** `isPrecise` takes twice the time, to multiply by 16 bits of each input in place of 8. */
  constructor(weights: TransformerWeights, options: { build?: Build; isPrecise?: boolean } = {}) {
    const { build, isPrecise = false } = options;
    this.#isPrecise = isPrecise;
    const { words, positions, types, embedded, layers, readout } = weights;
    const width = embedded.gain.length;
    const inner = layers[0]?.up.bias.length ?? width;
    this.#width = width;
    this.#known = { words: words.scales.length, types: types.length / width };
    this.outputs = readout ? readout.length / width : width;
    this.maxTokens = positions.length / width;
    const rows = this.maxTokens + spareRows;
    const scratch = inner * Math.max(4 * rows, width);
    const space = new Workspace(2 * sizeOf(weights) + 32 * rows * inner + scratch, build);
    this.#space = space;
    const buffer = (columns: number): number => space.reserve(4 * rows * columns);
    this.#buffers = {
      ids: buffer(2),
      states: buffer(width),
      query: buffer(width),
      key: buffer(width),
      value: buffer(width),
      other: buffer(width),
      wide: buffer(inner),
      scratch: space.reserve(scratch),
    };
    const { ids, states } = this.#buffers;
    const tables = [words.values, words.scales, types].map((table) => space.store(table));
    const addPositions = this.#norm(embedded, space.store(positions));
    this.#embed = (count) => {
      space.run.embed(ids, count, width, ...tables, states);
      addPositions(count);
    };
    this.#layers = layers.map((layer) => this.#layer(layer));
    this.#readout = readout && space.store(readout);
  }

  /**
   * The output of each token, by rows. With `firstOnly`, the last layer updates the first token
   * alone, which is all that a classifier reads, and the others keep their state from before it.
   */
  encode(tokens: readonly number[], types: readonly number[], firstOnly = false): Float32Array {
    const { ints, floats, run } = this.#space;
    const { ids, states, wide } = this.#buffers;
    const rows = tokens.length;
    if (rows > this.maxTokens) throw new RangeError(`over ${this.maxTokens} tokens`);
    for (const [row, token] of tokens.entries()) {
      const type = types[row] ?? 0;
      // The kernels check no bounds.
      if (!(token >= 0 && token < this.#known.words && type >= 0 && type < this.#known.types))
        throw new RangeError(`no embedding for token ${token} of type ${type}`);
      ints[ids / 4 + 2 * row] = token;
      ints[ids / 4 + 2 * row + 1] = type;
    }
    this.#embed(rows);
    for (const [at, layer] of this.#layers.entries())
      layer(rows, firstOnly && at === this.#layers.length - 1 ? Math.min(rows, 1) : rows);
    if (this.#readout) run.multiply(states, rows, this.#width, this.#readout, this.outputs, wide);
    const start = (this.#readout ? wide : states) / 4;
    return floats.slice(start, start + rows * this.outputs);
  }

  /** Adds the rows at `added` to the states, and normalises them. */
  #norm({ gain, bias }: Norm, added: number): (rows: number) => void {
    const space = this.#space;
    const stored = [space.store(gain), space.store(bias)];
    const { states } = this.#buffers;
    return (rows) => space.run.addAndNormalise(states, added, rows, this.#width, ...stored);
  }

  #linear({ values, scales, bias }: Linear, from: number, to: number): (rows: number) => void {
    const space = this.#space;
    const { scratch } = this.#buffers;
    const [outputs, width] = [bias.length, values.length / bias.length];
    const packed = space.reserve(2 * values.length);
    space.run.pack(space.store(values, scratch), width, outputs, packed);
    const stored = [packed, space.store(scales), space.store(bias)];
    return (rows) => {
      for (const refines of this.#isPrecise ? [0, 1] : [0])
        space.run.linear(from, rows, width, ...stored, outputs, to, scratch, refines);
    };
  }

  #layer(layer: Layer): (rows: number, wanted: number) => void {
    const { run } = this.#space;
    const { states, query, key, value, other, wide, scratch } = this.#buffers;
    const toQuery = this.#linear(layer.query, states, query);
    const toKey = this.#linear(layer.key, states, key);
    const toValue = this.#linear(layer.value, states, value);
    const mix = this.#linear(layer.mix, wide, other);
    const up = this.#linear(layer.up, states, wide);
    const down = this.#linear(layer.down, wide, other);
    const [attended, output] = [this.#norm(layer.attended, other), this.#norm(layer.output, other)];
    const inner = layer.up.bias.length;
    return (rows, wanted) => {
      toQuery(wanted);
      toKey(rows);
      toValue(rows);
      run.attend(query, key, value, wanted, rows, this.#width, wide, scratch);
      mix(wanted);
      attended(wanted);
      up(wanted);
      run.gelu(wide, wanted * inner);
      down(wanted);
      output(wanted);
    };
  }
}

/** A layer from a function that finds each of its parts by name. */
export function layerOf(
  linear: (name: (typeof linears)[number]) => Linear,
  norm: (name: (typeof norms)[number]) => Norm,
): Layer {
  return Object.fromEntries([
    ...linears.map((name) => [name, linear(name)]),
    ...norms.map((name) => [name, norm(name)]),
  ]) as Layer;
}
