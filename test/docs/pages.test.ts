import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { unknownCommands } from './check-commands.ts';
import { brokenLinks, linkFaults } from './check-links.ts';
import { invalidSettings } from './check-settings.ts';
import { codeSpansOf, type Page, parsePage, projectFiles, readPage } from './markdown.ts';
import { staleSamples } from './run-samples.ts';

const faultsOf = (page: Page) =>
  [brokenLinks, unknownCommands, invalidSettings, staleSamples].flatMap((check) => check(page));

test.for(projectFiles('*.md').map((path) => [path] as const))('%s', ([path]) => {
  const faults = faultsOf(readPage(path));
  if (faults.length > 0) expect.fail(faults.join('\n\n'));
});

test('the pages that the product names', () => {
  const sources = projectFiles('src', 'console/src', 'python/src', ':!*.test.ts', ':!*vocabulary*');
  const links = sources.flatMap((path) => [
    ...readFileSync(packagePath(path), 'utf8').matchAll(/\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g),
  ]);
  expect(links.length).toBeGreaterThan(0);
  expect(links.flatMap(([, path = '', anchor]) => linkFaults(path, anchor))).toEqual([]);
});

test('the source files that the pages for developers name', () => {
  const files = projectFiles();
  const named = ['CONTRIBUTING.md', 'docs/architecture.md']
    .flatMap((path) => codeSpansOf(readPage(path)))
    .filter((code) => /^[\w./-]+\.(?:ts|json|sh)$/.test(code));
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((name) => !files.some((file) => `/${file}`.endsWith(`/${name}`)))).toEqual(
    [],
  );
});

test.for([
  ['[a](missing.md)', 'there is no docs/missing.md'],
  ['[a](../README.md#missing)', 'README.md has no heading #missing'],
  ['`stitchguard sacn runs/`', 'stitchguard has no sacn'],
  ['```sh\nstitchguard hook install codex \\\n  --obsrve\n```', 'install has no --obsrve'],
  ['```yaml\npolicy: { mode: watch }\n```', 'policy.mode'],
  ['```console\n$ echo one; echo two\none\n```', 'one\ntwo'],
  ['```console\n$ cat missing; exit 2\n...\n```', 'status 2'],
] as const)('a fault is caught: %j', ([source, fault]) => {
  expect(faultsOf(parsePage('docs/page.md', source))).toEqual([expect.stringContaining(fault)]);
});
