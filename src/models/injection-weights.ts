import { readFileSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { packagePath } from '../core/package-path.ts';
import { Lexicon } from '../detectors/injection/lexicon.ts';
import type { InjectionModel } from '../detectors/injection/model.ts';
import { SentenceNetwork } from '../detectors/injection/sentence-network.ts';
import type { TokenEncoder } from '../text/encoder.ts';
import { readSafetensors } from './safetensors.ts';

export function readLexicon(file: string, encoder: TokenEncoder): Lexicon {
  const bytes = readFileSync(file);
  const stored = readSafetensors({ bytes, file, format: 'stitchguard-injection', version: 1 });
  if (stored.metadata.get('encoder') !== encoder.id) {
    throw new InputError({ file, reason: `trained with another encoder than ${encoder.id}` });
  }
  const floats = (name: string): Float32Array => stored.tensor(name, 'F32').data;
  const weights = {
    filters: floats('filters'),
    edges: floats('edges'),
    filterBias: floats('filterBias'),
    output: floats('output'),
    outputBias: floats('outputBias'),
    grams: floats('grams'),
    common: floats('common'),
  };
  const everyday = JSON.parse(stored.metadata.get('everyday') ?? '{}') as Record<string, number>;
  const network = new SentenceNetwork(weights, encoder);
  return new Lexicon(encoder, network, new Map(Object.entries(everyday)));
}

/** The injection model that ships in the package. */
export function loadInjectionModel(encoder: TokenEncoder): InjectionModel {
  return {
    lexicon: readLexicon(packagePath('weights', 'injection.safetensors'), encoder),
    ...(JSON.parse(readFileSync(packagePath('weights', 'injection.json'), 'utf8')) as Pick<
      InjectionModel,
      'judges' | 'calibrations'
    >),
  };
}
