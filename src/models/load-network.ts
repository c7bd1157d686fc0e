import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../core/errors.ts';
import { packagePath } from '../core/package-path.ts';
import type { Network } from '../detectors/peers/network.ts';
import { parseNetwork } from './network-file.ts';

const maxBytes = 64_000_000;

/** By default, the graph weights that ship in the package. */
export function loadNetwork(file = packagePath('weights', 'graph.safetensors')): Network {
  return parseNetwork(readWeights(file), file);
}

function readWeights(file: string): Uint8Array {
  let reason: string;
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= maxBytes) return readFileSync(file);
    reason = stats.isFile() ? 'over 64 MB, which no graph weights are' : 'not a file';
  } catch (error) {
    reason = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'no such file' : messageOf(error);
  }
  throw new InputError({ file, reason });
}
