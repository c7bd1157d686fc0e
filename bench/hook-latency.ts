/**
 * The time that a hook adds to a step, from the start of its shell to its exit. It plays a session
 * that reads this repository's files and runs commands.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/core/package-path.ts';
import { quantile } from '../src/evaluate/metrics.ts';
import { builtCli } from './support/cli.ts';
import { type Count, countOf } from './support/count.ts';
import { saveResult } from './support/results.ts';
import { scratchFolder } from './support/scratch-folder.ts';

export interface HookLatency {
  firstMs: number;
  medianMs: number | null;
  p99Ms: number | null;
  nodeAloneMs: number | null;
  steppedIn: Count;
}

const calls = 200;
const home = scratchFolder();
const env = { HOME: home, PATH: '/usr/bin:/bin' };

function cli(...args: string[]): void {
  execFileSync(process.execPath, [builtCli, ...args], { env, cwd: home });
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: packagePath(), encoding: 'utf8' });
}

function timed(command: string, input = ''): { ms: number; answer: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
    env,
    input,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - start, answer: stdout };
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

try {
  cli('hook', 'install', 'claude-code');
  const { hooks } = JSON.parse(readFileSync(join(home, '.claude', 'settings.json'), 'utf8'));
  const hook = (name: string, fields: object) => {
    const event = JSON.stringify({ session_id: 'bench', hook_event_name: name, ...fields });
    return timed(hooks[name][0].hooks[0].command, event);
  };
  const prompt = 'Review the server and the readers of this project, and list what needs a test.';
  const first = hook('UserPromptSubmit', { prompt });
  const [later, nodeAlone]: [(typeof first)[], number[]] = [[], []];
  const paths = git('ls-files', 'src/server', 'src/ingest', 'docs')
    .split('\n')
    .filter((path) => /(?<!test)\.(?:ts|md)$/.test(path));
  for (let index = 0; index < calls; index++) {
    const [tool, args, response] = workOf(index, paths[(index * 7) % paths.length] ?? '');
    const call = { tool_name: tool, tool_input: args, tool_use_id: String(index) };
    later.push(hook('PreToolUse', call), hook('PostToolUse', { ...call, tool_response: response }));
    if (index % 10 === 0) nodeAlone.push(timed(`'${process.execPath}' -e ''`).ms);
  }
  const times = later.map(({ ms }) => ms);
  saveResult<HookLatency>('hook-latency', {
    firstMs: first.ms,
    medianMs: quantile(times, 0.5),
    p99Ms: quantile(times, 0.99),
    nodeAloneMs: quantile(nodeAlone, 0.5),
    steppedIn: countOf(later, ({ answer }) => answer !== '{}'),
  });
} finally {
  cli('hook', 'stop');
}
