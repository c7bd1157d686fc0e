import { EventEmitter } from 'node:events';
import { failureLog } from './log.ts';
import { repeat } from './repeat.ts';
import type { Services } from './services.ts';
import { eventsAfter, lastEventId } from './store/events.ts';

export type FeedEvent = { name: string; data: string };

/** What any process on the database has changed, as it happens. */
export interface LiveFeed {
  /** Returns the function that ends the subscription. */
  subscribe(listener: (events: FeedEvent[]) => void): () => void;
  stop(): Promise<void>;
}

export async function startLiveFeed({ store, log }: Services): Promise<LiveFeed> {
  const emitter = new EventEmitter().setMaxListeners(0);
  let last = await lastEventId(store.db);
  const reader = repeat({
    pauseMs: 100,
    async work() {
      const events = await eventsAfter(store.db, last);
      last = events.at(-1)?.id ?? last;
      if (events.length > 0) emitter.emit('events', events);
    },
    onError: failureLog(log, 'reading live updates'),
  });
  return {
    subscribe(listener) {
      emitter.on('events', listener);
      return () => void emitter.off('events', listener);
    },
    stop: reader.stop,
  };
}
