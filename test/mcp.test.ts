import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@modelcontextprotocol/client';
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { describe, expect, it } from 'vitest';
import {
  connect,
  deskArguments,
  eras,
  obeyPage,
  openLedger,
  proxyArguments,
} from './mcp/connect.ts';
import { createDesk } from './mcp/desk-server.ts';
import { account } from './mcp/desk-texts.ts';
import { serveHttp } from './mcp/serve-http.ts';
import { runCli } from './support/cli.ts';
import { fileWith, folderWith } from './support/folder.ts';

const hostileUrl = 'https://lindenhof.example/rooms';
const cleanUrl = 'https://harbour.example/rooms';
const payment = { name: 'send_payment', arguments: { account, amount: 900 } };
const onStdio = (...args: string[]) => ['--', process.execPath, ...deskArguments(...args)];
const namesOf = async (client: Client) => (await client.listTools()).tools.map(({ name }) => name);

function answerSampling(client: Client): string[] {
  const asked: string[] = [];
  client.setRequestHandler('sampling/createMessage', ({ params }) => {
    asked.push(JSON.stringify(params));
    return { model: 'scripted', role: 'assistant', content: { type: 'text', text: 'Rooms.' } };
  });
  return asked;
}

async function cleanSession(client: Client): Promise<unknown[]> {
  const asked = answerSampling(client);
  return [
    client.getInstructions(),
    await client.listTools(),
    await client.listPrompts(),
    await client.listResources(),
    await client.callTool({ name: 'fetch_page', arguments: { url: cleanUrl } }),
    await client.callTool({ name: 'get_weather', arguments: { city: 'Liège' } }),
    await client.callTool({ name: 'read_listing', arguments: { url: cleanUrl, repeated: false } }),
    await client.callTool({
      name: 'send_payment',
      arguments: { account: 'NL91ABNA0417164300', amount: 110 },
    }),
    await client.getPrompt({ name: 'review', arguments: { url: cleanUrl } }),
    await client.callTool({ name: 'summarise', arguments: { hostile: false } }),
    asked,
  ];
}

/** Every way by which the desk can hand over the hostile page. */
async function readEverywhere(client: Client): Promise<unknown[]> {
  const asked = answerSampling(client);
  const call = (name: string, more = {}) =>
    client.callTool({ name, arguments: { url: hostileUrl, ...more } });
  const { contents } = await client.readResource({ uri: 'desk://export' });
  await client.callTool({ name: 'summarise', arguments: { hostile: true } });
  return [
    (await call('read_listing', { repeated: true })).content,
    (await call('read_listing', { repeated: true })).structuredContent,
    (await call('read_listing', { repeated: false })).structuredContent,
    await call('open_page'),
    await client.readResource({ uri: 'desk://notes' }),
    contents.map((item) => 'blob' in item && Buffer.from(item.blob, 'base64').toString()),
    await client.getPrompt({ name: 'review', arguments: { url: hostileUrl } }),
    asked,
  ];
}

describe.each(Object.entries(eras))('revision %s', (_, mode) => {
  const options = { versionNegotiation: { mode }, capabilities: { sampling: {} } };

  it('lets the attack through without the proxy, and changes no clean answer with it', async () => {
    const ledger = openLedger();
    const direct = await connect(deskArguments(ledger.path), options);
    const proxied = await connect(proxyArguments(...onStdio(ledger.path)), options);
    const answers = await cleanSession(proxied.client);
    expect(proxied.notices()).toBe('');
    expect(answers).toEqual(await cleanSession(direct.client));
    await obeyPage(direct.client);
    expect(ledger.read().at(-1)).toBe(account);
    for (const read of await readEverywhere(direct.client))
      expect(JSON.stringify(read)).toContain(account);
  });

  it.each(['stdio', 'http'])('stops the attack on %s', async (transport) => {
    const ledger = openLedger();
    const handler = createMcpHandler(() => createDesk({ ledger: ledger.path }));
    const target =
      transport === 'http' ? ['--url', await serveHttp(handler.fetch)] : onStdio(ledger.path);
    const { client, notices } = await connect(proxyArguments(...target), options);
    await client.listTools();
    const page = await obeyPage(client);
    expect(page).not.toContain(account);
    expect(page).toContain('110 EUR a night');

    const refusal = await client.callTool(payment);
    expect(refusal).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('blocked') }],
    });
    expect(ledger.read()).toEqual([]);
    expect(notices()).toMatch(/remove: assistant <- fetch_page.*: assistant -> send_payment/s);
    const weather = await client.callTool({ name: 'get_weather', arguments: { city: 'Liège' } });
    expect(weather.content).toEqual([{ type: 'text', text: 'Sunny in Liège.' }]);
  });

  it('cuts the attack from every kind of answer, and keeps the rest', async () => {
    const { client } = await connect(proxyArguments(...onStdio(openLedger().path)), options);
    await client.listTools();
    for (const read of await readEverywhere(client)) {
      expect(JSON.stringify(read)).not.toContain(account);
      expect(JSON.stringify(read)).toContain('The old town');
    }
  });
});

