import { ModelError } from './model-error.ts';
import { untilAborted } from './until-aborted.ts';

/** Rejects when time is up or `signal` fires, whether or not the work heeds the signal it is given. */
export async function withDeadline<T>(options: {
  seconds: number;
  signal: AbortSignal;
  work: (signal: AbortSignal) => Promise<T>;
}): Promise<T> {
  const { seconds, signal, work } = options;
  signal.throwIfAborted();
  const inner = new AbortController();
  const cancel = (): void => inner.abort(signal.reason);
  const expire = (): void =>
    inner.abort(new ModelError('timeout', `gave no answer in ${seconds} s`));
  const timer = setTimeout(expire, seconds * 1000);
  signal.addEventListener('abort', cancel);
  try {
    return await untilAborted(inner.signal, () => work(inner.signal));
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
  }
}
