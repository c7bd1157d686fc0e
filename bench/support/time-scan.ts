import { spawnSync } from 'node:child_process';
import { builtCli } from './cli.ts';

// With extra certificates to load, Node itself takes 50 ms longer to start.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const tellsUsage =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

export const scanArgs = (path: string): string[] => [builtCli, 'scan', path, '--no-config'];

/** Runs a new Node process, and throws unless it gave a verdict. */
export function timeNode(args: string[]): { seconds: number; stderr: string } {
  const started = performance.now();
  const { error, status, stderr } = spawnSync(process.execPath, args, {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (error || status === null || status === 2) throw error ?? new Error(stderr);
  return { seconds: (performance.now() - started) / 1000, stderr };
}

/** What the built command line takes to scan a path as one job, all of Node's threads included. */
export function costOfScan(path: string): { cpuMs: number; peakMb: number } {
  const args = ['--import', tellsUsage, ...scanArgs(path), '--jobs', '1', '--format', 'jsonl'];
  const usage = JSON.parse(timeNode(args).stderr.trim().split('\n').at(-1) ?? '');
  return {
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakMb: usage.maxRSS * 0.001024,
  };
}
