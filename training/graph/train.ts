// Rebuilds weights/graph.safetensors: bench/run.sh training/graph/train.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/core/package-path.ts';
import { trainNetwork } from '../../src/detectors/peers/training/train.ts';
import { loadBuiltInEncoder } from '../../src/models/load-encoder.ts';
import { serialiseNetwork } from '../../src/models/network-file.ts';
import { composeCorpus } from './corpus.ts';

const seed = 1;
const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const { network, validation } = trainNetwork({
  examples: await composeCorpus({ folder: join(data, 'train'), seed }),
  encoder: loadBuiltInEncoder(),
  seed,
  onEpoch: (epoch) => console.log(JSON.stringify(epoch)),
});
console.log(JSON.stringify({ ...validation, recentThreshold: network.recentThreshold }));
writeFileSync(
  process.argv[2] ?? packagePath('weights', 'graph.safetensors'),
  serialiseNetwork(network),
);
