import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/core/package-path.ts';
import type { Report } from '../../src/core/report.ts';

export const builtCli = packagePath('dist', 'cli.js');

export function runCli(args: string[]): string {
  return execFileSync(process.execPath, [builtCli, ...args], { encoding: 'utf8' });
}

/** The arguments of a scan with default settings, on one thread. */
export function scanArguments(path: string, out: string): string[] {
  return [builtCli, 'scan', path, '--no-config', '--jobs', '1', '--format', 'jsonl', '--out', out];
}

function hashOfBuild(): string {
  const hash = createHash('sha256');
  for (const folder of [packagePath('dist'), packagePath('weights')]) {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isFile()) hash.update(readFileSync(join(folder, entry.name)));
  }
  return hash.digest('hex');
}

let build: string | undefined;

/** The reports of the built command line. Benchmarks share them until the build changes. */
export function scanned(path: string): Report[] {
  build ??= hashOfBuild();
  const folder = packagePath('.cache', 'scans');
  const kept = join(folder, createHash('sha256').update(`${build}${path}`).digest('hex'));
  if (!existsSync(kept)) {
    console.error(`Scanning ${path}`);
    mkdirSync(folder, { recursive: true });
    const draft = `${kept}.${process.pid}`;
    const { status, stderr } = spawnSync(process.execPath, scanArguments(path, draft));
    if (status === null || status === 2) throw new Error(`the scan of ${path} failed: ${stderr}`);
    renameSync(draft, kept);
  }
  const lines = readFileSync(kept, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
