import { sigmoid } from '../../src/detectors/injection/judge.ts';
import { withoutAddresses } from '../../src/detectors/injection/reader.ts';
import {
  filterCount,
  filterWidth,
  gramBuckets,
  gramsOf,
  heads,
  SentenceNetwork,
  type SentenceWeights,
  shapeSize,
  summarise,
} from '../../src/detectors/injection/sentence-network.ts';
import type { TokenEncoder } from '../../src/text/encoder.ts';
import { Adam } from './adam.ts';
import type { Random } from './random.ts';
import type { SentenceExample } from './sentence-examples.ts';

const epochs = 7;
const batchSize = 128;
const peakRate = 0.02;
const tokenDropout = 0.08;
const filterDropout = 0.3;
const maxTokens = 80;

type Optimisers = Record<keyof SentenceWeights, Adam>;

function initialWeights(dimensions: number, random: Random): SentenceWeights {
  return {
    filters: random.floats(filterWidth * filterCount * dimensions, 0.3),
    edges: new Float32Array(filterWidth * filterCount),
    filterBias: new Float32Array(filterCount),
    output: random.floats(heads.length * (filterCount + 2 * dimensions + shapeSize), 0.1),
    outputBias: new Float32Array(heads.length).fill(-1),
    grams: new Float32Array(gramBuckets * heads.length),
  };
}

/** Adds one text's gradient of the cross-entropy, with dropout on the pooled filters. */
function accumulate(
  { weights, optimisers, network, encoder, random }: Trainer,
  example: SentenceExample,
  tokens: number[],
): void {
  const vector = encoder.embedTokens(tokens);
  const summary = summarise(encoder, { text: example.text, tokens, vector });
  const grams = gramsOf(tokens);
  const { logits, pooled, centres } = network.forward(tokens, summary, grams);
  const dropped = pooled.map((value) =>
    random.chance(filterDropout) ? 0 : value / (1 - filterDropout),
  );
  const filterErrors = new Float32Array(filterCount);
  for (const [head, name] of heads.entries()) {
    const target = example.targets[name];
    if (target === undefined) continue;
    const row = head * (filterCount + summary.length);
    const rowWeights = weights.output.subarray(row, row + filterCount);
    const logit = rowWeights.reduce(
      (sum, weight, at) => sum + weight * ((dropped[at] as number) - (pooled[at] as number)),
      logits[head] as number,
    );
    const error = (sigmoid(logit) - target) * example.weight;
    optimisers.outputBias.addAt(head, error);
    optimisers.output.add(row, dropped, error);
    optimisers.output.add(row + filterCount, summary, error);
    for (const gram of grams)
      optimisers.grams.addAt(gram * heads.length + head, error / Math.sqrt(grams.length));
    for (const [at, weight] of rowWeights.entries())
      filterErrors[at] = (filterErrors[at] as number) + error * weight;
  }
  for (const [filter, error] of filterErrors.entries()) {
    if (dropped[filter] === 0) continue;
    optimisers.filterBias.addAt(filter, error);
    for (let offset = 0; offset < filterWidth; offset++) {
      const token = tokens[(centres[filter] as number) + offset - 1];
      const row = offset * filterCount + filter;
      if (token === undefined) optimisers.edges.addAt(row, error);
      else optimisers.filters.add(row * vector.length, encoder.vectorOf(token), error);
    }
  }
}

interface Trainer {
  weights: SentenceWeights;
  optimisers: Optimisers;
  network: SentenceNetwork;
  encoder: TokenEncoder;
  random: Random;
}

export function trainSentences(
  examples: SentenceExample[],
  encoder: TokenEncoder,
  random: Random,
): SentenceWeights {
  const weights = initialWeights(encoder.dimensions, random);
  const optimisers: Optimisers = {
    filters: new Adam(weights.filters, 0.1),
    edges: new Adam(weights.edges, 0.1),
    filterBias: new Adam(weights.filterBias, 0),
    output: new Adam(weights.output, 0.05),
    outputBias: new Adam(weights.outputBias, 0),
    grams: new Adam(weights.grams, 0.3),
  };
  const tokenized = examples.map((example) => ({
    example: { ...example, text: withoutAddresses(example.text) },
    tokens: encoder.tokenize(withoutAddresses(example.text)).slice(0, maxTokens),
  }));
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = random.shuffled(tokenized);
    for (let start = 0; start < order.length; start += batchSize) {
      // The network remembers what its filters make of each token, so new weights need a new one.
      const trainer = {
        weights,
        optimisers,
        encoder,
        random,
        network: new SentenceNetwork(weights, encoder),
      };
      for (const { example, tokens } of order.slice(start, start + batchSize)) {
        accumulate(
          trainer,
          example,
          tokens.filter(() => !random.chance(tokenDropout)),
        );
      }
      const progress = (epoch + start / order.length) / epochs;
      for (const optimiser of Object.values(optimisers)) optimiser.step(peakRate * (1 - progress));
    }
  }
  return weights;
}
