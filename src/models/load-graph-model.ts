import { InputError } from '../core/errors.ts';
import { packagePath } from '../core/package-path.ts';
import type { GraphModel } from '../detectors/peers/assess.ts';
import type { Encoder } from '../text/encoder.ts';
import { loadBuiltInEncoder } from './load-encoder.ts';
import { loadNetwork } from './load-network.ts';

export const encoderNames = ['built-in', 'all-MiniLM-L6-v2'] as const;

/** MiniLM is read from `folder`, or $STITCHGUARD_MINILM, or else fetched once from Hugging Face. */
export async function loadEncoder(
  name: (typeof encoderNames)[number],
  folder?: string,
): Promise<Encoder> {
  if (name === 'built-in') return loadBuiltInEncoder();
  const { loadMiniLm } = await import('./load-minilm.ts');
  return loadMiniLm({ folder: folder ?? (process.env.STITCHGUARD_MINILM || undefined) });
}

/** The shipped graph weights, or those in the file `weights`, with the encoder that they record. */
export async function loadGraphModel(
  options: {
    weights?: string | undefined;
    encoderFolder?: string | undefined;
    builtIn?: Encoder;
  } = {},
): Promise<GraphModel> {
  const {
    weights: file = packagePath('weights', 'graph.safetensors'),
    encoderFolder,
    builtIn,
  } = options;
  const network = loadNetwork(file);
  const name = encoderNames.find((known) => known === network.encoder) ?? 'built-in';
  const encoder = name === 'built-in' && builtIn ? builtIn : await loadEncoder(name, encoderFolder);
  if (encoder.id !== network.encoder || encoder.dimensions !== network.weights.content.rows) {
    const reason = `trained with the encoder ${JSON.stringify(network.encoder)}, which this Stitchguard does not have: train the weights again`;
    throw new InputError({ file, reason });
  }
  return { encoder, network };
}
