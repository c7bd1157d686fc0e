import { readFileSync } from 'node:fs';
import type { JudgeWeights } from '../detectors/injection/judge.ts';
import type { Calibration, InjectionModel, Judges } from '../detectors/injection/model.ts';
import { SentenceNetwork, type SentenceWeights } from '../detectors/injection/sentence-network.ts';
import { InputError } from '../run/errors.ts';
import { packagePath } from '../run/package-path.ts';
import { loadBuiltInEncoder } from './load-encoder.ts';
import { readSafetensors, type Tensor, writeSafetensors } from './safetensors.ts';

const header = { format: 'stitchguard-injection', version: 1 };
export const injectionWeightsPath = packagePath('weights', 'injection.safetensors');

let builtIn: InjectionModel | undefined;

/** The injection model that ships in the package. It is read once. */
export function loadInjectionModel(): InjectionModel {
  builtIn ??= readInjectionModel(injectionWeightsPath);
  return builtIn;
}

function readInjectionModel(file: string): InjectionModel {
  const stored = readSafetensors({ bytes: readFileSync(file), file, ...header });
  const encoder = loadBuiltInEncoder();
  if (stored.metadata.get('encoder') !== encoder.id) {
    throw new InputError({ file, reason: `trained with another encoder than ${encoder.id}` });
  }
  const floats = (name: string): Float32Array => stored.tensor(name, 'F32').data;
  const judge = (name: string): JudgeWeights => ({
    features: stored.metadata.get(`${name}.features`)?.split(' ') ?? [],
    mean: floats(`${name}.mean`),
    scale: floats(`${name}.scale`),
    input: floats(`${name}.input`),
    output: floats(`${name}.output`),
  });
  const calibrated = (name: string): { hostile: JudgeWeights; calibration: Calibration } => {
    const [minor = 0, critical = 0] = floats(`${name}.calibration`);
    return { hostile: judge(`${name}.hostile`), calibration: { minor, critical } };
  };
  const sentences: SentenceWeights = {
    filters: floats('sentences.filters'),
    edges: floats('sentences.edges'),
    filterBias: floats('sentences.filterBias'),
    output: floats('sentences.output'),
    outputBias: floats('sentences.outputBias'),
    grams: floats('sentences.grams'),
  };
  return {
    encoder,
    network: new SentenceNetwork(sentences, encoder),
    judges: {
      call: { ...calibrated('call'), followed: judge('call.followed') },
      answer: { ...calibrated('answer'), followed: judge('answer.followed') },
      exposure: calibrated('exposure'),
    },
  };
}

export function serialiseInjectionModel(options: {
  encoderId: string;
  sentences: SentenceWeights;
  judges: Judges;
}): Uint8Array {
  const metadata: Record<string, string> = { encoder: options.encoderId };
  const tensors: Record<string, Tensor> = {};
  const put = (prefix: string, arrays: Record<string, Float32Array>): void => {
    for (const [name, data] of Object.entries(arrays)) {
      tensors[`${prefix}.${name}`] = { shape: [data.length], data };
    }
  };
  put('sentences', { ...options.sentences });
  for (const kind of ['call', 'answer', 'exposure'] as const) {
    const { calibration, ...judges } = options.judges[kind];
    put(kind, { calibration: Float32Array.of(calibration.minor, calibration.critical) });
    for (const [name, { features, ...arrays }] of Object.entries(judges)) {
      metadata[`${kind}.${name}.features`] = features.join(' ');
      put(`${kind}.${name}`, arrays);
    }
  }
  return writeSafetensors({ ...header, metadata, tensors });
}
