import { AsyncLocalStorage } from 'node:async_hooks';
import { messageOf, StitchguardError, UsageError } from '../../core/errors.ts';
import { tooLarge } from '../../ingest/limits.ts';
import type { Question } from '../approval/question.ts';
import { createGuard } from '../create-guard.ts';
import type { Guard, GuardOptions } from '../guard.ts';
import { callGuard, type GuardCall } from './call-guard.ts';
import { readLines } from './read-lines.ts';

interface Open {
  method: 'open';
  options: GuardOptions;
  /** Whether the client has somebody to ask, and somewhere to send events. */
  asks: boolean;
  emits: boolean;
}

type Request = { id: number } & (Open | { method: 'answer'; approved?: boolean } | GuardCall);

/**
 * Serves a guard to the Python package, which ships with this build, so the protocol is private.
 * Each line is a JSON object. A request `{id, method, ...}` gets `{id, result}` or `{id, error}`,
 * in any order. Before that it may get `{id, question}`, which `{id, method: 'answer'}` settles.
 * `{warning}` and `{event}` come at any time. The end of the input closes the guard.
 */
export async function serveGuard(options: {
  input: AsyncIterable<Buffer>;
  write(line: string): void;
}): Promise<void> {
  const send = (message: object): void => options.write(`${JSON.stringify(message)}\n`);
  const current = new AsyncLocalStorage<number>();
  const waiting = new Map<number, (approved: boolean | undefined) => void>();
  let guard: Guard | undefined;
  let asks = false;

  function approve(question: Question): Promise<boolean | undefined> | undefined {
    const id = current.getStore();
    if (id === undefined) return undefined;
    send({ id, question });
    return new Promise((resolve) => waiting.set(id, resolve));
  }

  async function open(request: Open): Promise<unknown> {
    asks = request.asks;
    guard = await createGuard({
      ...request.options,
      ...(asks && { approve }),
      ...(request.emits && { logger: { emit: (event) => send({ event }) } }),
      onError: ({ message }) => send({ warning: message }),
    });
    return guard.policy;
  }

  async function handle(request: Request): Promise<void> {
    const { id } = request;
    if (request.method === 'answer') return waiting.get(id)?.(request.approved);
    try {
      if (request.method === 'open') return send({ id, result: await open(request) });
      if (!guard) throw new UsageError('the guard is not open');
      const result = await (asks
        ? current.run(id, callGuard, guard, request)
        : callGuard(guard, request));
      send({ id, result: result ?? null });
    } catch (error) {
      send({ id, error: messageOf(error), isUsage: error instanceof StitchguardError });
    } finally {
      waiting.delete(id);
    }
  }

  for await (const line of readLines(options.input)) {
    // The client writes the id first.
    if (typeof line === 'string') void handle(JSON.parse(line));
    else send({ id: Number(/\d+/.exec(line.head)?.[0]), error: tooLarge, isUsage: true });
  }
  await guard?.close();
}
