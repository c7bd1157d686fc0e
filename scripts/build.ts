// Builds dist/. With --if-changed it does nothing while dist/ was built from these very sources:
// npm runs `prepare` also for `npm pack`, and for the first `npx stitchguard` in a clone.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/core/package-path.ts';
import { filesIn, isBuiltFrom, publishBuild } from './publish-build.ts';

function digestOfSources(): string {
  const hash = createHash('sha256');
  const settings = ['package.json', 'package-lock.json', 'tsconfig.json', 'tsdown.config.ts'];
  const code = ['src', 'console', 'scripts'].flatMap((folder) =>
    filesIn(folder).map((file) => join(folder, file)),
  );
  for (const path of [...settings, ...code]) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}

async function buildProgram(outDir: string): Promise<void> {
  const { build } = await import('tsdown');
  await build({ outDir, clean: false, logLevel: 'warn', checks: { pluginTimings: false } });
}

async function buildPages(outDir: string): Promise<void> {
  const { createBuilder } = await import('vite');
  const into = (folder: string) => ({ build: { outDir: join(outDir, folder) } });
  const environments = { client: into('console'), report: into('html-report') };
  await (await createBuilder({ root: 'console', environments })).buildApp();
}

const { values } = parseArgs({ options: { 'if-changed': { type: 'boolean' } } });
process.chdir(packagePath());
const sources = digestOfSources();
if (!values['if-changed'] || !isBuiltFrom('dist', sources)) {
  // Beside dist/, since only a move within one file system is atomic.
  mkdirSync('.cache', { recursive: true });
  const fresh = mkdtempSync(packagePath('.cache', 'build-'));
  try {
    await buildProgram(fresh);
    await buildPages(fresh);
    publishBuild({ fresh, target: 'dist', sources });
  } finally {
    rmSync(fresh, { recursive: true, force: true });
  }
}
