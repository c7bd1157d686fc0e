// Builds the package, runs benchmarks, and rewrites docs/figures.md and the README's figures.
// Usage: npm run bench -- [--page] [NAME | counts | times | slow | all]...
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { packagePath } from '../src/core/package-path.ts';
import { type Benchmark, benchmarks } from './benchmarks.ts';
import { figuresPage } from './page/figures-page.ts';
import { withHeadline } from './page/headline.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { page: { type: 'boolean' } },
});
const cwd = packagePath();

function choose(names: string[]): Benchmark[] {
  const callsOf = ({ name, group }: Benchmark): string[] => [name, group, 'all'];
  const known = [...new Set(benchmarks.flatMap(callsOf))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`no benchmark "${unknown}". Choose from: ${known.sort().join(', ')}`);
  return benchmarks.filter((benchmark) => callsOf(benchmark).some((call) => names.includes(call)));
}

async function run({ name, command }: Benchmark): Promise<void> {
  const logPath = packagePath('.cache', `${name}.log`);
  const [log, started] = [openSync(logPath, 'w'), performance.now()];
  const child = spawn(packagePath('bench', 'run.sh'), `bench/${command}`.split(' '), {
    cwd,
    stdio: ['ignore', log, log],
  });
  const [status] = await once(child, 'exit');
  const took = `${name}: ${Math.round((performance.now() - started) / 1000)} s`;
  console.log(status === 0 ? took : `${took}, FAILED, so its old figures stay. See ${logPath}`);
  if (status !== 0) process.exitCode = 1;
}

/** Timed benchmarks have the machine to themselves. The others share it, one for each core. */
async function runAll(chosen: Benchmark[]): Promise<void> {
  mkdirSync(packagePath('.cache'), { recursive: true });
  execFileSync('npm', ['run', 'prepare'], { cwd });
  for (const benchmark of chosen) if (benchmark.group === 'times') await run(benchmark);
  const limit = pLimit(availableParallelism());
  const running = new Map<string | undefined, Promise<void>>();
  for (const benchmark of chosen.filter(({ group }) => group !== 'times')) {
    const before = running.get(benchmark.after);
    const start = () => limit(run, benchmark);
    running.set(benchmark.name, before ? before.then(start) : start());
  }
  await Promise.all(running.values());
}

if (!flags.page) await runAll(choose(positionals.length > 0 ? positionals : ['times', 'counts']));
writeFileSync(packagePath('docs', 'figures.md'), figuresPage());
const readme = packagePath('README.md');
writeFileSync(readme, withHeadline(readFileSync(readme, 'utf8')));
