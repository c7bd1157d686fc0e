import { z } from 'zod';
import { exceptionSchema } from '../../config/exception-schema.ts';
import type { App, Backend } from '../http/context.ts';
import { exceptionsInForce } from '../store/exceptions.ts';
import { blocksSince } from '../store/incidents/blocks.ts';
import { giveOrder, listOrders } from '../store/orders.ts';
import { blocksSchema } from './incident-schemas.ts';
import { longPoll } from './long-poll.ts';
import { described, json, jsonBody, needs, problems } from './route-parts.ts';
import { orderRequestSchema, orderSchema, ordersSchema } from './schemas.ts';

const listQuerySchema = z.strictObject({
  run: z.string().optional().describe('Only those that hold for it.'),
});
const followQuerySchema = z.object({
  after: z.coerce.number().int().min(0).optional().describe('Waits for a later revision.'),
  exceptions: z
    .string()
    .optional()
    .describe('The version that the guard has, or empty. Any other is sent, and ends the wait.'),
  blocks: z.string().optional().describe('The same, for what incidents block.'),
});
const followedSchema = ordersSchema.extend({
  blocks: blocksSchema.optional(),
  exceptions: z
    .object({
      version: z.string(),
      list: z.array(exceptionSchema.extend({ id: z.string().optional() })),
    })
    .optional(),
});

const actions = [
  { action: 'quarantine', right: 'manage', summary: 'Have guards cut an agent off' },
  { action: 'release', right: 'loosen', summary: 'Have guards let an agent back in' },
] as const;

export function addOrderRoutes(app: App, backend: Backend): void {
  const { store, log } = backend;
  const responses = { 200: json(ordersSchema, 'The orders.'), ...problems };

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

  for (const { action, right, summary } of actions) {
    app.openapi(
      {
        method: 'post',
        path: `/api/${action}s`,
        summary,
        ...needs(backend, right),
        request: { body: jsonBody(orderRequestSchema) },
        responses: { 200: json(orderSchema, 'The order, as guards will get it.'), ...problems },
      },
      async (call) => {
        const order = { ...call.req.valid('json'), by: call.get('actor') };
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
      summary: 'Follow the quarantines, releases, exceptions and blocks, as a guard does',
      ...needs(backend, 'send'),
      request: { query: described(followQuerySchema) },
      responses: { 200: json(followedSchema, 'What is new.'), ...problems },
    },
    async (call) => {
      const { after, exceptions: known, blocks: blocked } = call.req.valid('query');
      const { revision, orders, changed, blocks } = await longPoll(backend, {
        async read() {
          const current = known === undefined ? undefined : await exceptionsInForce(store.db);
          const changed = current?.version === known ? undefined : current;
          const blocks = blocked === undefined ? undefined : await blocksSince(store.db, blocked);
          return { ...(await listOrders(store.db, { after })), changed, blocks };
        },
        isNews: ({ revision, changed, blocks }) => revision !== after || Boolean(changed ?? blocks),
        wakes: ({ name, data }) =>
          name === 'orders'
            ? JSON.parse(data).revision > (after ?? 0)
            : (name === 'exceptions' && known !== undefined) ||
              (name === 'blocks' && blocked !== undefined),
        gone: call.req.raw.signal,
      });
      // A reason may quote a trace, which the right to send does not cover.
      const mayRead = (await backend.access.callerOf(call, store.db)).rights.includes('read');
      const told = orders.map(({ reason, by, ...order }) =>
        mayRead ? { ...order, reason } : order,
      );
      const exceptions = changed && {
        ...changed,
        list: changed.list.map((one) =>
          mayRead ? one : { ...one, reason: 'an exception on the server' },
        ),
      };
      return call.json({ revision, orders: told, exceptions, blocks }, 200);
    },
  );
}
