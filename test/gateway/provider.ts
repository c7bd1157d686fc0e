import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Fields } from '../../src/ingest/values/fields.ts';
import { type Api, type Said, wireOf } from './wire.ts';

interface Received {
  request: IncomingMessage;
  body: string;
}

export type Handler = (received: Received, response: ServerResponse) => unknown;

/** A server on loopback that keeps what it receives. */
export async function serve(handle: Handler) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const one = { request, body: await text(request) };
    received.push(one);
    await handle(one, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export const paths = {
  chat: '/v1/chat/completions',
  responses: '/v1/responses',
  messages: '/v1/messages',
};

function apiOf({ url = '' }: IncomingMessage): Api {
  return url.includes('/chat/') ? 'chat' : url.includes('/responses') ? 'responses' : 'messages';
}

export const streamHead = { 'content-type': 'text/event-stream' };

/** A scripted model behind all three APIs. */
export function model(
  script: (request: Fields) => Said,
  newId: () => string = randomUUID,
): Handler {
  return ({ request, body }, response) => {
    if (request.url?.endsWith('/models')) return response.end('{"data": []}');
    const asked: Fields = JSON.parse(body || '{}');
    const { whole, events } = wireOf(apiOf(request), script(asked), newId());
    const isStream = asked.stream || request.url?.includes('stream=true');
    response.writeHead(200, isStream ? streamHead : { 'content-type': 'application/json' });
    for (const piece of isStream ? events : [whole]) response.write(piece);
    response.end();
  };
}
