import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { benchmarks } from '../bench/benchmarks.ts';
import { figuresPage } from '../bench/page/figures-page.ts';
import { percent, share } from '../bench/page/format.ts';
import { withHeadline } from '../bench/page/headline.ts';
import { packagePath } from '../src/core/package-path.ts';

const read = (path: string): string => readFileSync(packagePath(path), 'utf8');
const remedy = 'rewrite it with: npm run bench -- --page';

test('the page of figures is what the results give', () => {
  expect(read('docs/figures.md'), remedy).toBe(figuresPage());
});

test("the README's figures are what the results give", () => {
  const readme = read('README.md');
  expect(readme, remedy).toBe(withHeadline(readme));
  expect(withHeadline(readme.replace(/\d+% +\|/, '100.5% |'))).toBe(readme);
});

test('each result has a benchmark that measures it again', () => {
  const measured = benchmarks
    .filter(({ command }) => existsSync(packagePath('bench', command.replace(/ .*/, ''))))
    .map(({ name }) => `${name}.json`);
  // Training writes the held-out figures.
  expect(readdirSync(packagePath('bench', 'results')).sort()).toEqual(
    [...measured, 'held-out.json'].sort(),
  );
});

test('rounding hides neither a miss nor a false alarm', () => {
  expect(share({ count: 299, of: 300 })).toBe('299 of 300 (99.7%)');
  expect(share({ count: 1, of: 300 })).toBe('1 of 300 (0.3%)');
  expect(() => percent(null)).toThrow('lacks a figure');
});
