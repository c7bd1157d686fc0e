import { readFileSync } from 'node:fs';
import { packagePath } from '../core/package-path.ts';
import { createTokenEncoder, type TokenEncoder } from '../text/encoder.ts';
import { readSafetensors } from './safetensors.ts';

/** The encoder that ships in the package. */
export function loadBuiltInEncoder(): TokenEncoder {
  const file = packagePath('weights', 'encoder.safetensors');
  const bytes = readFileSync(file);
  const stored = readSafetensors({ bytes, file, format: 'stitchguard-encoder', version: 1 });
  const vectors = stored.tensor('vectors', 'I8');
  return createTokenEncoder({
    id: stored.metadata.get('id') ?? 'built-in',
    dimensions: vectors.shape[1] ?? 0,
    hashes: stored.tensor('hashes', 'U32').data,
    rows: stored.tensor('rows', 'U16').data,
    weights: stored.tensor('weights', 'U8').data,
    vectors: vectors.data,
  });
}
