import { readFile } from 'node:fs/promises';
import type { TokenEncoder } from '../../text/encoder.ts';
import { readSafetensors, type Safetensors } from '../safetensors.ts';
import { layerOf, type Norm, type Quantised, Transformer } from '../transformer/transformer.ts';
import { Judge } from './judge.ts';
import { Vocabulary } from './vocabulary.ts';

async function open(file: string, format: string): Promise<Safetensors> {
  return readSafetensors({ bytes: await readFile(file), file, format, version: 1 });
}

export async function readVocabulary(file: string, encoder: TokenEncoder): Promise<Vocabulary> {
  const stored = await open(file, 'stitchguard-judge-words');
  const pieces = new TextDecoder().decode(stored.tensor('pieces', 'U8').data).split('\n');
  return new Vocabulary(pieces, stored.tensor('glosses', 'U16').data, encoder);
}

export async function readJudge(file: string): Promise<Judge> {
  const stored = await open(file, 'stitchguard-judge');
  const floats = (name: string): Float32Array => stored.tensor(name, 'F32').data;
  const quantised = (name: string): Quantised => ({
    values: stored.tensor(`${name}.weight`, 'I8').data,
    scales: floats(`${name}.scales`),
  });
  const norm = (name: string): Norm => ({
    gain: floats(`${name}.weight`),
    bias: floats(`${name}.bias`),
  });
  const layers = Array.from({ length: Number(stored.metadata.get('layers')) }, (_, at) =>
    layerOf(
      (name) => ({
        ...quantised(`layers.${at}.${name}`),
        bias: floats(`layers.${at}.${name}.bias`),
      }),
      (name) => norm(`layers.${at}.${name}`),
    ),
  );
  const transformer = new Transformer({
    words: quantised('words'),
    positions: floats('positions'),
    types: floats('types'),
    embedded: norm('embedded'),
    layers,
    readout: Float32Array.of(...floats('heads.weight'), ...floats('span.weight')),
  });
  return new Judge(transformer, [...floats('heads.bias'), ...floats('span.bias')]);
}
