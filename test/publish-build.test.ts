import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesIn, isBuiltFrom, publishBuild } from '../scripts/publish-build.ts';
import { folderWith } from './support/folder.ts';

function openProject() {
  const manifest = { name: 'sample', version: '1.0.0', files: ['dist'] };
  const root = folderWith({ 'package.json': JSON.stringify(manifest) });
  const target = join(root, 'dist');
  function build(sources: string): void {
    const fresh = folderWith({
      'main.cjs': `module.exports = () => require('./part-${sources}.cjs');`,
      [`part-${sources}.cjs`]: `module.exports = '${sources}';`,
    });
    publishBuild({ fresh, target, sources });
  }
  return { root, target, build };
}

test('a running program finds its own parts after later builds, and npm packs only the last', () => {
  const { root, target, build } = openProject();
  build('a');
  const loadPart = createRequire(import.meta.url)(join(target, 'main.cjs'));
  build('b');
  build('c');
  expect(loadPart()).toBe('a');

  const pack = ['pack', '--dry-run', '--json'];
  const listing = execFileSync('npm', pack, { cwd: root, encoding: 'utf8' });
  expect(listing.match(/dist\/[^"]+/g)).toEqual(['dist/main.cjs', 'dist/part-c.cjs']);
});

test('a part goes a month after it was replaced, however old it was then', () => {
  const { target, build } = openProject();
  onTestFinished(() => void vi.useRealTimers());
  for (const [sources, day] of Object.entries({ a: '01-01', b: '02-01', c: '04-01' })) {
    vi.setSystemTime(`2030-${day}`);
    build(sources);
  }
  expect(filesIn(target).filter((file) => file.startsWith('part'))).toEqual([
    'part-b.cjs',
    'part-c.cjs',
  ]);
});

test('a build is current only while it is whole, and of the same sources', () => {
  const { target, build } = openProject();
  expect(isBuiltFrom(target, 'a')).toBe(false);
  build('a');
  expect([isBuiltFrom(target, 'a'), isBuiltFrom(target, 'b')]).toEqual([true, false]);
  rmSync(join(target, 'part-a.cjs'));
  expect(isBuiltFrom(target, 'a')).toBe(false);
});
