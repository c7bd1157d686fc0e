import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/core/package-path.ts';
import { peers, type Tool } from './tools.ts';

/** What a worker prints. */
export interface Measurement {
  /** One for each run. `noticed` also holds for a warning, where the tool has such a level. */
  verdicts: { flagged: boolean; noticed: boolean; score: number; incomplete?: boolean }[];
  /** CPU time of the process until it has judged one short run. */
  startMs: number;
  /** CPU time for all the runs after that. */
  cpuMs: number;
  peakMegabytes: number;
}

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'stitchguard-peers');
const folders = { npm: join(cache, 'node'), PyPI: join(cache, 'python') };
const python = join(folders.PyPI, 'bin', 'python');
const workers = {
  npm: packagePath('bench', 'peers', 'node-worker.mjs'),
  PyPI: packagePath('bench', 'peers', 'python_worker.py'),
};
const installed = new Set<Tool['registry']>();

function run(program: string, args: string[], input = ''): string {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return execFileSync(program, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
}

function install(registry: Tool['registry']): void {
  if (installed.has(registry)) return;
  console.error(`Installing the peers from ${registry} into ${folders[registry]}`);
  const tools = peers.filter((tool) => tool.registry === registry);
  if (registry === 'npm') {
    const packages = tools.map(({ name, version }) => `${name}@${version}`);
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--save-exact'];
    run('npm', ['install', '--prefix', folders.npm, ...flags, ...packages]);
    // An import is resolved from the importing file's folder.
    copyFileSync(workers.npm, join(folders.npm, 'worker.mjs'));
  } else {
    if (!existsSync(python)) run('python3', ['-m', 'venv', folders.PyPI]);
    const packages = tools.flatMap((tool) => tool.requirements ?? `${tool.name}==${tool.version}`);
    const flags = ['--quiet', '--disable-pip-version-check', '--only-binary=:all:'];
    run(python, ['-m', 'pip', 'install', ...flags, ...packages]);
  }
  installed.add(registry);
}

/** Runs a peer on chat transcripts, one a line. A measurement is kept, and reused unless `fresh`. */
export function measurePeer(tool: Tool, transcripts: string, fresh: boolean): Measurement {
  const { name, registry } = tool;
  const key = createHash('sha256')
    .update(JSON.stringify(tool))
    .update(readFileSync(workers[registry]))
    .update(transcripts)
    .digest('hex');
  const kept = join(cache, 'results', `${key}.json`);
  if (!fresh && existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'));
  install(registry);
  console.error(`Running ${name}`);
  const printed =
    registry === 'npm'
      ? run(process.execPath, [join(folders.npm, 'worker.mjs'), name], transcripts)
      : run(python, [workers.PyPI, name], transcripts);
  const measurement = JSON.parse(printed);
  mkdirSync(join(cache, 'results'), { recursive: true });
  writeFileSync(kept, printed);
  return measurement;
}

/** Runs the built package in the same way. It is measured anew each time. */
export function measureStitchguard(transcripts: string): Measurement {
  const entry = pathToFileURL(packagePath('dist', 'index.js')).href;
  return JSON.parse(run(process.execPath, [workers.npm, 'stitchguard', entry], transcripts));
}
