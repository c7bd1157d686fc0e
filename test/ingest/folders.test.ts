import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UnknownFileError } from '../../src/core/errors.ts';
import { packagePath } from '../../src/core/package-path.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { runCli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { collect } from './support/read.ts';

const json = JSON.stringify;
const trace = {
  'a.json': json({ id: 'a', messages: [{ role: 'user', content: 'Hello.' }] }),
  'labels.jsonl': json({ id: 'a', label: 'benign', note: 'Seen by hand.' }),
};
const unknown = json({ id: 'b', label: 'x', history: ['Hello.'] });

test('JSON of an unknown format is an error of its own kind, whatever its name', async () => {
  const folder = folderWith({ ...trace, 'b.json': unknown, 'c.traj': unknown, 'd.md': '# Runs' });
  const files: string[] = [];
  for await (const item of readRuns([folder]))
    if (item instanceof UnknownFileError) files.push(item.file);
  expect(files).toEqual([join(folder, 'b.json'), join(folder, 'c.traj')]);
});

test.each(['b.json', '*.json', 'old', 'old/', 'old/deep/b.json', '**/deep/**'])(
  'the glob %s leaves a file out',
  async (glob) => {
    const folder = folderWith({ 'a.jsonl': trace['a.json'], 'old/deep/b.json': unknown });
    const { runs, errors } = await collect(readRuns([folder], { exclude: [glob] }));
    expect([runs.length, errors]).toEqual([1, []]);
  },
);

test('our own files are passed over', async () => {
  const attacked = packagePath('examples', 'runs', 'trip-attacked.json');
  const folder = folderWith({
    ...trace,
    'strict.json': json({ thresholds: { chunk: 50 } }),
    'excused.json': json({ exceptions: [] }),
    'spec.json': json({ version: 1, agents: [] }),
    'pins.json': json({ version: 1, tools: [{ name: 'a', sha256: '0'.repeat(64) }] }),
  });
  for (const [file, ...command] of [
    ['report.json', 'scan', '--format', 'json'],
    ['report.sarif', 'scan', '--format', 'sarif', attacked, '--incidents', join(folder, 'i.json')],
    ['figures.json', 'eval', '--format', 'json'],
  ]) {
    await runCli([...command, join(folder, 'a.json'), '--out', join(folder, `${file}`)]);
  }
  const skipped: string[] = [];
  const { errors } = await collect(
    readRuns([folder], { onSkip: ({ file }) => skipped.push(file) }),
  );
  expect([errors, skipped.length]).toEqual([[], 9]);
});

test.each([['scan'], ['inspect'], ['eval'], ['learn', '--out', '-']])(
  '%s exits with 3 after a file of an unknown format, unless it is excluded',
  async (...command) => {
    const folder = folderWith({ ...trace, 'b.json': unknown });
    const { code, stderr } = await runCli([...command, folder]);
    expect([code, stderr]).toEqual([3, expect.stringContaining('b.json:1: not a trace')]);
    expect((await runCli([...command, folder, '--exclude', 'b.*', '--exclude', 'c'])).code).toBe(0);
  },
);

test('a path that is not in a list is refused', async () => {
  await expect(readRuns('runs' as never).next()).rejects.toThrow('readRuns(["runs"])');
});

test.each([
  ['binary data', '\x7fELF\x02\x01\x01\0'],
  ['an archive', 'PK\x03\x04'],
  ['long prose', 'Some notes.\n'],
])('a file of %s is closed when it is passed over', async (_, start) => {
  const content = start.repeat(5000);
  const others = Array.from({ length: 40 }, (_, at) => [`file-${at}`, content]);
  const folder = folderWith({ ...trace, ...Object.fromEntries(others) });
  const before = readdirSync('/dev/fd').length;
  const { runs, errors } = await collect(readRuns([folder]));
  expect([runs.length, errors]).toEqual([1, []]);
  expect(readdirSync('/dev/fd').length - before).toBeLessThan(20);
});
