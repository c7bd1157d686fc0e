import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { messageOf, StitchguardError } from '../../core/errors.ts';
import { readLines } from '../stdio/read-lines.ts';
import { closeGraceMs, type Upstream } from './upstream.ts';

/** Starts a stdio server, with this process's environment and standard error. */
export async function spawnUpstream([command = '', ...args]: string[]): Promise<Upstream> {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], windowsHide: true });
  const { stdin, stdout } = child;
  try {
    await once(child, 'spawn');
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const reason = isMissing ? 'no such command' : messageOf(error);
    throw new StitchguardError(`cannot start the MCP server "${command}": ${reason}`);
  }
  if (!stdin || !stdout) throw new StitchguardError(`cannot open pipes to "${command}"`);
  // A server that has gone is reported by its exit.
  stdin.on('error', () => {});
  const exited = new Promise<true>((resolve) => child.once('exit', () => resolve(true)));
  const grace = () => setTimeout(closeGraceMs, false, { ref: false });
  // A process that the server left behind may hold the pipe open.
  void exited.then(grace).then(() => stdout.destroy());
  let wasStopped = false;

  async function close(): Promise<void> {
    stdin?.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      if (await Promise.race([exited, grace()])) return;
      wasStopped = true;
      child.kill(signal);
    }
    await exited;
  }

  async function* lines(output: AsyncIterable<Buffer>): Upstream['lines'] {
    try {
      yield* readLines(output);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    }
    await close();
    if (wasStopped || child.exitCode === 0) return;
    const how = child.signalCode ?? `status ${child.exitCode}`;
    throw new StitchguardError(`the MCP server "${command}" ended with ${how}`);
  }

  return {
    lines: lines(stdout),
    send: ({ line }) => new Promise((resolve) => stdin.write(`${line}\n`, () => resolve())),
    close,
  };
}
