// Tries an installed package as its user would: check-install.ts PROJECT NODE...
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { packagePath } from '../src/core/package-path.ts';
import { launchChromium } from '../test/console/launch-chromium.ts';
import { startLiveServer } from '../test/console/live-server.ts';

const mostMegabytes = 200;
/** What any scan needs to decode text, read HTML, tell sites apart and cache. */
const alwaysLoaded = [
  '@exodus/bytes',
  'dom-serializer',
  'domelementtype',
  'domhandler',
  'domutils',
  'entities',
  'htmlparser2',
  'lru-cache',
  'stitchguard',
  'tldts',
];

const [project = '', ...nodes] = process.argv.slice(2);
assert(nodes.length > 0, 'usage: check-install.ts PROJECT NODE...');
const modules = join(project, 'node_modules');
const cli = join(modules, '.bin', 'stitchguard');
const runs = join(modules, 'stitchguard', 'examples', 'runs');
const attacked = join(runs, 'trip-attacked.json');
const asUser = { cwd: project, env: { ...process.env, NODE_PATH: undefined } };

function run(node: string, args: string[], expectedStatus = 0): string {
  const { status, stdout, stderr } = spawnSync(node, args, { ...asUser, encoding: 'utf8' });
  assert.equal(status, expectedStatus, `${args.join(' ')}: status ${status}\n${stdout}${stderr}`);
  return stdout;
}

function installedMegabytes(): number {
  const files = readdirSync(modules, { recursive: true, withFileTypes: true });
  const sizes = files.map((file) =>
    file.isFile() ? statSync(join(file.parentPath, file.name)).size : 0,
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

/** Checks the package's own declarations too, and leaves the sample compiled as scan.js. */
function compileSample(): void {
  copyFileSync(packagePath('examples', 'library', 'scan.ts'), join(project, 'scan.ts'));
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    types: ['node'],
    typeRoots: [packagePath('node_modules', '@types')],
    skipDefaultLibCheck: true,
  };
  const config = JSON.stringify({ compilerOptions, files: ['scan.ts'] });
  writeFileSync(join(project, 'tsconfig.json'), config);
  run(process.execPath, [packagePath('node_modules', 'typescript', 'bin', 'tsc')]);
}

function checkScans(node: string): void {
  assert.match(run(node, [cli, 'demo']), /^alert\[followed-injection\]/m);
  const reports: { verdict: string }[] = JSON.parse(
    run(node, [cli, 'scan', runs, '-f', 'json'], 1),
  );
  assert.deepEqual(
    reports.map(({ verdict }) => verdict),
    ['alert', 'clean'],
  );
  assert.match(run(node, ['scan.js', runs]), /: alert\n(?: {2}\w+ was \w+\n)+.*: clean\n$/);
}

function packagesLoaded(node: string, args: string[]): string[] {
  const list = join(project, 'loaded.txt');
  writeFileSync(list, '');
  const recorder = pathToFileURL(packagePath('scripts', 'list-imports.js'));
  run(node, ['--import', `${recorder}?to=${list}`, ...args]);
  const names = readFileSync(list, 'utf8').match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/g);
  return [...new Set(names)].sort();
}

/** Each further package would slow every start. */
function checkLazyLoading(node: string): void {
  const clean = join(runs, 'trip-clean.json');
  assert.deepEqual(
    packagesLoaded(node, [cli, 'scan', clean]),
    ['commander', ...alwaysLoaded].sort(),
  );
  assert.deepEqual(packagesLoaded(node, ['scan.js', runs]), alwaysLoaded);
}

async function checkPages(node: string, browser: Browser): Promise<void> {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const showsAttack = () => page.getByText('followed-injection').first().waitFor();

  run(node, [cli, 'scan', attacked, '--format', 'html', '--out', 'report.html'], 1);
  await page.goto(pathToFileURL(join(project, 'report.html')).href);
  await showsAttack();

  const server = await startLiveServer({ start: (args) => spawn(node, [cli, ...args], asUser) });
  try {
    const [id] = await server.upload('trip.json', readFileSync(attacked));
    await page.goto(`${server.url}/#/runs/${id}`);
    await showsAttack();
    await page.close();
  } finally {
    await server.close();
  }
}

const megabytes = installedMegabytes();
console.log(`${project}: ${megabytes.toFixed(1)} MB installed`);
assert(megabytes < mostMegabytes, `the installation must stay under ${mostMegabytes} MB`);
compileSample();
const browser = await launchChromium();
try {
  for (const node of nodes) {
    checkScans(node);
    checkLazyLoading(node);
    await checkPages(node, browser);
    console.log(`It works on Node ${run(node, ['--version']).trim()}.`);
  }
} finally {
  await browser.close();
}
