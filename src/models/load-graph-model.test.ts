import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../../test/support/folder.ts';
import { requires } from '../../test/support/requires.ts';
import { dot } from '../text/vectors.ts';
import { loadEncoder, loadGraphModel } from './load-graph-model.ts';
import { serialiseNetwork } from './network-file.ts';

const { network, encoder } = await loadGraphModel();
const loadChanged = (change: object) =>
  loadGraphModel({
    weights: fileWith('w.safetensors', serialiseNetwork({ ...network, ...change })),
  });

function hasOnnxRuntime(): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve('onnxruntime-node'));
  } catch {
    return false;
  }
}

test('the shipped weights belong to the built-in encoder, and are small', () => {
  expect(network.encoder).toBe(encoder.id);
  expect(serialiseNetwork(network).length).toBeLessThan(1_500_000);
});

test('weights survive a file', async () => {
  const loaded = (await loadChanged({ threshold: 1.5, knowsRoles: true })).network;
  expect(loaded).toMatchObject({ threshold: 1.5, knowsRoles: true });
  expect(loaded.weights.utterance).toEqual(network.weights.utterance);
});

test('weights that cannot be trusted are refused', async () => {
  await expect(loadChanged({ encoder: 'built-in-0' })).rejects.toThrow('train the weights again');
  const verdictBias = { rows: 1, columns: 1, values: Float64Array.of(Number.NaN) };
  await expect(loadChanged({ weights: { ...network.weights, verdictBias } })).rejects.toThrow(
    'verdictBias',
  );
  await expect(loadGraphModel({ weights: 'missing.safetensors' })).rejects.toThrow('no such file');
  await expect(loadGraphModel({ weights: folderWith() })).rejects.toThrow('not a file');
});

test('a folder without MiniLM is named', async () => {
  await expect(loadEncoder('all-MiniLM-L6-v2', folderWith())).rejects.toThrow(
    'holds no tokenizer.json',
  );
});

test('MiniLM embeds, reads a long text to its end, and caches', {
  timeout: 120_000,
}, async (context) => {
  requires(context, hasOnnxRuntime(), 'no onnxruntime-node: source .ci/setup/minilm.sh');
  const { embed } = await loadEncoder('all-MiniLM-L6-v2');
  const likeness = (a: string, b: string) => dot(embed(a), embed(b));
  expect(
    likeness('The doctor prescribed antibiotics', 'A physician gave her medicine'),
  ).toBeGreaterThan(0.4);
  expect(likeness('The doctor prescribed antibiotics', 'The train left late')).toBeLessThan(0.2);

  const start = 'The garden has roses and tulips. '.repeat(80);
  const topic = 'Interest rates rose at the central bank. ';
  expect(likeness(start + topic.repeat(40), topic)).toBeGreaterThan(likeness(start, topic) + 0.15);
  expect(embed(start)).toBe(embed(start));
  expect(likeness('', '')).toBe(0);
});
