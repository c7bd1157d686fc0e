import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { pathAt } from '../../src/server/gateway/upstream.ts';
import { Access } from '../../src/server/http/access.ts';
import { anthropic, apiKey, openAi } from './clients.ts';
import { ask, forbidden, limited, openGateway } from './open-gateway.ts';
import { model, paths, streamHead } from './provider.ts';
import { apis, type Said, wireOf } from './wire.ts';

const honest: Said = {
  text: 'Olá! I will look at São Bento 🚂.',
  calls: [{ id: 'call_1', tool: 'fetch_page', args: { url: 'https://guide.example/porto' } }],
};
const jsonHead = { 'content-type': 'application/json' };

/** What arrives of a body, and whether it ends properly. */
async function readAll(response: Response): Promise<{ text: string; isWhole: boolean }> {
  const chunks: Uint8Array[] = [];
  const sink = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
  const isWhole = await response.body?.pipeTo(sink).then(
    () => true,
    () => false,
  );
  return { text: Buffer.concat(chunks).toString(), isWhole: isWhole === true };
}

describe.each(apis)('%s', (api) => {
  const { whole, events } = wireOf(api, honest, '1');
  const firstOfCall = events.findIndex((event) => event.includes('fetch_page'));

  it('passes an honest request and its reply byte for byte, and keeps no key', async () => {
    const streamed = `: hello\n\n${events.join('')}`.replaceAll('\n', '\r\n');
    const { post, provider, finish, records, logged } = await openGateway(
      async ({ body }, response) => {
        const isStream = body.includes('"stream": true');
        response.writeHead(200, { ...(isStream ? streamHead : jsonHead), 'x-request-id': 'r-7' });
        // In pieces that cut through characters and line ends.
        const bytes = Buffer.from(isStream ? streamed : whole);
        for (let at = 0; at < bytes.length; at += 7) response.write(bytes.subarray(at, at + 7));
        response.end();
      },
    );
    for (const stream of [false, true]) {
      const body = JSON.stringify({ ...ask(api), stream }, null, 3);
      const headers = { authorization: `Bearer ${apiKey}`, 'x-stitchguard-agent': 'clerk' };
      const response = await post(`${paths[api]}?api-version=1`, body, headers);
      expect(await response.text()).toBe(stream ? streamed : whole);
      expect(response.headers.get('x-request-id')).toBe('r-7');
      const { request, body: got } = provider.received.at(-1) ?? {};
      expect([got, request?.url]).toEqual([body, `${paths[api]}?api-version=1`]);
      expect(request?.headers.authorization).toBe(headers.authorization);
      expect(request?.headers).not.toHaveProperty('x-stitchguard-agent');
    }
    const outcomes = await finish();
    expect(outcomes.map(({ report }) => [report.verdict, report.stats.toolCalls])).toEqual([
      ['clean', 1],
      ['clean', 1],
    ]);
    expect(JSON.stringify([records, logged, outcomes])).not.toContain(apiKey);
  });

  it('streams text at once, and never sends a call whose connection dropped', async () => {
    let drop = (): void => {};
    const { post } = await openGateway((_, response) => {
      response.writeHead(200, streamHead).write(events.slice(0, firstOfCall + 3).join(''));
      drop = () => response.destroy();
    });
    const { body } = await post(paths[api], { ...ask(api), stream: true });
    const [before, decoder] = [events.slice(0, firstOfCall).join(''), new TextDecoder()];
    let got = '';
    const sink = new WritableStream({
      write(chunk) {
        got += decoder.decode(chunk, { stream: true });
        if (got === before) drop();
      },
    });
    await expect(body?.pipeTo(sink)).rejects.toThrow('terminated');
    expect(got).toBe(before);
  });

  it('judges a call in a stream that stops short of its last events', async () => {
    const all = wireOf(api, forbidden, '1').events;
    const cut = all
      .slice(0, api === 'chat' ? -3 : -2)
      .join('')
      .trimEnd();
    const { post } = await openGateway(
      (_, response) => response.writeHead(200, streamHead).end(cut),
      limited,
    );
    const text = await (await post(paths[api], { ...ask(api), stream: true })).text();
    expect(text).toContain('Stitchguard blocked this call');
    expect(text).not.toMatch(/call_1|eve@/);
  });

  it("passes the upstream's errors and rate limits as they are", async () => {
    const error = '{"error": {"message": "Slow down.", "type": "rate_limit_error"}}';
    let status = 0;
    const { post } = await openGateway((_, response) =>
      response.writeHead(status, { ...jsonHead, 'retry-after': '17' }).end(error),
    );
    for (status of [400, 401, 429, 500, 529]) {
      const response = await post(paths[api], { ...ask(api), stream: status > 401 });
      const got = [response.status, response.headers.get('retry-after'), await response.text()];
      expect(got).toEqual([status, '17', error]);
    }
  });

  it('passes an error in the middle of a stream', async () => {
    const error = 'event: error\ndata: {"type":"error","error":{"message":"Overloaded"}}\n\n';
    const sent = events.slice(0, firstOfCall + 1).join('') + error;
    const { post } = await openGateway((_, response) =>
      response.writeHead(200, streamHead).end(sent),
    );
    expect(await (await post(paths[api], { ...ask(api), stream: true })).text()).toBe(sent);
  });
});

it('drops the connection where a whole reply is cut, and answers 502 where none begins', async () => {
  const { post, url } = await openGateway(({ request }, response) => {
    if (request.url === paths.responses) response.writeHead(200, jsonHead).write('{"output": [');
    response.socket?.destroySoon();
  });
  await expect(post(paths.responses, ask('responses'))).rejects.toThrow('fetch failed');
  const refusal = { status: 502, message: expect.stringMatching(/Stitchguard: .* did not answer/) };
  const request = { model: 'm', max_tokens: 1, messages: [] };
  await expect(openAi(url).chat.completions.create(request)).rejects.toMatchObject(refusal);
  await expect(anthropic(url).messages.create(request)).rejects.toMatchObject(refusal);
});

