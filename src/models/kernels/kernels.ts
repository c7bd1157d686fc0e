/**
 * Opens the arithmetic that kernels/ compiles to. Every build gives the same bits, so only the time
 * depends on the processor. ONNX Runtime would do, but its native build is twice the size of this
 * whole installation, and its WebAssembly build takes a second to load and is several times slower.
 */
import { readFileSync } from 'node:fs';
import { packagePath } from '../../core/package-path.ts';

const names = [
  'pack',
  'linear',
  'attend',
  'gelu',
  'addAndNormalise',
  'embed',
  'multiply',
  'multiplyRows',
  'addRows',
  'convolve',
] as const;

/** kernels/kernels.h has the parameters of each. A pointer is an offset into the memory. */
export type Kernels = Record<(typeof names)[number], (...offsetsAndSizes: number[]) => void>;

export type Build = 'avx512' | 'avx2' | 'wasm';

type NativeKernels = Record<keyof Kernels, (memory: ArrayBuffer, ...rest: number[]) => void>;

// Node has it, and TypeScript declares it only with the types of a browser.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

const pageBytes = 65_536;

function loadAddon(): Partial<Record<Build, NativeKernels>> {
  const addon = { exports: {} };
  if (process.platform !== 'linux' || process.arch !== 'x64') return addon.exports;
  try {
    process.dlopen(addon, packagePath('weights', 'kernels-linux-x64.node'));
  } catch {
    // Addons may be forbidden, as by `--no-addons` or a noexec mount. WebAssembly then serves.
  }
  return addon.exports;
}

let native: ReturnType<typeof loadAddon> | undefined;

/** The builds that this process can run, fastest first. */
export function availableBuilds(): Build[] {
  native ??= loadAddon();
  return [...(Object.keys(native) as Build[]), 'wasm'];
}

/** A memory of at least `bytes`, and the kernels that work in it. */
export function openKernels(bytes: number, build: Build): { buffer: ArrayBuffer; run: Kernels } {
  // It is aligned to a page, which a plain ArrayBuffer is not.
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / pageBytes) });
  const { buffer } = memory;
  native ??= loadAddon();
  const own = native[build];
  if (own) {
    const bound = names.map((name) => [name, own[name].bind(undefined, buffer)]);
    return { buffer, run: Object.fromEntries(bound) as Kernels };
  }
  const module = new WebAssembly.Module(readFileSync(packagePath('weights', 'kernels.wasm')));
  return { buffer, run: new WebAssembly.Instance(module, { env: { memory } }).exports };
}
