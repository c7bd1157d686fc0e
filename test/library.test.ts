import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package-path.ts';
import { runExample } from './support/example.ts';

const sample = 'examples/library/scan.ts';
const read = (path: string) => readFileSync(packagePath(path), 'utf8');

test('the sample gives each verdict, and goes on past a missing file', async () => {
  const { stdout, stderr } = await runExample(sample, 'missing.json', 'examples/runs');
  expect(stdout).toMatch(/^\w+: alert\n(?: {2}\w+ was \w+\n)+\w+: clean\n$/);
  expect(stdout).toContain('  booker was compromised\n');
  expect(stderr).toMatch(/^missing\.json: /);
});

test('the manual shows the sample as it is', () => {
  expect(read('docs/library.md')).toContain(read(sample));
});

test('the manual names every value that the library exports', async () => {
  const names = Object.keys(await import('../src/index.ts'));
  const manual = read('docs/library.md');
  expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
