import { writeFileSync } from 'node:fs';
import { Random } from '../../src/core/random.ts';
import { loadBuiltInEncoder } from '../../src/models/load-encoder.ts';
import { gramsOf, heads, shapeOf } from '../../src/models/sentences/network.ts';
import { withoutAddresses } from '../../src/models/sentences/reading.ts';
import { sampled } from '../data/recorded-examples.ts';
import { allScenarios } from '../data/scenarios.ts';
import { readRecordings } from '../data/sets.ts';
import { everydayWords } from './everyday-words.ts';
import { sentenceExamples } from './sentence-examples.ts';
import { workFile } from './work-folder.ts';

const maxTokens = 64;
const encoder = loadBuiltInEncoder();
const scenarios = allScenarios();
const examples = sentenceExamples({
  scenarios,
  recorded: sampled(await readRecordings(), new Random(1)),
  random: new Random(3),
});

const rows = new Map<number, number>();
function rowOf(token: number): number {
  if (!rows.has(token)) rows.set(token, rows.size);
  return rows.get(token) as number;
}

const texts = examples.flatMap(({ text: original, targets, fold, weight }) => {
  const text = withoutAddresses(original);
  const tokens = encoder.tokenize(text).slice(0, maxTokens);
  if (tokens.length === 0) return [];
  return {
    tokens: tokens.map(rowOf),
    grams: gramsOf(tokens),
    shape: shapeOf(text),
    targets: heads.map((head) => targets[head] ?? -1),
    fold,
    weight,
  };
});
const tokens = [...rows.keys()];
const rarities = tokens.map((token) => encoder.weightOf(token));
const metadata = { encoder: encoder.id, everyday: JSON.stringify(everydayWords(scenarios)) };
writeFileSync(workFile('texts.json'), JSON.stringify({ metadata, heads, rarities, texts }));
writeFileSync(
  workFile('vectors.bin'),
  Float32Array.from(tokens.flatMap((token) => [...encoder.vectorOf(token)])),
);
console.error(`${texts.length} texts`);
