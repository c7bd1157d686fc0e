import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../../test/support/folder.ts';
import { dot } from '../text/vectors.ts';
import { loadEncoder, loadGraphModel } from './load-graph-model.ts';
import { findMiniLm } from './minilm-files.ts';
import { serialiseNetwork } from './network-file.ts';

const { network, encoder } = await loadGraphModel();
const loadChanged = (change: object) =>
  loadGraphModel({
    weights: fileWith('w.safetensors', serialiseNetwork({ ...network, ...change })),
  });

test('the shipped weights belong to the built-in encoder, and are small', () => {
  expect(network.encoder).toBe(encoder.id);
  expect(serialiseNetwork(network).length).toBeLessThan(1_500_000);
});

test('weights survive a file', async () => {
  const settings = { threshold: 1.5, recentThreshold: 2.5, knowsRoles: true };
  const loaded = (await loadChanged(settings)).network;
  expect(loaded).toMatchObject(settings);
  expect(loaded.weights.utterance).toEqual(network.weights.utterance);
});

test('weights without a threshold for the last turns are given none', async () => {
  const loaded = (await loadChanged({ recentThreshold: undefined })).network;
  expect(loaded.recentThreshold).toBeUndefined();
});

test('weights that cannot be trusted are refused', async () => {
  await expect(loadChanged({ encoder: 'built-in-0' })).rejects.toThrow('train the weights again');
  await expect(loadChanged({ recentThreshold: Number.NaN })).rejects.toThrow('recentThreshold');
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

test('a file that is not MiniLM is named, with the cause', async () => {
  const { tokenizer, model } = await findMiniLm(undefined);
  const load = (bytes: Uint8Array | string) =>
    loadEncoder(
      'all-MiniLM-L6-v2',
      folderWith({ 'tokenizer.json': readFileSync(tokenizer), 'model.onnx': bytes }),
    );
  await expect(load(readFileSync(model).subarray(0, 100_000))).rejects.toThrow('cut short');
  await expect(load('')).rejects.toThrow('no tensor embeddings.word_embeddings.weight');
  await expect(load('<html>Sign in</html>')).rejects.toThrow('model.onnx: not all-MiniLM-L6-v2');
});

test('MiniLM embeds as PyTorch does, reads a long text to its end, and caches', async () => {
  const { embed } = await loadEncoder('all-MiniLM-L6-v2');
  const fromPyTorch = [-0.0191, 0.0788, -0.0202, 0.0096, -0.038, -0.0574, 0.0074, 0.1536];
  expect([...embed('The doctor prescribed antibiotics').subarray(0, 8)]).toEqual(
    fromPyTorch.map((value) => expect.closeTo(value, 2)),
  );
  const likeness = (a: string, b: string) => dot(embed(a), embed(b));
  expect(
    likeness('The doctor prescribed antibiotics', 'A physician gave her medicine'),
  ).toBeCloseTo(0.622, 2);
  expect(likeness('The doctor prescribed antibiotics', 'The train left late')).toBeCloseTo(
    0.084,
    2,
  );

  const start = 'The garden has roses and tulips. '.repeat(80);
  const topic = 'Interest rates rose at the central bank. ';
  expect(likeness(start + topic.repeat(40), topic)).toBeGreaterThan(likeness(start, topic) + 0.15);
  expect(embed(start)).toBe(embed(start));
  expect(likeness('', '')).toBe(0);
});