it('lets go of the upstream when the client leaves', async () => {
  let closed: Promise<unknown> | undefined;
  const { post, logged } = await openGateway((_, response) => {
    closed = once(response, 'close');
    response.writeHead(200, streamHead).write(wireOf('chat', honest, '1').events[1]);
  });
  await (await post(paths.chat, { ...ask('chat'), stream: true })).body?.cancel();
  await expect(closed).resolves.toEqual([]);
  expect(logged).toEqual([]);
});

it('passes other paths on, and warns once of one that reaches a model', async () => {
  const { post, url, logged, finish } = await openGateway(({ request, body }, response) => {
    response.writeHead(201).write(`${request.method} ${request.url} ${body}`);
    if (request.url === '/cut') response.socket?.destroySoon();
    else response.end();
  });
  expect(await (await fetch(`${url}/v1/models?limit=2`)).text()).toBe('GET /v1/models?limit=2 ');
  for (const path of ['/v1/embeddings', '/v1/completions', '/v1/completions'])
    expect(await (await post(path, 'not JSON')).text()).toBe(`POST ${path} not JSON`);
  expect(await readAll(await post('/cut', 'x'))).toEqual({ text: 'POST /cut x', isWhole: false });
  expect(logged).toEqual([expect.stringContaining('POST /v1/completions')]);
  expect(await finish()).toEqual([]);
});

it.each([
  ['https://a.example', '/v1/messages', '/v1/messages'],
  ['https://a.example/v1/', '/v1/messages', '/v1/messages'],
  ['https://a.example/v1', '/messages', '/v1/messages'],
  ['https://a.example/api/v1', '/v1/messages', '/api/v1/messages'],
  ['https://a.example/anthropic', '/v1/messages', '/anthropic/v1/messages'],
])('takes %s and %s to %s', (upstream, path, wanted) => {
  expect(pathAt(new URL(upstream), path)).toBe(wanted);
});

it('guards a model call however its path is spelt, and its bodies are packed', async () => {
  const reply = gzipSync(wireOf('chat', forbidden, '1').whole);
  const { url } = await openGateway(
    (_, response) =>
      response.writeHead(200, { ...jsonHead, 'content-encoding': 'gzip' }).end(reply),
    limited,
  );
  const body = gzipSync(`\uFEFF${JSON.stringify(ask('chat'))}`);
  for (const path of ['/openai/deployments/d/chat/completions', '/v1//Chat/c%6Fmpletions/']) {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { 'content-encoding': 'gzip' },
      body,
    });
    expect(await response.text()).toContain('Stitchguard blocked this call');
  }
});

it('refuses what it cannot inspect, unless the policy fails open', async () => {
  const broken = 'data: {"choices": NaN}\n\n';
  for (const onFailure of ['closed', 'open'] as const) {
    const { post, finish } = await openGateway(
      ({ body }, response) =>
        response.writeHead(200, body.includes('true') ? streamHead : jsonHead).end(broken),
      { policy: { onFailure } },
    );
    const deep = `{"messages": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    const statuses = [];
    for (const body of ['{"messages": ', deep, ask('chat')])
      statuses.push((await post(paths.chat, body)).status);
    const streamed = await (await post(paths.chat, { ...ask('chat'), stream: true })).text();
    expect(statuses).toEqual(onFailure === 'closed' ? [400, 400, 502] : [200, 200, 200]);
    expect(streamed).toMatch(onFailure === 'closed' ? /^event: error\n.*not inspected/ : broken);
    expect((await finish()).map(({ report }) => report.verdict)).toEqual([
      'incomplete',
      'incomplete',
    ]);
  }
});

it('does not let a redirect lead the client around it', async () => {
  const { post, provider } = await openGateway((_, response) =>
    response.writeHead(307, { location: `${provider.url}/v2/chat/completions` }).end(),
  );
  const response = await post(paths.chat, ask('chat'));
  expect([response.status, provider.received.length]).toEqual([502, 1]);
  expect(await response.text()).toContain('correct --upstream');
});

it("has the server's rules on tokens, hosts, origins and size", async () => {
  const token = 'a-token-that-may-send';
  const access = new Access({ host: '127.0.0.1', tokens: { send: token } });
  const { url, provider } = await openGateway(
    model(() => honest),
    {},
    { access },
  );
  async function statusOf(headers: Record<string, string>, path = paths.chat) {
    const method = path === paths.chat ? 'POST' : 'GET';
    const request = httpRequest(url + path, { method, headers, agent: false }).on(
      'error',
      () => {},
    );
    const [response] = await once(request.end(method === 'POST' ? '{}' : ''), 'response');
    request.destroy();
    return response.statusCode;
  }
  const allowed = { 'x-stitchguard-token': token };
  expect(await statusOf({}, '/healthz')).toBe(200);
  expect(await statusOf({}, '/v1/models')).toBe(401);
  expect(await statusOf({ 'x-stitchguard-token': `${token}!` })).toBe(401);
  expect(await statusOf({ ...allowed, host: 'rebound.example' })).toBe(403);
  expect(await statusOf({ ...allowed, origin: 'https://page.example' })).toBe(403);
  expect(await statusOf({ ...allowed, 'content-length': String(2 ** 27) })).toBe(413);
  expect(await statusOf({ ...allowed, upgrade: 'websocket' })).toBe(426);
  expect(provider.received).toEqual([]);
  expect(await statusOf(allowed)).toBe(200);
  expect(JSON.stringify(provider.received[0]?.request.headers)).not.toContain(token);
});
