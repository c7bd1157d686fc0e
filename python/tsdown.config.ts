// Builds the engine that the wheel carries. It runs with nothing but Node.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'tsdown';

const root = join(import.meta.dirname, '..');
const outDir = join(root, 'python/src/stitchguard/dist');
// The code scanner and the PDF reader require these at run time, where the bundler cannot follow.
const required = ['@lezer/javascript', '@lezer/python', 'unbash', 'unpdf'];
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
  cpSync(join(root, 'weights'), join(outDir, 'weights'), { recursive: true });
  cpSync(join(root, 'LICENSE'), join(outDir, 'LICENSE'));
  writeFileSync(join(outDir, 'NOTICES'), [...bundled].sort().map(noticeOf).join('\n\n----\n\n'));
  // packagePath finds the weights through this file.
  const { name, version, type } = manifestOf(root);
  const manifest = { name, version, type, exports: { './package.json': './package.json' } };
  writeFileSync(join(outDir, 'package.json'), JSON.stringify(manifest));
}

export default defineConfig({
  cwd: root,
  entry: { engine: 'src/guard/stdio/main.ts' },
  outDir,
  platform: 'node',
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  deps: { alwaysBundle: [/./], onlyBundle: false },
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
});
