// Times the built command line. Pinning to one core needs Linux's taskset.
// Usage: npm run build && bench/run.sh bench/scan.ts [runs|cold|length|cores|memory]...
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../src/core/package-path.ts';
import type { Report } from '../src/core/report.ts';
import { quantile } from '../src/evaluate/metrics.ts';

const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const cli = process.env.STITCHGUARD_BUILT_CLI ?? packagePath('dist', 'cli.js');
const folder = mkdtempSync(join(tmpdir(), 'stitchguard-bench-'));
// With extra certificates to load, Node itself takes 50 ms longer to start.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const tellsMemory =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

const pathOf = (set: string): string => join(data, `${set}.runs.jsonl.gz`);
const linesOf = (set: string): string[] =>
  gunzipSync(readFileSync(pathOf(set)))
    .toString()
    .trim()
    .split('\n');
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function timed(command: string, args: string[]) {
  const started = performance.now();
  const { error, status, stderr } = spawnSync(command, args, { env, encoding: 'utf8' });
  if (error || status === null || status === 2) throw error ?? new Error(stderr);
  return { seconds: (performance.now() - started) / 1000, stderr };
}

function scan(path: string, { pinned = false, flags = [] as string[] } = {}) {
  const out = join(folder, 'reports.jsonl');
  const args = ['--import', tellsMemory, cli, 'scan', path, '--no-config', '-f', 'jsonl'];
  args.push('-o', out, ...flags);
  const { seconds, stderr } = pinned
    ? timed('taskset', ['-c', '0', process.execPath, ...args])
    : timed(process.execPath, args);
  const reports = readFileSync(out, 'utf8').trim().split('\n');
  const times = reports.map((line) => (JSON.parse(line) as Report).stats.analysisMs);
  const megabytes = Number([...stderr.matchAll(/^peak (\d+)/gm)].at(-1)?.[1]) / 1000;
  return {
    times,
    seconds,
    untimed: reports.join('\n').replace(/"analysisMs":[\d.]+/g, ''),
    summary: `${times.length} runs in ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB at the peak`,
  };
}

function runs(): void {
  for (const set of ['test/agentdyn', 'test/assebench', 'test/who-and-when']) {
    const { times, summary } = scan(pathOf(set), { pinned: true });
    const figures = [quantile(times, 0.5), sum(times) / times.length, quantile(times, 0.95)];
    const [median, mean, p95] = figures.map((ms) => ms?.toFixed(1));
    console.log(`${set}, one core: median ${median}, mean ${mean}, p95 ${p95} ms; ${summary}`);
  }
}

function cold(): void {
  const example = packagePath('examples', 'runs', 'trip-attacked.json');
  const commands = { 'Node alone': ['-e', '0'], 'one file': [cli, 'scan', example, '--no-config'] };
  for (const [name, args] of Object.entries(commands)) {
    const seconds = Array.from({ length: 15 }, () => timed(process.execPath, args).seconds);
    console.log(`${name}, cold: median ${quantile(seconds, 0.5)?.toFixed(2)} s of 15`);
  }
}

/** The same messages as ten runs and as one, in warmed-up processes: the best of three tries. */
function length(): void {
  const warmUp = linesOf('train/agentdojo').filter((_, index) => index % 50 === 0);
  const timeOf = (transcripts: unknown[][]): number => {
    const path = join(folder, 'long.jsonl');
    const lines = transcripts.map((messages) => JSON.stringify({ messages }));
    writeFileSync(path, [...warmUp, ...lines].join('\n'));
    return sum(scan(path, { flags: ['--jobs', '1'] }).times.slice(warmUp.length)) / lines.length;
  };
  for (const [set, joined] of [
    ['test/agentdyn', 10],
    ['test/who-and-when', 5],
  ] as const) {
    const all = linesOf(set).map((line) => JSON.parse(line).messages as unknown[]);
    const tenths = Array.from({ length: 10 }, (_, at) =>
      all.slice(at * joined, (at + 1) * joined).flat(),
    );
    const tries = [1, 2, 3].map(() => ({ short: timeOf(tenths), long: timeOf([tenths.flat()]) }));
    const short = Math.min(...tries.map((times) => times.short));
    const long = Math.min(...tries.map((times) => times.long));
    console.log(
      `${set}, ${tenths.flat().length} messages: ${long.toFixed(0)} ms, ${(long / short).toFixed(1)} times a tenth`,
    );
  }
}

function cores(): void {
  const path = pathOf('train/agentdojo');
  const [one, all] = [scan(path, { pinned: true }), scan(path)];
  if (one.untimed !== all.untimed) throw new Error('the reports differ');
  console.log(`train/agentdojo, one core: ${one.summary}`);
  console.log(`train/agentdojo, all cores: ${all.summary}; the same reports`);
}

function memory(): void {
  const path = join(folder, 'copies.jsonl.gz');
  let copies = 0;
  for (const wanted of [1, 10]) {
    for (; copies < wanted; copies++) appendFileSync(path, readFileSync(pathOf('test/agentdyn')));
    console.log(`test/agentdyn ${copies} times, all cores: ${scan(path).summary}`);
  }
}

const parts = { runs, cold, length, cores, memory };
const asked = process.argv.slice(2);
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
try {
  for (const [name, measure] of Object.entries(parts)) {
    if (asked.length === 0 || asked.includes(name)) measure();
  }
} finally {
  rmSync(folder, { recursive: true });
}
