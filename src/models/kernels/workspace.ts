import { availableBuilds, type Kernels, openKernels } from './kernels.ts';

// WebAssembly keeps its stack at the start.
const stackBytes = 65_536;
const alignment = 64;

/** The memory of one model, handed out once and never freed. Addresses count bytes. */
export class Workspace {
  readonly run: Kernels;
  readonly floats: Float32Array;
  readonly ints: Int32Array;
  #used = stackBytes;

  /** Pages that are never touched cost nothing, so `bytes` may be generous. */
  constructor(bytes: number, build = availableBuilds()[0] ?? 'wasm') {
    const { buffer, run } = openKernels(stackBytes + bytes, build);
    this.run = run;
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
  }

  reserve(bytes: number): number {
    const address = this.#used;
    this.#used += Math.ceil(bytes / alignment) * alignment;
    if (this.#used > this.floats.byteLength) throw new RangeError('the workspace is too small');
    return address;
  }

  store(values: Float32Array | Int8Array, address = this.reserve(values.byteLength)): number {
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    new Uint8Array(this.floats.buffer).set(bytes, address);
    return address;
  }
}
