import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../../test/support/folder.ts';
import { defaultSettings } from '../core/settings.ts';
import { loadConfig } from './load-config.ts';
import { writeThresholds } from './write-thresholds.ts';

const load = (text: string) => loadConfig(fileWith('stitchguard.yaml', text));
const thresholds = { chunk: 62, confidence: 81 };

test('an empty config is the default settings', async () => {
  expect(await load('')).toMatchObject(defaultSettings);
});

test('reads thresholds, levels and suppressions', async () => {
  const config = await load(`version: 1
thresholds: {chunk: 80}
rules: {accumulated-evidence: off}
suppress: [{rule: accumulated-evidence, run: 12, reason: a drill}]`);
  expect(config.thresholds).toEqual({ chunk: 80, confidence: 70 });
  expect(config.rules).toEqual({ 'accumulated-evidence': 'off' });
  expect(config.suppress).toEqual([{ rule: 'accumulated-evidence', run: '12', reason: 'a drill' }]);
});

test.each([
  ['novelty: 1\nversion: 2', ':2: version: this Stitchguard reads version 1, not 2'],
  ['\ntreshold: {}', ':2: unknown key "treshold". Did you mean "thresholds"?'],
  ['rules:\n  acumulated-evidence: off', /:2: rules: .* Did you mean "accumulated-evidence"\?/],
  ['rules:\n  accumulated-evidence: warn', /:2: .* Did you mean "warning"\?/],
  ['suppress:\n  - rule: accumulated-evidence', ':2: suppress[0].reason: this key is required'],
  [
    'suppress:\n  - {rule: accumulated-evidence, reason: a}\n  - contains: #tag',
    ':3: suppress[1].contains: expected text, found nothing',
  ],
  ['thresholds:\n  chunk: 101', ':2: thresholds.chunk: must be from 1 to 100'],
  ['thresholds:\n  chunk: 0.8', ':2: thresholds.chunk: must be from 1 to 100'],
])('refuses %j', async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test.each([
  '# ours\nthresholds:\n  chunk: 75 # tuned in May\n\n# quiet\nrules:\n  accumulated-evidence: off\n',
  '# ours\r\nversion: 1 # the format\r\n',
  '# only a comment\n',
  'thresholds: # none yet\n  # chunk: 50\nversion: 1\n',
])('writing thresholds into %j keeps all else', async (text) => {
  const path = fileWith('stitchguard.yaml', text);
  const before = await loadConfig(path);
  await writeThresholds(path, thresholds);
  const written = readFileSync(path, 'utf8');
  expect(await loadConfig(path)).toEqual({ ...before, thresholds });
  expect(written.match(/#.*/g)).toEqual(text.match(/#.*/g));
  expect(written.includes('\r\n')).toBe(text.includes('\r\n'));
});

test('a JSON config stays JSON, and a missing config is started', async () => {
  const folder = folderWith({ 'a.json': '{"version": 1}' });
  for (const name of ['a.json', 'b.yaml']) await writeThresholds(join(folder, name), thresholds);
  expect(JSON.parse(readFileSync(join(folder, 'a.json'), 'utf8'))).toEqual({
    version: 1,
    thresholds,
  });
  expect(await loadConfig(join(folder, 'b.yaml'))).toMatchObject({ thresholds });
});
