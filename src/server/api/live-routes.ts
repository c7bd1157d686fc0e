import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { limits } from '../limits.ts';
import type { FeedEvent } from '../live-feed.ts';
import { bytes, needs, problems } from './route-parts.ts';

const heartbeatMs = 15_000;
/** A reader that falls this far behind is dropped. It reconnects, and reads the list anew. */
const unreadBytes = 8 * 1024 * 1024;

export function addLiveRoutes(app: App, backend: Backend): void {
  const { feed, stopping, access } = backend;
  let streams = 0;

  function eventStream(isAllowed: () => boolean): ReadableStream<Uint8Array> {
    let release = (): void => {};
    const start = (stream: ReadableStreamDefaultController<Uint8Array>): void => {
      const end = (): void => {
        release();
        stream.close();
      };
      const write = (text: string): void =>
        (stream.desiredSize ?? 0) < 0 ? end() : stream.enqueue(Buffer.from(text));
      const send = (events: FeedEvent[]): void =>
        write(events.map(({ name, data }) => `event: ${name}\ndata: ${data}\n\n`).join(''));
      const unsubscribe = feed.subscribe(send);
      const heartbeat = setInterval(() => (isAllowed() ? write(':\n\n') : end()), heartbeatMs);
      stopping.addEventListener('abort', end);
      streams++;
      release = () => {
        release = () => {};
        streams--;
        unsubscribe();
        clearInterval(heartbeat);
        stopping.removeEventListener('abort', end);
      };
      write('retry: 1000\n\n');
      send([{ name: 'ready', data: '{}' }]);
    };
    const queue = new ByteLengthQueuingStrategy({ highWaterMark: unreadBytes });
    return new ReadableStream({ start, cancel: () => release() }, queue);
  }

  app.openapi(
    {
      method: 'get',
      path: '/api/events',
      summary: 'Follow changes as they happen',
      ...needs(backend, 'read'),
      responses: {
        200: bytes('The events ready, run, removed and orders.', 'text/event-stream'),
        ...problems,
      },
    },
    (call) => {
      if (streams >= limits.liveStreams || stopping.aborted) {
        throw new Refusal(503, 'overloaded', 'the server can take no more live streams');
      }
      const headers = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
      // Nobody would read the stream, or end it.
      if (call.env.incoming.method === 'HEAD') return call.body('', 200, headers);
      const isAllowed = (): boolean => access.rightsOf(call).includes('read');
      return call.body(eventStream(isAllowed), 200, headers);
    },
  );
}
