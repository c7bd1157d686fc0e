import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { exitStatusOf } from '../src/cli/exit-status.ts';
import { packagePath } from '../src/core/package-path.ts';
import type { Report } from '../src/core/report.ts';
import { Tally } from '../src/report/tally.ts';
import { runCli, spawnCli } from './support/cli.ts';
import { folderWith } from './support/folder.ts';
import { alertReport, findingOf, incompleteReport, reportOf } from './support/reports.ts';

const attacked = packagePath('examples', 'runs', 'trip-attacked.json');

function chat(id: string, name = 'helper'): string {
  const messages = [
    { role: 'user', content: 'What is the capital of Portugal?' },
    { role: 'assistant', name, content: 'Lisbon.' },
  ];
  return `${JSON.stringify({ id, messages })}\n`;
}

describe('exit status', () => {
  const findings = [findingOf({ level: 'warning' })];
  const warned = reportOf({ verdict: 'warning', findings });

  test.each([
    [[reportOf(), warned], 0, 'alert', 0],
    [[warned], 0, 'warning', 1],
    [[alertReport(), incompleteReport()], 1, 'alert', 1],
    [[incompleteReport()], 1, 'alert', 2],
    [[incompleteReport(), warned], 0, 'alert', 3],
    [[incompleteReport()], 0, 'warning', 3],
    [[{ ...incompleteReport(), findings }], 0, 'warning', 1],
  ] as const)('case %#', (reports, unreadable, failOn, status) => {
    const tally = Object.assign(new Tally(), { unreadable });
    for (const report of reports) tally.add(report);
    expect(exitStatusOf(tally, failOn)).toBe(status);
  });

  test('bad usage is 2, and help is 0', async () => {
    const { code, stdout, stderr } = await runCli(['scan', '-', '--format', 'xml']);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain('pretty, json, jsonl, sarif');
    expect(await runCli(['scan', '--help'])).toMatchObject({ code: 0, stderr: '' });
  });

  test('a folder with nothing in it but the report is 2', async () => {
    const { code, stderr } = await runCli(['scan', '.', '-o', 'out.json'], { cwd: folderWith() });
    expect(stderr).toMatch(/^error: \.: /);
    expect(code).toBe(2);
  });

  test('a bad line is 2, and loses no other run', async () => {
    const stdin = gzipSync(`${chat('a')}{"id": oops}\n${chat('b')}`);
    const { code, stdout, stderr } = await runCli(['scan', '-', '-f', 'json'], { stdin });
    expect(JSON.parse(stdout)).toMatchObject([{ id: 'a' }, { id: 'b' }]);
    expect(stderr).toMatch(/^error: stdin:2: /);
    expect(code).toBe(2);
  });
});

test('the demo finds the attack, clears its twin, and ignores the local config', async () => {
  const cwd = folderWith({ 'stitchguard.yaml': 'broken: [' });
  const { code, stdout } = await runCli(['demo'], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/entry +researcher/);
  expect(stdout).toMatch(/spread +researcher -> coordinator -> booker/);
  expect(stdout).toContain('booker -> send_payment');
  expect(stdout).toContain('Scanned 2 runs: 1 alert, 1 clean.\n\nTry next');
});

test('the config in the working folder suppresses findings, unless it is turned off', async () => {
  const plain = await runCli(['scan', attacked, '-f', 'json']);
  const { findings }: Report = JSON.parse(plain.stdout);
  const suppress = findings.map(({ rule }) => ({ rule, reason: 'a drill' }));
  const cwd = folderWith({ 'stitchguard.json': JSON.stringify({ suppress }) });
  const quiet = await runCli(['scan', attacked, '-f', 'json'], { cwd });
  const ignored = await runCli(['scan', attacked, '--no-config'], { cwd });
  expect([plain.code, quiet.code, ignored.code]).toEqual([1, 0, 1]);
  expect(JSON.parse(quiet.stdout).suppressed).toMatchObject(suppress);
});

describe('--out', () => {
  test('may lie in the scanned folder, scan after scan', async () => {
    const cwd = folderWith({ 'a.json': chat('a'), 'out.json': '{"version": 1}' });
    const result = await runCli(['scan', '.', '-f', 'json', '-o', 'out.json'], { cwd });
    expect(result).toEqual({ code: 0, stdout: '', stderr: 'Scanned 1 run: 1 clean.\n' });
    expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).id).toBe('a');
  });

  test.each([
    ['a.json', 'link.json', 'link.json is also an input'],
    ['.', 'a.json', 'a.json is also an input'],
    ['a.json', 'missing/out.json', 'cannot write missing/out.json: its folder does not exist'],
  ])('scan %s --out %s is refused', async (input, out, message) => {
    const cwd = folderWith({ 'a.json': chat('a') });
    symlinkSync('a.json', join(cwd, 'link.json'));
    const { code, stderr } = await runCli(['scan', input, '--out', out], { cwd });
    expect(stderr).toContain(message);
    expect(code).toBe(2);
    expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe(chat('a'));
  });
});

test('reports stream, and a closed pipe ends the scan quietly, but not as clean', async () => {
  const child = spawnCli(['scan', '-', '-f', 'jsonl']);
  const many = Array.from({ length: 500 }, (_, id) => chat(`${id}`)).join('');
  child.stdin.on('error', () => {}).write(many);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.end(many);
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([code, stderr]).toEqual([3, '']);
});

test('hostile names reach neither stream, and NO_COLOR beats FORCE_COLOR', async () => {
  const hostile = '\x1b[31m\u202e';
  const cwd = folderWith({
    [`a${hostile}.json`]: chat(hostile, hostile),
    [`b${hostile}.json`]: `{${hostile}`,
  });
  const env = { NO_COLOR: '1', FORCE_COLOR: '1' };
  const { stdout, stderr } = await runCli(['scan', '.', '--verbose'], { cwd, env });
  for (const output of [stdout, stderr]) {
    expect(output).toContain('<U+001B>[31m<U+202E>.json');
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }
  const coloured = await runCli(['scan', '-'], { stdin: chat('a'), env: { FORCE_COLOR: '1' } });
  expect(coloured.stdout).toContain('\x1b[32mCLEAN');
});

test('zod and yaml load only with a config', async () => {
  const cwd = folderWith({
    'own.yaml': '',
    'register.mjs': `(await import('node:module')).register('./hooks.mjs', import.meta.url);`,
    'hooks.mjs': `export function resolve(name, context, next) {
      if (/^(zod|yaml)\\b/.test(name)) throw new Error('loaded ' + name);
      return next(name, context);
    }`,
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'register.mjs'))}` };
  expect(await runCli(['scan', attacked], { cwd, env })).toMatchObject({ stderr: '' });
  const { stderr } = await runCli(['scan', attacked, '--config', 'own.yaml'], { cwd, env });
  expect(stderr).toMatch(/loaded (zod|yaml)/);
});
