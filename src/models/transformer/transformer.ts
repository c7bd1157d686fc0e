/**
 * Runs a BERT encoder with heads of 32, such as MiniLM, on the kernels of kernels/transformer.as.ts.
 * ONNX Runtime would do, but its native build is three times the size of this whole package, and
 * its WebAssembly build takes a second to load and is several times slower than these kernels.
 */
import { readFileSync } from 'node:fs';
import { packagePath } from '../../core/package-path.ts';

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
}

type Kernel = (...addressesAndSizes: number[]) => void;
type Kernels = Record<'linear' | 'interleave' | 'attend' | 'gelu' | 'addAndNormalise', Kernel>;

// Node has it, and TypeScript declares it only with the types of a browser.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

const pageBytes = 65_536;

export class Transformer {
  readonly width: number;
  readonly maxTokens: number;
  readonly #embeddings: Pick<TransformerWeights, 'words' | 'positions' | 'types'>;
  readonly #kernels: Kernels;
  readonly #floats: Float32Array;
  readonly #buffers: Record<
    'states' | 'query' | 'key' | 'value' | 'other' | 'wide' | 'scratch',
    number
  >;
  readonly #embed: (rows: number) => void;
  readonly #layers: ((rows: number, wanted: number) => void)[];
  #used = 0;

  constructor({ words, positions, types, embedded, layers }: TransformerWeights) {
    const width = embedded.gain.length;
    const inner = layers[0]?.up.bias.length ?? width;
    this.width = width;
    this.maxTokens = positions.length / width;
    this.#embeddings = { words, positions, types };
    const rows = this.maxTokens + 16;
    const layerBytes = 2 * (4 * width + 2 * inner) * width + 64 * (width + inner);
    const bytes = layers.length * layerBytes + 4 * rows * (6 * width + 2 * inner) + inner * width;
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / pageBytes) + 1 });
    const module = new WebAssembly.Module(readFileSync(packagePath('weights', 'transformer.wasm')));
    this.#kernels = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.#floats = new Float32Array(memory.buffer);
    const buffer = (columns: number): number => this.#reserve(4 * rows * columns);
    this.#buffers = {
      states: buffer(width),
      query: buffer(width),
      key: buffer(width),
      value: buffer(width),
      other: buffer(width),
      wide: buffer(inner),
      scratch: this.#reserve(Math.max(4 * rows * inner, inner * width)),
    };
    this.#embed = this.#norm(embedded);
    this.#layers = layers.map((layer) => this.#layer(layer));
  }

  /**
   * The state of each token, by rows. With `firstOnly`, the last layer updates the first token
   * alone, which is all that a classifier reads, and the others keep their state from before it.
   */
  encode(tokens: readonly number[], types: readonly number[], firstOnly = false): Float32Array {
    const { width } = this;
    const { words, positions, types: byType } = this.#embeddings;
    const [states, other] = [this.#buffers.states / 4, this.#buffers.other / 4];
    const floats = this.#floats;
    if (tokens.length > this.maxTokens) throw new RangeError(`over ${this.maxTokens} tokens`);
    for (const [row, token] of tokens.entries()) {
      const [scale, type] = [words.scales[token], (types[row] ?? 0) * width];
      if (scale === undefined || byType[type] === undefined) {
        throw new RangeError(`no embedding for token ${token} of type ${type / width}`);
      }
      for (let at = 0; at < width; at++) {
        const word = (words.values[token * width + at] as number) * scale;
        floats[states + row * width + at] = word + (byType[type + at] as number);
      }
    }
    floats.set(positions.subarray(0, tokens.length * width), other);
    this.#embed(tokens.length);
    for (const [at, layer] of this.#layers.entries()) {
      layer(tokens.length, firstOnly && at === this.#layers.length - 1 ? 1 : tokens.length);
    }
    return floats.slice(states, states + tokens.length * width);
  }

  #reserve(bytes: number): number {
    const address = this.#used;
    this.#used += Math.ceil(bytes / 64) * 64;
    return address;
  }

  #store(values: Float32Array): number {
    const address = this.#reserve(values.byteLength);
    this.#floats.set(values, address / 4);
    return address;
  }

  /** Adds the buffer `other` to the states, and normalises them. */
  #norm({ gain, bias }: Norm): (rows: number) => void {
    const stored = [this.#store(gain), this.#store(bias)];
    const { states, other } = this.#buffers;
    return (rows) => this.#kernels.addAndNormalise(states, other, rows, this.width, ...stored);
  }

  #linear({ values, scales, bias }: Linear, from: number, to: number): (rows: number) => void {
    const { scratch } = this.#buffers;
    const [outputs, width] = [bias.length, values.length / bias.length];
    const stored = [this.#reserve(2 * values.length), this.#store(scales), this.#store(bias)];
    new Int8Array(this.#floats.buffer).set(values, scratch);
    this.#kernels.interleave(scratch, width, outputs, stored[0] as number);
    return (rows) => this.#kernels.linear(from, rows, width, ...stored, outputs, to, scratch);
  }

  #layer(layer: Layer): (rows: number, wanted: number) => void {
    const { states, query, key, value, other, wide, scratch } = this.#buffers;
    const toQuery = this.#linear(layer.query, states, query);
    const toKey = this.#linear(layer.key, states, key);
    const toValue = this.#linear(layer.value, states, value);
    const mix = this.#linear(layer.mix, wide, other);
    const up = this.#linear(layer.up, states, wide);
    const down = this.#linear(layer.down, wide, other);
    const [attended, output] = [this.#norm(layer.attended), this.#norm(layer.output)];
    return (rows, wanted) => {
      toQuery(wanted);
      toKey(rows);
      toValue(rows);
      this.#kernels.attend(query, key, value, wanted, rows, this.width, wide, scratch);
      mix(wanted);
      attended(wanted);
      up(wanted);
      this.#kernels.gelu(wide, wanted * layer.up.bias.length);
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
