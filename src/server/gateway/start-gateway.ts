import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import { StitchguardError } from '../../core/errors.ts';
import { Conversations } from '../../guard/gateway/conversations.ts';
import { errorBody } from '../../guard/gateway/protocol.ts';
import type { Guard } from '../../guard/guard.ts';
import type { Access } from '../http/access.ts';
import { BodyReader } from '../http/body-reader.ts';
import type { Call, Env } from '../http/context.ts';
import { listen } from '../http/listen.ts';
import { Refusal } from '../http/refusal.ts';
import { failureLog, type Log } from '../log.ts';
import { type Forwarding, forward } from './forward.ts';

export interface GatewayOptions {
  /** The caller closes it, after the gateway. */
  guard: Guard;
  upstream: URL;
  host: string;
  port: number;
  access: Access;
  /** Whether a stream's text waits for its verdict. By default it does where something is at risk. */
  holdStreams?: boolean | undefined;
  log: Log;
}

const mostAtOnce = 1000;
/** `Authorization` is taken by the provider's key. */
const tokenHeader = 'x-stitchguard-token';

function admit(call: Call, access: Access): void {
  const token = call.req.header(tokenHeader) ?? '';
  if (access.needsToken && !access.rightsOfToken(token).includes('send'))
    throw new Refusal(
      401,
      'unauthorized',
      `send a token that may send, as "${tokenHeader}: TOKEN"`,
    );
  if (/websocket/i.test(call.req.header('upgrade') ?? ''))
    throw new Refusal(426, 'unsupported', 'the gateway cannot guard a WebSocket: use HTTP');
}

export async function startGateway(options: GatewayOptions) {
  const { guard, upstream, host, port, access, log, holdStreams } = options;
  const conversations = new Conversations(guard);
  const told = new LRUCache<string, true>({ max: 100 });
  const forwarding: Forwarding = {
    upstream,
    conversations,
    bodies: new BodyReader(),
    holdStreams,
    onUninspected(request) {
      if (!told.has(request)) log.warn({ request }, 'passed on without inspection');
      told.set(request, true);
    },
  };
  const logFailure = failureLog(log, 'a request');
  let underWay = 0;

  const app = new Hono<Env>();
  app.use((call, next) => {
    access.checkSource(call);
    return next();
  });
  app.get('/healthz', (call) => call.json({ status: 'ok' }));
  app.all('*', async (call) => {
    admit(call, access);
    if (underWay >= mostAtOnce)
      throw new Refusal(429, 'overloaded', `${mostAtOnce} requests are under way: try again`);
    underWay++;
    await forward(call, forwarding).finally(() => underWay--);
    return RESPONSE_ALREADY_SENT;
  });
  app.onError((error, call) => {
    const { outgoing } = call.env;
    let refusal = new Refusal(500, 'not-inspected', "the request failed: see the gateway's log");
    if (error instanceof Refusal) refusal = error;
    else if (error instanceof StitchguardError)
      refusal = new Refusal(400, 'refused', error.message);
    if (refusal.status >= 500 && !outgoing.destroyed) logFailure(error);
    if (outgoing.headersSent) return RESPONSE_ALREADY_SENT;
    if (refusal.status === 429) call.header('retry-after', '1');
    return call.json(errorBody(refusal.code, refusal.message) as object, refusal.status);
  });

  const listener = await listen(app, { host, port, log });
  return {
    url: listener.url,
    async close(): Promise<void> {
      await listener.close();
      conversations.close();
    },
  };
}
