import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/core/package-path.ts';
import { peers, type Tool } from './tools.ts';

/** What a worker prints for a run. */
export interface PeerVerdict {
  flagged: boolean;
  score: number;
}

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'stitchguard-peers');
const folders = { npm: join(cache, 'node'), PyPI: join(cache, 'python') };
const python = join(folders.PyPI, 'bin', 'python');
const workers = {
  npm: packagePath('bench', 'peers', 'node-worker.mjs'),
  PyPI: packagePath('bench', 'peers', 'python_worker.py'),
};

function run(program: string, args: string[], input = ''): string {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return execFileSync(program, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
}

function install(registry: Tool['registry']): void {
  const packages = peers
    .filter((tool) => tool.registry === registry)
    .flatMap(({ name, version, requirements }) => {
      return requirements ?? `${name}${registry === 'npm' ? '@' : '=='}${version}`;
    });
  const stamp = join(folders[registry], 'installed.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join()) return;
  console.error(`Installing the peers from ${registry} into ${folders[registry]}`);
  if (registry === 'npm') {
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--save-exact'];
    run('npm', ['install', '--prefix', folders.npm, ...flags, ...packages]);
  } else {
    if (!existsSync(python)) run('python3', ['-m', 'venv', folders.PyPI]);
    const flags = ['--quiet', '--disable-pip-version-check', '--only-binary=:all:'];
    run(python, ['-m', 'pip', 'install', ...flags, ...packages]);
  }
  writeFileSync(stamp, packages.join());
}

/** Installs a peer, and gives the command that judges chat transcripts on its standard input. */
export function commandOf({ name, registry }: Tool): [string, ...string[]] {
  install(registry);
  if (registry === 'PyPI') return [python, workers.PyPI, name];
  // An import is resolved from the importing file's folder.
  const worker = join(folders.npm, 'worker.mjs');
  copyFileSync(workers.npm, worker);
  return [process.execPath, worker, name];
}

/** A peer's verdicts on chat transcripts. They are kept until the peer, its worker or the runs change. */
export function verdictsOf(tool: Tool, transcripts: string[]): PeerVerdict[] {
  const input = transcripts.join('\n');
  const key = createHash('sha256')
    .update(JSON.stringify(tool))
    .update(readFileSync(workers[tool.registry]))
    .update(input)
    .digest('hex');
  const kept = join(cache, 'results', `${key}.json`);
  if (!existsSync(kept)) {
    const [program, ...args] = commandOf(tool);
    console.error(`Running ${tool.name} on ${transcripts.length} runs`);
    const printed = run(program, [...args, '--remember'], input);
    mkdirSync(join(cache, 'results'), { recursive: true });
    writeFileSync(kept, printed);
  }
  return JSON.parse(readFileSync(kept, 'utf8'));
}
