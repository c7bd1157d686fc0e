import { messageOf, StitchguardError } from '../core/errors.ts';
import type { Call, Reply } from './serve-calls.ts';

/** A worker died with the call in it, as by exhausting its memory. */
export class WorkerCrash extends StitchguardError {}

export interface WorkerPool {
  /** How many calls are worth making at once to one worker. */
  concurrency: number;
  /** A call that is `alone` has a worker to itself, so it neither suffers nor causes another's crash. */
  call<Result>(method: string, request: unknown, options?: { alone: boolean }): Promise<Result>;
  /** Rejects if a worker that replaced another still cannot open its service. */
  check(): Promise<void>;
  /** Fails the calls under way. The processes are replaced. */
  killProcesses(): void;
  close(): Promise<void>;
}

/** Resolves once every worker has opened its service. One that dies is replaced. */
export async function startPool(options: {
  /** A module whose default export is from `serveCalls`, which is opened with `setup`. */
  script: URL;
  setup: unknown;
  size: number;
  /** Threads start faster. Processes also survive a failure outside the JavaScript heap. */
  runtime: 'worker_threads' | 'child_process';
  /** Gives up the start. */
  signal?: AbortSignal;
}): Promise<WorkerPool> {
  const { script, setup, size, runtime } = options;
  const { Tinypool } = await import('tinypool');
  options.signal?.throwIfAborted();
  const pool = new Tinypool({
    filename: script.href,
    runtime,
    minThreads: size,
    maxThreads: size,
    // The callers bound how much they hand in.
    concurrentTasksPerWorker: 10_000,
    useAtomics: false,
    serialization: 'advanced',
    env: process.env as Record<string, string>,
    // Left to itself, Node 24 gives each thread up to 192 MB.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  // It tells of a worker that died idle. If none is left, what waits would wait for ever.
  pool.on('error', () => pool.threads.length === 0 && pool.cancelPendingTasks());
  let isBroken = false;
  let closing: Promise<void> | undefined;

  // Tinypool notices a thread that throws, but not one that exits.
  const watched = new WeakSet<object>();
  function watchExits(): void {
    for (const worker of pool.threads.filter((worker) => !watched.has(worker))) {
      watched.add(worker);
      worker.once('exit', (status: number) => {
        if (pool.threads.includes(worker))
          worker.emit('error', new Error(`it exited with status ${status}`));
      });
    }
  }

  async function send<Result>(call: Call, alone = false): Promise<Result> {
    if (closing) throw new StitchguardError('its workers have stopped');
    // Tinypool gives a task that can be aborted a worker of its own.
    const signal = alone ? new AbortController().signal : null;
    watchExits();
    const reply: Reply = await pool.run(call, { signal }).catch((cause) => {
      watchExits();
      throw new WorkerCrash(messageOf(cause), { cause });
    });
    if (reply === 'needs-setup') return send({ ...call, setup }, alone);
    isBroken = 'error' in reply && !reply.isOpen;
    if ('error' in reply) throw new StitchguardError(reply.error);
    return reply.result as Result;
  }

  const close = (): Promise<void> => {
    closing ??= pool.destroy();
    return closing;
  };
  options.signal?.addEventListener('abort', close);
  const opened = Array.from({ length: size }, () => send<number>({ setup }, true));
  const [concurrency = 1] = await Promise.all(opened).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    concurrency,
    call: (method, request, options) => send({ method, request }, options?.alone),
    check: async () => (isBroken ? void (await send({ setup })) : undefined),
    killProcesses() {
      for (const { threadId } of runtime === 'child_process' ? pool.threads : []) {
        process.kill(threadId, 'SIGKILL');
      }
    },
    close,
  };
}
