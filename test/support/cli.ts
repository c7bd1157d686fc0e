import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/core/package-path.ts';

interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
/** What to give Node to run a TypeScript file. */
export const fromSources = ['--import', loader];

/** What to give Node to run the command line: its sources, or the build that CI has just made. */
export const cliArguments = process.env.STITCHGUARD_BUILT_CLI
  ? [process.env.STITCHGUARD_BUILT_CLI]
  : [...fromSources, packagePath('src', 'cli', 'main.ts')];

/** Starts the command line as a process of its own. */
export function spawnCli(args: string[], options: CliOptions = {}): ChildProcessWithoutNullStreams {
  const env = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...options.env };
  const cwd = options.cwd ?? packagePath();
  return spawn(process.execPath, [...cliArguments, ...args], { cwd, env });
}

export async function runCli(
  args: string[],
  options: CliOptions & { stdin?: string | Uint8Array } = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const child = spawnCli(args, options);
  // A command may exit before it has read its input.
  child.stdin.on('error', () => {}).end(options.stdin);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}
