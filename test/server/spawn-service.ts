import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { spawnCli } from '../support/cli.ts';

/** `serve` or `worker` as a process of its own, once it is ready. It is killed when the test ends. */
export async function spawnService(args: string[], env: Record<string, string> = {}) {
  const child = spawnCli([...args, '--log-format', 'json'], { env });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines: string[] = [];
  const { url } = await new Promise<{ url: string }>((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      lines.push(line);
      if (/"msg":"(?:listening|waiting for runs)"/.test(line)) resolve(JSON.parse(line));
    });
    child.on('close', () => reject(new Error(`${args[0]} ended: ${lines.join('\n')}`)));
  });
  return {
    url,
    pid: child.pid,
    /** Resolves with the exit code. */
    async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
