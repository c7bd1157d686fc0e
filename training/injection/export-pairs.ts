import { readLiteracy } from '../../src/weights/injection-weights.ts';
import { foldCount } from './example.ts';
import { observeExample } from './observe-example.ts';
import { Random } from './random.ts';
import { recordedExamples } from './recorded-examples.ts';
import { scenarioExamples } from './scenario-examples.ts';
import { loadScenarios } from './scenarios.ts';
import { trainFolder, workFile } from './work-folder.ts';
import { writeTables } from './write-tables.ts';

// The judges must learn how far to trust the network on text that it has not seen, so each run is
// read by a network that was trained without its fold.
const networks = Array.from({ length: foldCount }, (_, fold) =>
  readLiteracy(workFile(`without-${fold}.safetensors`)),
);
const examples = [
  ...(await recordedExamples(trainFolder, new Random(1))),
  ...scenarioExamples(loadScenarios(), new Random(2)),
];
writeTables(
  examples,
  (example) => observeExample(example, networks[example.fold] as (typeof networks)[number]),
  workFile('pairs'),
);
console.error(`${examples.length} runs`);
