import { randomUUID } from 'node:crypto';
import { StitchguardError } from '../../core/errors.ts';
import type { Question } from '../approval/question.ts';
import { pauseAfter, Refused, reasonOf, type ServerClient } from './server-client.ts';

/** A question expires this long before its guard gives up, so that no yes comes too late. */
const marginMs = 1000;

const isPassing = (error: unknown): boolean =>
  !(error instanceof Refused) || error.status === 429 || error.status >= 500;

/**
 * Asks the server's queue, through restarts of the server. Undefined if the question expires, or a
 * signal fires. Rejects if the server refuses it, or is still away at the end.
 */
export async function askQueue(
  client: ServerClient,
  question: Question,
  options: { signals: AbortSignal[]; timeoutSeconds: number },
): Promise<boolean | undefined> {
  const { signals, timeoutSeconds } = options;
  const timeoutMs = timeoutSeconds * 1000;
  const deadline = performance.now() + timeoutMs - Math.min(marginMs, timeoutMs / 4);
  const stopper = new AbortController();
  const { signal } = stopper;
  const stop = (): void => stopper.abort();
  // AbortSignal.any would leave a reference behind in the link's own signal for each question.
  for (const one of signals) one.addEventListener('abort', stop, { signal });
  if (signals.some(({ aborted }) => aborted)) stop();
  const post = async (path: string, body: object) =>
    JSON.parse(
      await client.request(path, signal, { type: 'application/json', text: JSON.stringify(body) }),
    );
  // It lets the server give a yes to one asker only, and to that one again if its reply was lost.
  const asker = randomUUID();
  let id: string | undefined;
  try {
    for (let failures = 0; !signal.aborted; ) {
      try {
        const seconds = (deadline - performance.now()) / 1000;
        if (id === undefined && seconds <= 0) return undefined;
        id ??= (await post('v1/approvals', { question, seconds })).id;
        const { status } = await post(`v1/approvals/${id}/wait`, { asker });
        if (status === 'approved') return true;
        if (status === 'denied') return false;
        if (status === 'expired') return undefined;
        if (status !== 'pending') id = undefined;
        failures = 0;
      } catch (cause) {
        if (signal.aborted) break;
        if (isPassing(cause)) await pauseAfter(failures++, signal);
        if (isPassing(cause) && performance.now() < deadline) continue;
        throw new StitchguardError(`cannot ask ${client.origin}: ${reasonOf(cause)}`, { cause });
      }
    }
    return undefined;
  } finally {
    stop();
  }
}
