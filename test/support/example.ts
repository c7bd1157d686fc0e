import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { packagePath } from '../../src/core/package-path.ts';
import { fileWith } from './folder.ts';

/** The examples import the package by name. Here that means its sources, built or not. */
export function runExample(path: string, ...args: string[]) {
  const paths = {
    stitchguard: [packagePath('src/index.ts')],
    'stitchguard/*': [packagePath('src/guard/adapters/*.ts')],
  };
  const tsconfig = fileWith('tsconfig.json', JSON.stringify({ compilerOptions: { paths } }));
  return promisify(execFile)(process.execPath, ['--import', 'tsx', path, ...args], {
    cwd: packagePath(),
    env: { ...process.env, TSX_TSCONFIG_PATH: tsconfig },
  });
}
