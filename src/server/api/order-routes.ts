import { z } from 'zod';
import type { App, Backend } from '../http/context.ts';
import type { FeedEvent } from '../live-feed.ts';
import { giveOrder, listOrders } from '../store/orders.ts';
import { described, json, jsonBody, needs, problems } from './route-parts.ts';
import { orderRequestSchema, orderSchema, ordersSchema } from './schemas.ts';

/** Shorter than the idle limit of the usual proxies. */
const longPollMs = 25_000;

const listQuerySchema = z.strictObject({
  run: z.string().optional().describe('Only those that hold for it.'),
});
const followQuerySchema = z.object({
  after: z.coerce.number().int().min(0).optional().describe('Waits for a later revision.'),
});

const actions = [
  { action: 'quarantine', path: '/api/quarantines', summary: 'Have guards cut an agent off' },
  { action: 'release', path: '/api/releases', summary: 'Have guards let an agent back in' },
] as const;

export function addOrderRoutes(app: App, backend: Backend): void {
  const { store, feed, stopping, log } = backend;
  const responses = { 200: json(ordersSchema, 'The orders.'), ...problems };

  async function nextOrders(after: number, gone: AbortSignal) {
    let wake = (): void => {};
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const unsubscribe = feed.subscribe((events) => {
      const isNews = ({ name, data }: FeedEvent) =>
        name === 'orders' && JSON.parse(data).revision > after;
      if (events.some(isNews)) wake();
    });
    const timer = setTimeout(wake, longPollMs);
    for (const signal of [gone, stopping]) signal.addEventListener('abort', wake);
    try {
      const orders = await listOrders(store.db, { after });
      if (orders.revision !== after || stopping.aborted) return orders;
      await woken;
      return await listOrders(store.db, { after });
    } finally {
      unsubscribe();
      clearTimeout(timer);
      stopping.removeEventListener('abort', wake);
    }
  }

  app.openapi(
    {
      method: 'get',
      path: '/api/quarantines',
      summary: 'List the quarantines and releases',
      ...needs(backend, 'read'),
      request: { query: described(listQuerySchema) },
      responses,
    },
    async (call) => call.json(await listOrders(store.db, call.req.valid('query')), 200),
  );

  for (const { action, path, summary } of actions) {
    app.openapi(
      {
        method: 'post',
        path,
        summary,
        ...needs(backend, 'manage'),
        request: { body: jsonBody(orderRequestSchema) },
        responses: { 200: json(orderSchema, 'The order, as guards will get it.'), ...problems },
      },
      async (call) => {
        const order = call.req.valid('json');
        const given = await giveOrder(store, { action, ...order });
        log.info(order, `${action} ordered`);
        return call.json(given, 200);
      },
    );
  }

  app.openapi(
    {
      method: 'get',
      path: '/v1/orders',
      summary: 'Follow the quarantines and releases, as a guard does',
      ...needs(backend, 'send'),
      request: { query: described(followQuerySchema) },
      responses,
    },
    async (call) => {
      const { after } = call.req.valid('query');
      const { revision, orders } =
        after === undefined
          ? await listOrders(store.db)
          : await nextOrders(after, call.req.raw.signal);
      // A reason may quote a trace, which the right to send does not cover.
      const mayRead = (await backend.access.callerOf(call, store.db)).rights.includes('read');
      const told = orders.map(({ reason, ...order }) => (mayRead ? { ...order, reason } : order));
      return call.json({ revision, orders: told }, 200);
    },
  );
}
