import { readFileSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { packagePath } from '../core/package-path.ts';
import type { TokenEncoder } from '../text/encoder.ts';
import type { Judge } from './judge/judge.ts';
import { readJudge, readVocabulary } from './judge/load-judge.ts';
import type { Vocabulary } from './judge/vocabulary.ts';
import type { Manifest } from './manifest.ts';
import { readSafetensors } from './safetensors.ts';
import { Lexicon } from './sentences/lexicon.ts';
import { SentenceNetwork } from './sentences/network.ts';

/** Everything learned that the injection rules need. */
export interface InjectionModel {
  manifest: Manifest;
  lexicon: Lexicon;
  /** Read on first use, since many runs never need it. */
  openJudge(): Promise<{ judge: Judge; vocabulary: Vocabulary }>;
}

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
  const path = (name: string): string => packagePath('weights', name);
  const open: InjectionModel['openJudge'] = async () => ({
    judge: await readJudge(path('judge.safetensors')),
    vocabulary: await readVocabulary(path('judge-words.safetensors'), encoder),
  });
  let opened: ReturnType<typeof open> | undefined;
  return {
    manifest: JSON.parse(readFileSync(path('injection.json'), 'utf8')) as Manifest,
    lexicon: readLexicon(path('injection.safetensors'), encoder),
    openJudge: () => (opened ??= open()),
  };
}
