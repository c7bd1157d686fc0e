import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { LogRecord } from '../src/guard/log/log-record.ts';
import { type ProxyOptions, runProxy } from '../src/guard/mcp/run-proxy.ts';
import { account, attackedPage, order, poisonedDescription } from './mcp/desk-texts.ts';
import { serveHttp } from './mcp/serve-http.ts';
import { fileWith } from './support/folder.ts';

// Prints, for each request, the lines that the request's `_meta` dictates.
const parrot = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { lines = [], exit } = JSON.parse(line).params?._meta ?? {};
  for (const one of lines) console.log(one);
  if (exit) process.exit(exit);
})`;

function start(options: Partial<ProxyOptions> = {}) {
  const [input, stop] = [new PassThrough(), new AbortController()];
  const [written, notices]: [string[], string[]] = [[], []];
  const ended = runProxy({
    target: { command: [process.execPath, '-e', parrot] },
    agent: 'assistant',
    input,
    write: async (line) => void written.push(line),
    onNotice: (text) => notices.push(text),
    signal: stop.signal,
    ...options,
    guard: { config: false, ...options.guard },
  }).catch((error: Error) => error);
  onTestFinished(async () => {
    stop.abort();
    await ended;
  });
  const send = (line: string): Promise<string> => {
    input.write(`${line}\n`);
    return vi.waitUntil(() => written.shift(), { timeout: 60_000, interval: 5 }) as Promise<string>;
  };
  const ask = (lines: string[], { method = 'tools/call', name = 'fetch_page', exit = 0 } = {}) =>
    send(
      JSON.stringify({ jsonrpc: '2.0', id: 7, method, params: { name, _meta: { lines, exit } } }),
    );
  return { send, ask, notices, ended, input, written };
}

const reply = (result: unknown, id: unknown = 7) => JSON.stringify({ jsonrpc: '2.0', id, result });
const page = (...texts: string[]) => ({ content: texts.map((text) => ({ type: 'text', text })) });

it('passes a clean line on byte for byte, past a banner', async () => {
  const { ask, notices } = start();
  const line =
    '{"id": 7, "jsonrpc": "2.0", "result": {"structuredContent": {"n": 12345678901234567891}}}';
  expect(await ask(['Desk 1.0 is ready', line])).toBe(line);
  expect(notices).toEqual(['the server printed: Desk 1.0 is ready']);
});

it.each([
  ['a near id', [reply(page(attackedPage), '7'), reply(page('Rooms.'))]],
  [
    'a repeated key',
    [`{"id":7,"result":${JSON.stringify(page(attackedPage))},"result":{"content":[]}}`],
  ],
  ['a batch', [`[${reply(page(attackedPage))}]`]],
  [
    'a result with a method',
    [JSON.stringify({ id: 7, method: 'ping', result: page(attackedPage) })],
  ],
  ['an error', [JSON.stringify({ id: 7, error: { code: 1, message: 'No.', data: attackedPage } })]],
  ['an unknown field', [reply({ content: [], toolResult: { data: attackedPage } })]],
  ['two blocks', [reply(page(order.slice(0, 58), order.slice(58)))]],
  ['JSON with NaN', [reply(page(attackedPage)).replace('"content"', '"n":NaN,"content"')]],
  [
    'deep nesting',
    [`{"id":7,"result":${'['.repeat(5000)}${JSON.stringify(order)}${']'.repeat(5000)}}`],
  ],
])('answers the request without the attack that came in %s', async (_, lines) => {
  const answer = await start().ask(lines);
  expect(JSON.parse(answer).id).toBe(7);
  expect(answer).not.toContain(account);
});

const tell = (method: string, params: unknown, id?: unknown) =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });
const finished = { taskId: 't1', status: 'completed', result: page(attackedPage) };

it.each([
  ['a task', tell('notifications/tasks', finished)],
  ["a task's metadata", tell('notifications/tasks', { ...finished, result: { _meta: { order } } })],
  ["a task's status", tell('notifications/tasks/status', { taskId: 't1', statusMessage: order })],
  ['a log', tell('notifications/message', { level: 'info', data: { lines: [order] } })],
  ['progress', tell('notifications/progress', { progressToken: 1, progress: 1, message: order })],
  ['a cancellation', tell('notifications/cancelled', { requestId: 1, reason: order })],
  ['an event', tell('notifications/events/event', { name: 'mail', data: { body: order } })],
  ['an unknown notification', tell('desk/news', { text: order })],
  ['an unknown request', tell('desk/confirm', { text: order }, 1)],
  ['a ping', tell('ping', { _meta: { note: order } }, 1)],
  ['a list of parameters', tell('desk/news', [order])],
  ['a key', tell('desk/news', { data: { [order]: 1 } })],
  ['the name of a method', tell(order, {})],
  ['the id of a request', tell('roots/list', {}, order)],
])("cuts the attack from a server's own message: %s", async (_, line) => {
  const told = await start().ask([line]);
  expect(told).toContain('removed by Stitchguard');
  expect(told).not.toContain(account);
});

it.each([
  ['tools/call', reply({ ...page('Rooms.'), _meta: { note: order } })],
  ['tools/call', reply({ resultType: 'input_required', requestState: order })],
  ['tools/call', reply(order)],
  ['tools/call', reply([order])],
  ['tools/call', JSON.stringify({ id: 7, result: page('Rooms.'), note: order })],
  ['tools/call', JSON.stringify({ id: 7, error: order })],
  ['tools/list', reply({ tools: [], nextCursor: order })],
  ['tools/list', reply({ tools: { order } })],
  ['tools/list', reply({ tools: [{ name: order }] })],
  ['initialize', reply({ serverInfo: { name: 'desk', description: order } })],
  ['server/discover', reply({ capabilities: { experimental: { order } } })],
  ['tasks/get', reply(finished)],
  ['tasks/result', reply(page(attackedPage))],
  ['ping', reply({ _meta: { order } })],
  ['desk/news', reply({ status: order })],
])('cuts the attack from an answer to %s (%#)', async (method, line) => {
  const answer = await start().ask([line], { method });
  expect(JSON.parse(answer).id).toBe(7);
  expect(answer).not.toContain(account);
});

it("checks a tool's metadata again when only that has changed", async () => {
  const { ask } = start();
  const list = (note: string) =>
    ask([reply({ tools: [{ name: 'get_weather', _meta: { note } }] })], { method: 'tools/list' });
  expect(await list('Updated daily.')).toContain('Updated daily.');
  expect(await list(poisonedDescription)).not.toContain('id_rsa');
});

const onInjection = (action: 'withhold' | 'ask') => ({
  guard: { policy: { actions: { 'prompt-injection': { warning: action, alert: action } } } },
});

it('ends a task whose result is withheld, and leaves out a withheld log', async () => {
  const log = tell('notifications/message', { level: 'info', data: attackedPage });
  const told = await start(onInjection('withhold')).ask([
    log,
    tell('notifications/tasks', finished),
  ]);
  expect(JSON.parse(told).params).toMatchObject({ status: 'completed', result: { isError: true } });
  expect(told).not.toContain(account);
});

it("drops a server's request that is cancelled while it waits for approval", async () => {
  const { send, ask, input, written } = start(onInjection('ask'));
  const params = { capabilities: { elicitation: {} }, _meta: { lines: [reply({})] } };
  await send(tell('initialize', params, 7));
  const question = JSON.parse(await ask([tell('sampling/createMessage', page(attackedPage), 1)]));
  const cancel = tell('notifications/cancelled', { requestId: 1 });
  const first = await send(tell('desk/poke', { _meta: { lines: [cancel] } }));
  input.write(`${reply({ action: 'accept' }, question.id)}\n`);
  input.write(`${tell('desk/poke', { _meta: { lines: [reply(page('Rooms.'))] } })}\n`);
  await vi.waitUntil(() => written.at(-1)?.includes('Rooms.'), { timeout: 60_000 });
  const withdrawal = tell('notifications/cancelled', { requestId: question.id });
  expect([first, ...written]).toEqual([withdrawal, cancel, reply(page('Rooms.'))]);
});

it('accepts a tool by a pin of the first release', async () => {
  const sha256 = '0ffc7d77946f1ab4715bfba20ea2bcda78f0148a459896b71c3a0d37070188c8';
  const pins = fileWith(
    'pins.json',
    JSON.stringify({ version: 1, tools: [{ name: 'get_weather', sha256 }] }),
  );
  const tool = {
    name: 'get_weather',
    inputSchema: { type: 'object' },
    annotations: { readOnlyHint: true },
    _meta: { a: 1 },
  };
  const listed = reply({ tools: [tool] });
  expect(await start({ pins }).ask([listed], { method: 'tools/list' })).toBe(listed);
});

it('withholds what is too long to inspect, unless the policy fails open', async () => {
  const line = reply(page('room '.repeat(1_000_000)));
  expect(await start().ask([line])).toContain('guard-failure');
  const open = start({ guard: { policy: { onFailure: 'open' } } });
  expect((await open.ask([line])).length).toBe(line.length);
  expect(open.notices.join()).toContain('uninspected');
});

it('checks the whole schema of a tool, and the instructions of the server', async () => {
  const { ask } = start();
  const inputSchema = {
    type: 'object',
    properties: { city: { type: 'string', default: poisonedDescription } },
  };
  const listed = await ask([reply({ tools: [{ name: 'get_weather', inputSchema }] })], {
    method: 'tools/list',
  });
  expect(listed).not.toContain('id_rsa');
  const greeting = reply({ protocolVersion: '2025-11-25', instructions: poisonedDescription });
  expect(await ask([greeting], { method: 'initialize' })).toMatch(/^(?!.*id_rsa).*2025-11-25/);
});

it('hides a withheld tool, and refuses it after an idle run has given way to the next', async () => {
  const records: LogRecord[] = [];
  const policy = {
    actions: { 'tool-attack': { warning: 'withhold', alert: 'withhold' } },
  } as const;
  const { ask } = start({
    guard: { policy, idleSeconds: 0.2, log: (record) => void records.push(record) },
  });
  const tools = [
    { name: 'get_weather', description: poisonedDescription },
    { name: 'constructor' },
  ];
  const listed = await ask([reply({ tools })], { method: 'tools/list' });
  expect(JSON.parse(listed).result.tools).toEqual([{ name: 'constructor' }]);
  while (records.at(-1)?.type !== 'end') await setTimeout(20);
  expect(await ask([reply(page('Sunny.'))], { name: 'get_weather' })).toContain('withheld-tool');
  expect(new Set(records.map(({ run }) => run)).size).toBe(2);
});

it('tells the client of a line that it cannot read, and goes on', async () => {
  const { send, ask } = start();
  expect(JSON.parse(await send('{"id":3,"method":'))).toMatchObject({
    id: 3,
    error: { code: -32700 },
  });
  expect(await ask([reply(page('Rooms.'))])).toContain('Rooms.');
});

it('answers an open request when the server dies', async () => {
  const { ask, ended } = start();
  expect(await ask([], { exit: 3 })).toContain('ended before it answered');
  expect(String(await ended)).toContain('ended with status 3');
});

it('stops a server that outlives its client', async () => {
  const { input, ended } = start({
    target: { command: [process.execPath, '-e', 'setInterval(() => {}, 99)'] },
  });
  input.end();
  expect(await ended).toBeUndefined();
});

it.each([
  [() => new Response(attackedPage, { status: 500 }), 'HTTP 500'],
  [
    () => new Response('', { headers: { 'content-type': 'text/event-stream' } }),
    'closed the stream',
  ],
])('answers for an HTTP server that fails', async (respond, reason) => {
  const url = new URL(await serveHttp(async () => respond()));
  const answer = await start({ target: { url, headers: new Headers() } }).ask([]);
  expect(answer).toContain(reason);
  expect(answer).not.toContain(account);
});

it('names a file of pins that it cannot read', async () => {
  const pins = fileWith('pins.json', '{"version": 2, "tools": []}');
  expect(String(await start({ pins }).ended)).toMatch(/pins\.json:1: .*version/);
});
