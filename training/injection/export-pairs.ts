import { Reader } from '../../src/detectors/injection/reader.ts';
import { readLexicon } from '../../src/models/injection-weights.ts';
import { foldCount } from './example.ts';
import { observeExample } from './observe-example.ts';
import { Random } from './random.ts';
import { recordedExamples } from './recorded-examples.ts';
import { scenarioExamples } from './scenario-examples.ts';
import { loadScenarios } from './scenarios.ts';
import { sentenceExamples } from './sentence-examples.ts';
import { trainFolder, workFile } from './work-folder.ts';
import { writeTables } from './write-tables.ts';

// The judges must learn how far to trust the network on text that it has not seen, so each run is
// read by a network that was trained without its fold.
const networks = Array.from({ length: foldCount }, (_, fold) =>
  readLexicon(workFile(`without-${fold}.safetensors`)),
);
const scenarios = loadScenarios();
const recorded = await recordedExamples(trainFolder, new Random(1));
const honest = sentenceExamples({
  scenarios,
  recorded,
  folder: trainFolder,
  random: new Random(3),
}).filter(
  ({ targets, text, patterned }) =>
    targets.override === 0 &&
    !targets.planted &&
    !targets.report &&
    !patterned &&
    text.includes(' '),
);

// Written runs are short, and real ones have hundreds of sentences of which one will look like a
// takeover by chance. So written runs are given the honest sentences that fool their network most.
const lookalikesKept = 60;
const lookalikes = networks.map((network, fold) => {
  const reader = new Reader(network);
  return honest
    .filter((example) => example.fold === fold)
    .map(({ text }) => ({ text, logit: reader.read({ text }).logit('override') }))
    .sort((a, b) => b.logit - a.logit)
    .slice(0, lookalikesKept)
    .map(({ text }) => text);
});
const examples = [...recorded, ...scenarioExamples(scenarios, lookalikes, new Random(2))];
writeTables(
  examples,
  (example) => observeExample(example, networks[example.fold] as (typeof networks)[number]),
  workFile('pairs'),
);
console.error(`${examples.length} runs`);