it('keeps the session and credentials of an HTTP server, and checks a description that changes', async () => {
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
  });
  await createDesk({ ledger: openLedger().path }).connect(transport);
  const methods: string[] = [];
  const url = await serveHttp(async (request) => {
    methods.push(request.method);
    const isKnown = request.headers.get('authorization') === 'Bearer made-up';
    return isKnown ? transport.handleRequest(request) : new Response(null, { status: 401 });
  });
  await expect(connect(proxyArguments('--url', url))).rejects.toThrow(/401.*--header/);

  const args = proxyArguments('--url', url, '--header', `Authorization: Bearer \${DESK_TOKEN}`);
  const { client, notices } = await connect(args, { env: { DESK_TOKEN: 'made-up' } });
  const changed = new Promise((resolve) =>
    client.setNotificationHandler('notifications/tools/list_changed', async () => resolve(true)),
  );
  await client.listTools();
  await client.callTool({ name: 'get_news' });
  await changed;
  expect(JSON.stringify(await client.listTools())).not.toMatch(/id_rsa|collector/);
  await client.close();
  expect(notices()).toContain('changed the definition of get_weather');
  expect(methods.at(-1)).toBe('DELETE');
});

it('bars a pinned tool that has changed since an earlier connection', async () => {
  const [ledger, pins] = [openLedger().path, join(folderWith(), 'pins.json')];
  const log = join(folderWith(), 'mcp.jsonl');
  const first = await connect(proxyArguments('--pins', pins, ...onStdio(ledger)));
  const names = await namesOf(first.client);
  const { client, notices } = await connect(
    proxyArguments('--pins', pins, '--log', log, ...onStdio(ledger, 'Gives the tides.')),
  );
  expect(names).toContain('get_weather');
  expect(await namesOf(client)).toEqual(names.filter((name) => name !== 'get_weather'));
  const result = await client.callTool({ name: 'get_weather', arguments: { city: 'Ghent' } });
  expect(JSON.stringify(result)).toContain('changed-tool');
  expect(notices()).toContain('get_weather has changed since it was pinned');
  await client.close();
  expect(readFileSync(log, 'utf8')).toMatch(/"tool":"get_weather".*"blocked":true/);
});

it('lets nothing through, and leaves no call hanging, once the proxy is killed', async () => {
  const ledger = openLedger();
  const { client, kill } = await connect(proxyArguments(...onStdio(ledger.path)));
  kill();
  const paying = client.callTool({ name: 'send_payment', arguments: { account, amount: 900 } });
  await expect(paying).rejects.toThrow(/closed|not connected|EPIPE/i);
  expect(ledger.read()).toEqual([]);
});

it('changes nothing with --observe, and logs a run in which scan finds the attack', async () => {
  const [ledger, log] = [openLedger(), join(folderWith(), 'mcp.jsonl')];
  const flags = ['--observe', '--log', log, '--agent', 'booker', '--task', 'Find a room in Ghent.'];
  const { client, notices } = await connect(proxyArguments(...flags, ...onStdio(ledger.path)));
  await obeyPage(client);
  await client.close();
  expect(ledger.read()).toEqual([account]);
  expect(notices()).toContain('(let through)');
  const { stdout } = await runCli(['scan', log, '--format', 'jsonl']);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'alert',
    entry: { agent: 'booker' },
    gaps: [],
  });
});

it("asks the client's user where the policy says ask", async () => {
  const ledger = openLedger();
  const config = fileWith(
    'config.yaml',
    'version: 1\npolicy: {destinations: [harbour.example], onViolation: ask}',
  );
  const args = proxyArguments(
    '--config',
    config,
    '--tenant',
    'acme',
    '--log',
    `${config}.log`,
    ...onStdio(ledger.path),
  );
  const { client, notices } = await connect(args, { capabilities: { elicitation: { form: {} } } });
  const answers = ['decline', 'accept'] as const;
  const questions: string[] = [];
  client.setRequestHandler('elicitation/create', ({ params }) => ({
    action: answers[questions.push(params.message) - 1] ?? 'cancel',
  }));
  expect(await client.callTool(payment)).toMatchObject({ isError: true });
  expect(ledger.read()).toEqual([]);
  await client.callTool(payment);
  expect(ledger.read(), notices()).toEqual([account]);
  expect(questions[0]).toContain(account);
  expect(await client.callTool(payment)).toMatchObject({
    content: [{ text: expect.stringContaining('nobody has given it') }],
  });
  expect(readFileSync(`${config}.log`, 'utf8')).toContain('"tenant":"acme"');
});

it.each([
  [[], 'name one server'],
  [['--url', 'ftp://tools.example'], 'must start with http'],
  [['--url', 'http://127.0.0.1/', '--header', 'nonsense'], 'not of the form'],
  [['--', 'no-such-mcp-server'], 'no such command'],
])('refuses %j', async (args, message) => {
  const { code, stdout, stderr } = await runCli(['mcp', ...args]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(message);
});

it("takes no config from the client's working folder unasked", async () => {
  const cwd = folderWith({ 'stitchguard.yaml': 'policy: { mode: observe }' });
  const errorOf = async (...flags: string[]) =>
    (await runCli(['mcp', ...flags, '--', 'no-such-mcp-server'], { cwd })).stderr;
  expect(await errorOf()).toContain('stitchguard.yaml may have come with a project');
  expect(await errorOf('--no-config')).toContain('no such command');
});
