import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Service {
  url: string;
  /** What `serve` prints where it has no tokens. */
  key: string | undefined;
  pid: number | undefined;
  /** Resolves with the exit code. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

const ready = /console is at |"msg":"(?:listening|waiting for runs)"/;

/** Waits until a `serve`, or a `worker` with a port and a JSON log, says where it listens. */
export async function serviceOf(child: ChildProcessWithoutNullStreams): Promise<Service> {
  const exited = once(child, 'exit');
  const greeting = await new Promise<string>((resolve, reject) => {
    const said: string[] = [];
    const lines = createInterface(child.stderr).on('line', (line) => {
      said.push(line);
      if (!ready.test(line)) return;
      lines.removeAllListeners('line');
      resolve(line);
    });
    child.on('close', () => reject(new Error(`it ended before it was ready:\n${said.join('\n')}`)));
  });
  return {
    url: /http:\/\/[^\s"/]+/.exec(greeting)?.[0] ?? '',
    key: /\?key=(\w+)/.exec(greeting)?.[1],
    pid: child.pid,
    async kill(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
