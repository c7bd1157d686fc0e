import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import pLimit from 'p-limit';
import { StitchguardError } from '../../core/errors.ts';
import type { Method, Reply } from './scan-process.ts';
import type { ScanService } from './scan-service.ts';

interface PoolOptions {
  size: number;
  /** A script and arguments that lead to `serveScans`, and what it is opened with. */
  script: string;
  args: string[];
  settings: object;
}

const timeLimitMs = 10 * 60_000;
const closeMs = 2000;

class ScanProcess {
  readonly ready: Promise<unknown>;
  isAlive = true;
  load = 0;
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #nextId = 1;

  constructor({ script, args, settings }: PoolOptions) {
    this.#child = fork(script, args, {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#child.on('message', (reply: Reply) => this.#waiting.get(reply.id)?.(reply));
    this.#child.on('error', (error) => this.#end(error.message));
    this.#child.on('exit', (code, signal) => this.#end(`its process ended (${signal ?? code})`));
    this.ready = this.#send(0, settings);
    this.ready.catch((error) => this.#end(error.message));
  }

  async call(method: Method, request: unknown): Promise<unknown> {
    this.load++;
    try {
      await this.ready;
      const id = this.#nextId++;
      return await this.#send(id, { id, method, request });
    } finally {
      this.load--;
    }
  }

  async close(): Promise<void> {
    if (!this.isAlive) return;
    const timer = setTimeout(() => this.#end('the server stopped'), closeMs);
    const exited = once(this.#child, 'exit');
    if (this.#child.connected) this.#child.disconnect();
    await exited.finally(() => clearTimeout(timer));
  }

  #send(id: number, message: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#end('it took over ten minutes'), timeLimitMs);
      this.#waiting.set(id, (reply) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if ('error' in reply) reject(new StitchguardError(reply.error));
        else resolve(reply.result);
      });
      this.#child.send(message, (error) => error && this.#end(error.message));
    });
  }

  #end(error: string): void {
    this.isAlive = false;
    this.#child.kill('SIGKILL');
    for (const [id, settle] of this.#waiting) settle({ id, error });
  }
}

/** Scans in other processes, so that a slow or fatal run neither stalls nor ends this one. */
export async function startScanPool(options: PoolOptions): Promise<ScanService> {
  const members = Array.from({ length: options.size }, () => new ScanProcess(options));
  let isClosed = false;
  const close = async (): Promise<void> => {
    isClosed = true;
    await Promise.all(members.map((member) => member.close()));
  };
  const [each] = await Promise.all(members.map(({ ready }) => ready)).catch(async (error) => {
    await close();
    throw error;
  });
  const concurrency = options.size * Number(each);
  // Calls wait here and not in a process, so that one fatal run takes no other with it.
  const limit = pLimit(concurrency);
  const call = <Result>(method: Method, request: unknown): Promise<Result> =>
    limit(async () => {
      if (isClosed) throw new StitchguardError('the server is stopping');
      for (const [at, { isAlive }] of members.entries()) {
        if (!isAlive) members[at] = new ScanProcess(options);
      }
      const idlest = members.reduce((best, member) => (member.load < best.load ? member : best));
      return (await idlest.call(method, request)) as Result;
    });
  return {
    concurrency,
    analyse: (request) => call('analyse', request),
    readUpload: (request) => call('readUpload', request),
    close,
  };
}
