// The built command line and each peer on the same runs, one after the other. GNU time measures each
// process from start to exit, with all its threads.
// Usage: bench/run.sh bench/peers/timing.ts [RUNS OF EACH SET]
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { availableBuilds } from '../../src/models/kernels/kernels.ts';
import { scanArguments } from '../support/cli.ts';
import { linesOf } from '../support/data.ts';
import { saveResult } from '../support/results.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { env } from '../support/time-scan.ts';
import { commandOf } from './run-peer.ts';
import { peers } from './tools.ts';

const folder = scratchFolder();
const [usage, input, reports] = ['usage', 'runs.jsonl', 'reports.jsonl'].map((name) =>
  join(folder, name),
) as [string, string, string];

/** `judged` counts the verdicts, so that a tool that gives up early cannot look fast. */
function timed(command: string[], lines: string[], judged: (printed: string) => number) {
  const { error, stdout, stderr } = spawnSync('time', ['-f', '%U %S %M', '-o', usage, ...command], {
    env,
    input: command.includes(input) ? '' : lines.join('\n'),
    encoding: 'utf8',
  });
  if (error || judged(stdout) !== lines.length)
    throw error ?? new Error(`${command.join(' ')} failed: ${stderr}`);
  const [user, system, kibibytes] = readFileSync(usage, 'utf8').trim().split(/\s/).slice(-3);
  return {
    cpuMsARun: (1000 * (Number(user) + Number(system))) / lines.length,
    peakMb: Number(kibibytes) * 0.001024,
  };
}

export type Usage = ReturnType<typeof timed>;

const sets = ['agentdyn', 'mini-swe'].map((set) => {
  const lines = linesOf(`test/${set}`).slice(0, Number(process.argv[2] ?? Infinity));
  writeFileSync(input, lines.join('\n'));
  const scan = (...nodeFlags: string[]): Usage => {
    writeFileSync(reports, '');
    const command = [process.execPath, ...nodeFlags, ...scanArguments(input, reports)];
    return timed(command, lines, () => readFileSync(reports, 'utf8').split('\n').length - 1);
  };
  const own = { stitchguard: scan(), onWebAssembly: scan('--no-addons') };
  const others = peers.map((peer): [string, Usage] => [
    peer.name,
    timed(commandOf(peer), lines, (printed) => JSON.parse(printed || '[]').length),
  ]);
  return { set, runs: lines.length, ...own, peers: Object.fromEntries(others) };
});
const figures = { kernels: availableBuilds()[0], sets };
export type PeerTiming = typeof figures;
saveResult('peers-timing', figures);
