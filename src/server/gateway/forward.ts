import type { OutgoingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import type { Conversations } from '../../guard/gateway/conversations.ts';
import { Exchange } from '../../guard/gateway/exchange.ts';
import { labelsOf } from '../../guard/gateway/labels.ts';
import { extendedBy, type Route, routeOf } from '../../guard/gateway/route.ts';
import { failsClosed } from '../../guard/policy/fails-closed.ts';
import { limits } from '../../ingest/limits.ts';
import type { BodyReader } from '../http/body-reader.ts';
import type { Call } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { parseObject, type Relay, relayAsItIs, relayStream, relayWhole } from './relay.ts';
import { passedHeaders, pathAt, send } from './upstream.ts';

export interface Forwarding {
  upstream: URL;
  conversations: Conversations;
  bodies: BodyReader;
  holdStreams: boolean | undefined;
  /** Hears of a request that may reach a model, and goes on as it is. */
  onUninspected(what: string): void;
}

interface Outgoing {
  body: Buffer;
  /** Absent where the request cannot be read, and the policy lets it through. */
  exchange?: Exchange;
}

/** Other ways to a model's answer. */
const unguarded =
  /\/(?:completions|complete|batches|runs|converse|invoke)\b|:\w*(?:content|predict)/i;

function inspect(call: Call, route: Route, forwarding: Forwarding): Promise<Outgoing> {
  const { conversations, bodies, holdStreams } = forwarding;
  const { protocol, stored } = route;
  const labels = labelsOf((name) => call.req.header(name));
  return bodies.read(call, async (body) => {
    const request = stored === undefined ? parseObject(body) : { previous_response_id: stored };
    if (request) {
      const incoming = { request, protocol, labels, bytes: body.length };
      const exchange = await Exchange.begin({ ...incoming, conversations, holdStreams });
      const isKept = exchange.request === request || stored !== undefined;
      return { exchange, body: isKept ? body : Buffer.from(JSON.stringify(exchange.request)) };
    }
    const problem = `the body is no JSON object, or is nested deeper than ${limits.depth} levels`;
    if (failsClosed(conversations.guard.policy)) throw new Refusal(400, 'bad-request', problem);
    forwarding.onUninspected(problem);
    return { body };
  });
}

function isStream(call: Call, { response }: Relay, exchange: Exchange): boolean {
  const type = response.headers['content-type'] ?? '';
  const isAsked = exchange.request.stream === true || call.req.query('stream') === 'true';
  return isAsked ? !/json/i.test(type) : /event-stream/i.test(type);
}

/** Sends a request on, and answers it. It throws only before it has begun to answer. */
export async function forward(call: Call, forwarding: Forwarding): Promise<void> {
  const { upstream } = forwarding;
  const { incoming, outgoing } = call.env;
  const { method } = call.req;
  const { pathname, search } = new URL(call.req.url);
  const path = pathAt(upstream, pathname);
  const gone = new AbortController();
  const { signal } = gone;
  // The model stops working, and costing, when the client has left.
  outgoing.once('close', () => outgoing.writableFinished || gone.abort());
  const ask = async (headers: OutgoingHttpHeaders, body: Buffer | Readable): Promise<Relay> => {
    const response = await send({ upstream, method, path: path + search, headers, body, signal });
    return { response, outgoing, signal };
  };

  const route = routeOf(method, path);
  if (!route) {
    const extended = extendedBy(method, path);
    if (extended !== undefined) forwarding.conversations.markUnseen(extended);
    if (method === 'POST' && unguarded.test(path)) forwarding.onUninspected(`POST ${path}`);
    const headers = passedHeaders(incoming.headers);
    if (incoming.headers['transfer-encoding']) headers['transfer-encoding'] = 'chunked';
    return relayAsItIs(await ask(headers, incoming));
  }
  const { body, exchange } = await inspect(call, route, forwarding);
  const headers = passedHeaders(incoming.headers, 'content-encoding', 'content-length');
  if (body.length > 0) headers['content-length'] = body.length;
  const relay = await ask({ ...headers, 'accept-encoding': 'identity' }, body);
  const { statusCode = 502, headers: answered } = relay.response;
  try {
    // The client would follow it, and have its reply from there with nobody in between.
    if (statusCode >= 300 && statusCode < 400 && answered.location) {
      const target = answered.location.replace(/\?.*/s, '');
      throw new Refusal(
        502,
        'redirected',
        `the upstream redirects to ${target}: correct --upstream`,
      );
    }
    if (!exchange || statusCode >= 400) await relayAsItIs(relay);
    else if (isStream(call, relay, exchange)) await relayStream(relay, exchange);
    else await relayWhole(relay, exchange);
  } finally {
    if (!relay.response.complete) relay.response.destroy();
  }
}
