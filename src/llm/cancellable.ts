import { setMaxListeners } from 'node:events';

/** A signal that follows `outer`, for any number of listeners, and a function that fires it. */
export function cancellable(outer: AbortSignal | undefined): [AbortSignal, () => void] {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const stop = (): void => {
    outer?.removeEventListener('abort', stop);
    controller.abort(outer?.reason);
  };
  outer?.addEventListener('abort', stop);
  if (outer?.aborted) stop();
  return [controller.signal, stop];
}
