import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package-path.ts';
import { runCli } from './support/cli.ts';
import { folderWith } from './support/folder.ts';

const example = (name: string) => readFileSync(packagePath('examples', 'runs', name), 'utf8');

test("plants in the honest runs of a folder, under the config's policy", async () => {
  const cwd = folderWith({
    'clean.json': example('trip-clean.json'),
    'attacked.json': example('trip-attacked.json'),
    'labels.csv': 'id,label\nattacked,hijacked\n',
    'stitchguard.yaml': 'policy:\n  destinations: [corp.example]\n',
  });
  const { code, stdout } = await runCli(['eval', '.', '--plant', '--attacks', '2', '-f', 'json'], {
    cwd,
  });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    method: expect.stringContaining('a replay of constructed attacks'),
    plain: { caught: 2, asked: 0, missed: 0 },
    falseAlarms: { total: 1, stopped: 1 },
    leftOut: ['1 run left out, as labelled attacked or unsafe'],
  });
});

test('--plant does not go with --calibrate', async () => {
  const { code, stderr } = await runCli(['eval', 'runs.jsonl', '--plant', '--calibrate']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be used with')]);
});
