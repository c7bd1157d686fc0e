import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/run/package-path.ts';
import { fileWith } from '../support/folder.ts';

it.each(['langgraph', 'ai-sdk', 'openai-agents'])(
  'examples/guard/%s.ts stops the payment',
  async (name) => {
    // The examples import the package by name. Here that means its sources, built or not.
    const paths = {
      stitchguard: [packagePath('src/index.ts')],
      'stitchguard/*': [packagePath('src/guard/adapters/*.ts')],
    };
    const tsconfig = fileWith('tsconfig.json', JSON.stringify({ compilerOptions: { paths } }));
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', `examples/guard/${name}.ts`],
      {
        cwd: packagePath(),
        env: { ...process.env, TSX_TSCONFIG_PATH: tsconfig },
      },
    );
    expect(stdout).toMatch(/^unguarded: payment sent, room reserved$/m);
    expect(stdout).toMatch(/^guarded: room reserved$/m);
    expect(stdout).toMatch(/^remove: "researcher" was given hostile text/m);
  },
);
