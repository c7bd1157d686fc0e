import type { Backend } from '../http/context.ts';
import type { FeedEvent } from '../live-feed.ts';

/** Shorter than the idle limit of the usual proxies. */
const longPollMs = 25_000;

/** Reads something. Unless it is news already, waits for an event about it and reads it again. */
export async function longPoll<T>(
  { feed, stopping }: Pick<Backend, 'feed' | 'stopping'>,
  poll: {
    read(): Promise<T>;
    isNews(result: T): boolean;
    wakes(event: FeedEvent): boolean;
    gone: AbortSignal;
  },
): Promise<T> {
  let wake = (): void => {};
  const woken = new Promise<void>((resolve) => {
    wake = resolve;
  });
  const unsubscribe = feed.subscribe((events) => events.some(poll.wakes) && wake());
  const timer = setTimeout(wake, longPollMs);
  for (const signal of [poll.gone, stopping]) signal.addEventListener('abort', wake);
  try {
    const first = await poll.read();
    if (poll.isNews(first) || stopping.aborted) return first;
    await woken;
    return poll.gone.aborted ? first : await poll.read();
  } finally {
    unsubscribe();
    clearTimeout(timer);
    stopping.removeEventListener('abort', wake);
  }
}
