import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { limits } from '../limits.ts';
import type { FeedEvent } from '../live-feed.ts';
import { findSignIn } from '../store/sign-ins.ts';
import { bytes, needs, problems } from './route-parts.ts';

const heartbeatMs = 15_000;
/** A reader that falls this far behind is dropped. It reconnects, and reads the list anew. */
const unreadBytes = 8 * 1024 * 1024;

export function addLiveRoutes(app: App, backend: Backend): void {
  const { feed, stopping, access, store } = backend;
  let streams = 0;

  function eventStream(signIn: string | undefined): ReadableStream<Uint8Array> {
    let isOpen = true;
    let release = (): void => {};
    const start = (stream: ReadableStreamDefaultController<Uint8Array>): void => {
      const end = (): void => {
        if (!isOpen) return;
        release();
        stream.close();
      };
      const write = (text: string): void =>
        (stream.desiredSize ?? 0) < 0 ? end() : stream.enqueue(Buffer.from(text));
      const send = (events: FeedEvent[]): void => {
        const isSignOut = ({ name }: FeedEvent): boolean => name === 'signed-out';
        const shown = events.filter((event) => !isSignOut(event));
        if (events.filter(isSignOut).some(({ data }) => JSON.parse(data).id === signIn)) end();
        else write(shown.map(({ name, data }) => `event: ${name}\ndata: ${data}\n\n`).join(''));
      };
      const unsubscribe = feed.subscribe(send);
      const heartbeat = setInterval(() => {
        write(':\n\n');
        if (signIn) findSignIn(store.db, [signIn]).then((found) => found ?? end(), end);
      }, heartbeatMs);
      stopping.addEventListener('abort', end);
      streams++;
      release = () => {
        release = () => {};
        isOpen = false;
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
        200: bytes(
          'The events ready, run, removed, orders, approval, exceptions, incidents and blocks.',
          'text/event-stream',
        ),
        ...problems,
      },
    },
    async (call) => {
      const { rights, signIn } = await access.callerOf(call, store.db);
      if (rights.length === 0) throw new Refusal(401, 'unauthorized', 'the cookie was signed out');
      if (streams >= limits.liveStreams || stopping.aborted) {
        throw new Refusal(503, 'overloaded', 'the server can take no more live streams');
      }
      const headers = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
      // Nobody would read the stream, or end it.
      if (call.env.incoming.method === 'HEAD') return call.body('', 200, headers);
      return call.body(eventStream(signIn), 200, headers);
    },
  );
}
