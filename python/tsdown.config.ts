// Builds the engine and the command line that the wheel carries. They run with nothing but Node.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'tsdown';
import { hookBuild } from '../tsdown.config.ts';

const root = join(import.meta.dirname, '..');
const outDir = join(root, 'python/src/stitchguard/dist');
// These are required at run time, or start files of their own, where the bundler cannot follow.
const required = [
  '@lezer/javascript',
  '@lezer/python',
  'unbash',
  'picomatch',
  'unpdf',
  'tinypool',
  'jsonc-parser',
];
// Only `serve` and `worker` load these, and the wheel has neither command.
const leftOut = ['libsql', 'pg', 'bullmq'];
const bundled = new Set<string>();

function manifestOf(folder: string) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function copyRequired(): void {
  const names = new Set(required);
  for (const name of names) {
    const folder = join(root, 'node_modules', name);
    const filter = (path: string) => !/(?:\.d\.[cm]?ts|\.map|[\\/]test)$/.test(path);
    cpSync(folder, join(outDir, 'node_modules', name), { recursive: true, filter });
    for (const other of Object.keys(manifestOf(folder).dependencies ?? {})) names.add(other);
  }
}

function noticeOf(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

function finish(): void {
  copyRequired();
  for (const folder of ['weights', 'examples/runs', 'dist/html-report']) {
    cpSync(join(root, folder), join(outDir, folder), { recursive: true });
  }
  cpSync(join(root, 'LICENSE'), join(outDir, 'LICENSE'));
  writeFileSync(join(outDir, 'NOTICES'), [...bundled].sort().map(noticeOf).join('\n\n----\n\n'));
  // packagePath finds the weights through this file.
  const { name, version, type } = manifestOf(root);
  const manifest = { name, version, type, exports: { './package.json': './package.json' } };
  writeFileSync(join(outDir, 'package.json'), JSON.stringify(manifest));
}

export default defineConfig([
  { ...hookBuild, cwd: root, outDir },
  {
    cwd: root,
    entry: {
      engine: 'src/guard/stdio/main.ts',
      cli: 'src/cli/main.ts',
      'scan-worker': 'src/cli/scan-worker.ts',
      resident: 'src/guard/resident/main.ts',
    },
    outDir,
    platform: 'node',
    fixedExtension: false,
    dts: false,
    logLevel: 'warn',
    deps: { alwaysBundle: [/./], neverBundle: [...required, ...leftOut], onlyBundle: false },
    plugins: [
      {
        name: 'list-packages',
        moduleParsed({ id }) {
          const folder = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
          if (folder) bundled.add(folder);
        },
      },
    ],
    hooks: { 'build:done': finish },
  },
]);
