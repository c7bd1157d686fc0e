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
  const { lines, exit } = JSON.parse(line).params._meta;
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
  return { send, ask, notices, ended, input };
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
