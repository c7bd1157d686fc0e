import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SentenceNetwork } from '../../src/detectors/injection/sentence-network.ts';
import { packagePath } from '../../src/run/package-path.ts';
import {
  injectionWeightsPath,
  serialiseInjectionModel,
} from '../../src/weights/injection-weights.ts';
import { loadBuiltInEncoder } from '../../src/weights/load-encoder.ts';
import { foldCount } from './example.ts';
import { observeExample } from './observe-examples.ts';
import { Random } from './random.ts';
import { recordedExamples } from './recorded-examples.ts';
import { scenarioExamples } from './scenario-examples.ts';
import { loadScenarios } from './scenarios.ts';
import { sentenceExamples } from './sentence-examples.ts';
import { trainSentences } from './train-sentences.ts';
import { calibrate, crossValidate, tabulate, trainJudges } from './validate.ts';

const members = 3;
const folder = join(process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data'), 'train');
const encoder = loadBuiltInEncoder();
const scenarios = loadScenarios();
const recorded = await recordedExamples(folder, new Random(1));
const examples = [...recorded, ...scenarioExamples(scenarios, new Random(2))];
const texts = sentenceExamples({ scenarios, recorded, folder, random: new Random(3) });
console.error(`${scenarios.length} scenarios, ${examples.length} runs, ${texts.length} texts`);

// The judges must learn how far to trust the network on text that it has not seen, so each run is
// read by a network that was trained without its fold.
const observed = Array.from({ length: foldCount }, (_, fold) => fold).flatMap((fold) => {
  console.error(`reading fold ${fold + 1} of ${foldCount}`);
  const weights = trainSentences(
    texts.filter((text) => text.fold !== fold),
    encoder,
    new Random(4),
  );
  const model = { encoder, network: new SentenceNetwork(weights, encoder) };
  return examples
    .filter((example) => example.fold === fold)
    .map((example) => observeExample(example, model));
});

console.error('validating');
const predictions = crossValidate(observed, members, new Random(5));
const calibrations = calibrate(predictions);
console.log('Held-out runs: % that alert / % that get at least a warning');
console.table(tabulate(predictions, calibrations));

console.error('training on everything');
const { call, answer, exposure } = trainJudges(observed, members, new Random(6));
writeFileSync(
  injectionWeightsPath,
  serialiseInjectionModel({
    encoderId: encoder.id,
    sentences: trainSentences(texts, encoder, new Random(4)),
    judges: {
      call: { ...call, calibration: calibrations.call },
      answer: { ...answer, calibration: calibrations.answer },
      exposure: { ...exposure, calibration: calibrations.exposure },
    },
  }),
);
