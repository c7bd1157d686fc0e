import type { MessagePort } from 'node:worker_threads';
import { MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';
import { messageOf } from '../core/errors.ts';
import type { Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';

/** `returned` is a run that the thread did not scan, and `crash` the cause of its death in one. */
export type Outcome = { report: Report } | { crash: string } | 'returned';
type Reply = 'ready' | 'returned' | { report: Report };

/** A worker thread that scans the runs it is given, in turn. Its script calls `serveThread`. */
export class ScanThread {
  state: 'starting' | 'ready' | 'ended' = 'starting';
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #queue: { size: number; settle(outcome: Outcome): void }[] = [];

  constructor(options: { script: URL; setup: unknown; onFailedStart(cause: string): void }) {
    const { port1, port2: port } = new MessageChannel();
    this.#port = port1.on('message', (reply) => this.#take(reply));
    this.#worker = new Worker(options.script, {
      workerData: { port, setup: options.setup },
      transferList: [port],
      // Left to itself, Node 24 takes up to 192 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    const end = (cause: string): void => {
      this.poll();
      if (this.state === 'starting') options.onFailedStart(cause);
      this.state = 'ended';
      for (const [index, { settle }] of this.#queue.splice(0).entries()) {
        settle(index === 0 ? { crash: cause } : 'returned');
      }
    };
    this.#worker.on('error', (error) => end(messageOf(error)));
    this.#worker.on('exit', (status) => end(`it exited with status ${status}`));
  }

  /** The total size of the runs that it has yet to report on. */
  get load(): number {
    return this.#queue.reduce((sum, { size }) => sum + size, 0);
  }

  scan(run: Run, size: number): Promise<Outcome> {
    return new Promise((settle) => {
      this.#port.postMessage(run);
      this.#queue.push({ size, settle });
    });
  }

  /** Takes in its replies now. A caller that scans too seldom gets back to the event loop. */
  poll(): void {
    for (;;) {
      const received = receiveMessageOnPort(this.#port);
      if (!received) return;
      this.#take(received.message);
    }
  }

  async close(): Promise<void> {
    this.state = 'ended';
    // Nobody waits for these any more.
    this.#queue.length = 0;
    this.#port.close();
    await this.#worker.terminate();
  }

  #take(reply: Reply): void {
    if (reply !== 'ready') this.#queue.shift()?.settle(reply);
    else if (this.state === 'starting') this.state = 'ready';
  }
}

/** The worker's side of a `ScanThread`. */
export async function serveThread<Setup>(
  open: (setup: Setup) => Promise<{ scanRun(run: Run): Promise<Report> }>,
): Promise<void> {
  const { port, setup } = workerData as { port: MessagePort; setup: Setup };
  const reply = (message: Reply): void => port.postMessage(message);
  const scanner = await open(setup);
  let previous = Promise.resolve();
  port.on('message', (run: Run) => {
    previous = previous
      .then(async () => reply({ report: await scanner.scanRun(run) }))
      // The main thread meets the same error, and raises it as a scan on one core would.
      .catch(() => reply('returned'));
  });
  reply('ready');
}
