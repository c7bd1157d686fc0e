import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { requires } from '../../../test/support/requires.ts';
import { packagePath } from '../../core/package-path.ts';
import { availableBuilds } from './kernels.ts';

test('the committed kernels are what their source compiles to', (context) => {
  requires(context, process.env.STITCHGUARD_ZIG, 'STITCHGUARD_ZIG names no Zig compiler');
  const folder = folderWith();
  execFileSync(packagePath('kernels/build.sh'), [folder]);
  for (const name of ['kernels.wasm', 'kernels-linux-x64.node']) {
    const committed = readFileSync(packagePath('weights', name));
    expect(readFileSync(join(folder, name)).equals(committed), name).toBe(true);
  }
});

test('offers the builds that the processor runs, and no other', () => {
  const isSupported = process.platform === 'linux' && process.arch === 'x64';
  const flags = isSupported ? readFileSync('/proc/cpuinfo', 'utf8').split(/\s+/) : [];
  expect(availableBuilds()).toEqual([
    ...(flags.includes('avx512_vnni') ? ['avx512'] : []),
    ...(flags.includes('avx2') ? ['avx2'] : []),
    'wasm',
  ]);
});

test('runs on WebAssembly where addons are forbidden', () => {
  const program = `import(${JSON.stringify(new URL('kernels.ts', import.meta.url))})
    .then(({ availableBuilds }) => console.log(availableBuilds().join()))`;
  const printed = execFileSync(process.execPath, ['--no-addons', '--import', 'tsx', '-e', program]);
  expect(String(printed).trim()).toBe('wasm');
});
