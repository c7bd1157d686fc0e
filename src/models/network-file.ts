import { InputError } from '../core/errors.ts';
import { mapWeights, type Network } from '../detectors/peers/network.ts';
import { readSafetensors, writeSafetensors } from './safetensors.ts';

const kind = { format: 'stitchguard-graph', version: 1 };

export function serialiseNetwork(network: Network): Uint8Array {
  const { weights, encoder, threshold, recentThreshold, knowsRoles } = network;
  const tensors = Object.entries(weights).map(([name, { rows, columns, values }]) => [
    name,
    { shape: [rows, columns], data: new Float32Array(values) },
  ]);
  return writeSafetensors({
    ...kind,
    metadata: {
      encoder,
      threshold: threshold.toFixed(3),
      ...(recentThreshold !== undefined && { recentThreshold: recentThreshold.toFixed(3) }),
      knowsRoles: String(knowsRoles),
    },
    tensors: Object.fromEntries(tensors),
  });
}

export function parseNetwork(bytes: Uint8Array, file: string): Network {
  const { metadata, tensor } = readSafetensors({ ...kind, bytes, file });
  const encoder = metadata.get('encoder');
  const threshold = Number(metadata.get('threshold'));
  if (!encoder || !Number.isFinite(threshold)) {
    throw new InputError({ file, reason: 'its encoder or its threshold is not recorded' });
  }
  const recent = metadata.get('recentThreshold');
  const recentThreshold = recent === undefined ? undefined : Number.parseFloat(recent);
  if (recentThreshold !== undefined && !Number.isFinite(recentThreshold)) {
    throw new InputError({ file, reason: 'its "recentThreshold" is not a number' });
  }
  const weights = mapWeights(tensor('content', 'F32').shape[0] ?? 0, (name, rows, columns) => {
    const { shape, data } = tensor(name, 'F32');
    // One NaN would make every score NaN, and no comparison would flag it.
    if (String(shape) !== String([rows, columns]) || !allFinite(data)) {
      throw new InputError({
        file,
        reason: `tensor "${name}" is not ${rows} by ${columns} numbers`,
      });
    }
    return { rows, columns, values: new Float64Array(data) };
  });
  return {
    weights,
    encoder,
    threshold,
    recentThreshold,
    knowsRoles: metadata.get('knowsRoles') === 'true',
  };
}

function allFinite(data: Float32Array): boolean {
  let sum = 0;
  for (let at = 0; at < data.length; at++) sum += data[at] as number;
  return Number.isFinite(sum);
}
