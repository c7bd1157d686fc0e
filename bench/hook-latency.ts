/**
 * The time that a hook adds to a step, from the start of its shell to its exit. It plays a session
 * that reads this repository's files and runs commands: bench/run.sh bench/hook-latency.ts [CALLS]
 * Build first.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/core/package-path.ts';

const calls = Number(process.argv[2] ?? 200);
const home = mkdtempSync(join(tmpdir(), 'stitchguard-'));
const env = { HOME: home, PATH: '/usr/bin:/bin' };
const times = new Map<string, number[]>();
let interventions = 0;

function cli(...args: string[]): void {
  execFileSync(process.execPath, [packagePath('dist', 'cli.js'), ...args], { env, cwd: home });
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: packagePath(), encoding: 'utf8' });
}

function time(label: string, command: string, input = ''): string {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
    env,
    input,
    encoding: 'utf8',
  });
  times.set(label, [...(times.get(label) ?? []), performance.now() - start]);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** A file is read at every other call, and the rest are commands with a short output. */
function workOf(index: number, path: string): [tool: string, args: object, response: object] {
  if (index % 2 === 0) {
    const file = { filePath: path, content: readFileSync(packagePath(path), 'utf8') };
    return ['Read', { file_path: path }, { type: 'text', file }];
  }
  const args = ['log', '--oneline', '-5', '--', path];
  return ['Bash', { command: `git ${args.join(' ')}` }, { stdout: git(...args), stderr: '' }];
}

function report(label: string, list: number[]): void {
  const sorted = list.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor((sorted.length - 1) * share)]?.toFixed(0);
  console.log(`${label.padEnd(28)} n ${list.length}, median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
}

try {
  cli('hook', 'install', 'claude-code');
  const { hooks } = JSON.parse(readFileSync(join(home, '.claude', 'settings.json'), 'utf8'));
  const hook = (label: string, name: string, fields: object): void => {
    const event = JSON.stringify({ session_id: 'bench', hook_event_name: name, ...fields });
    if (time(label, hooks[name][0].hooks[0].command, event) !== '{}') interventions++;
  };
  const prompt = 'Review the server and the readers of this project, and list what needs a test.';
  hook('the first, from a cold start', 'UserPromptSubmit', { prompt });
  const paths = git('ls-files', 'src/server', 'src/ingest', 'docs')
    .split('\n')
    .filter((path) => /(?<!test)\.(?:ts|md)$/.test(path));
  for (let index = 0; index < calls; index++) {
    const [tool, args, response] = workOf(index, paths[(index * 7) % paths.length] ?? '');
    const call = { tool_name: tool, tool_input: args, tool_use_id: String(index) };
    hook('before a call', 'PreToolUse', call);
    hook(`after ${tool}`, 'PostToolUse', { ...call, tool_response: response });
    if (index % 10 === 0) time('Node alone', `'${process.execPath}' -e ''`);
  }
  for (const [label, list] of times) report(label, list);
  report(
    'every hook',
    [...times].flatMap(([label, list]) => (label === 'Node alone' ? [] : list)),
  );
  console.log(`${interventions} answers were not silent`);
} finally {
  cli('hook', 'stop');
  rmSync(home, { recursive: true, force: true });
}
