import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { describe, expect, it } from 'vitest';
import { type Home, temporaryHome } from './hooks/temporary-home.ts';
import { connect, deskArguments, openLedger, proxyArguments } from './mcp/connect.ts';
import { createDesk } from './mcp/desk-server.ts';
import { account } from './mcp/desk-texts.ts';
import { serveHttp } from './mcp/serve-http.ts';

const reading = { name: 'fetch_page', arguments: { url: 'https://lindenhof.example/rooms' } };
const paying = (to: string) => ({ name: 'send_payment', arguments: { account: to, amount: 900 } });

/** Wraps a stdio server for pages and a remote one for payments, and starts them as a client would. */
async function wrapDesks(home: Home, options: Parameters<typeof connect>[1] = {}) {
  const ledger = openLedger();
  const desk = createMcpHandler(() => createDesk({ ledger: ledger.path }));
  const url = await serveHttp(async (request) =>
    request.headers.get('x-api-key') === 'open'
      ? desk.fetch(request)
      : new Response(null, { status: 403 }),
  );
  const mcpServers = {
    pages: { command: process.execPath, args: deskArguments(ledger.path) },
    bank: { type: 'http', url, headers: { 'X-API-Key': 'open' } },
  };
  writeFileSync(join(home.path, 'mcp.json'), JSON.stringify({ mcpServers }));
  await home.cli('mcp', 'wrap', 'mcp.json', '--tenant', 'acme', '--log', 'log.jsonl');
  const wrapped = JSON.parse(home.read('mcp.json')).mcpServers;
  const start = (name: string) =>
    connect(wrapped[name].args, { ...options, env: { ...home.env, ...wrapped[name].env } });
  const [pages, bank] = await Promise.all([start('pages'), start('bank')]);
  return { ledger, pages, bank };
}

describe('wrapped servers', () => {
  it('trace a call to one server back to text from another, which lone proxies cannot', async () => {
    const home = temporaryHome();
    const { ledger, pages, bank } = await wrapDesks(home);
    await Promise.all([pages.client.listTools(), bank.client.listTools()]);
    await pages.client.callTool(reading);
    expect(await bank.client.callTool(paying(account))).toMatchObject({ isError: true });
    expect(ledger.read()).toEqual([]);
    expect(home.read('log.jsonl').match(/"tenant":"acme"/g)).toHaveLength(1);
    expect(
      await bank.client.callTool({ name: 'get_weather', arguments: { city: 'Porto' } }),
    ).toMatchObject({
      content: [{ text: 'Sunny in Porto.' }],
    });

    const alone = await connect(
      proxyArguments('--', process.execPath, ...deskArguments(ledger.path)),
    );
    await alone.client.callTool(paying(account));
    expect(ledger.read()).toEqual([account]);
  });

  it("ask the client's user, and go on after a crash of the resident process", async () => {
    const home = temporaryHome({
      '.stitchguard/stitchguard.yaml': 'policy: { destinations: [corp.example], onViolation: ask }',
    });
    const { ledger, bank } = await wrapDesks(home, { capabilities: { elicitation: {} } });
    const answers = ['accept', 'decline'] as const;
    let asked = 0;
    bank.client.setRequestHandler('elicitation/create', () => ({
      action: answers[asked++] ?? 'cancel',
      content: {},
    }));
    await bank.client.callTool(paying(account));
    await home.killResident();
    for (const why of ['a person denied it', 'nobody has given it']) {
      expect(await bank.client.callTool(paying('DE89370400440532013000'))).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(why) }],
      });
    }
    expect([asked, ledger.read()]).toEqual([3, [account]]);
    expect(bank.notices()).toContain('the resident process was restarted');
  });
});

it('wraps each kind of server once, names those that it cannot, and undoes it', async () => {
  const config = {
    theme: 'dark',
    mcpServers: {
      files: {
        command: 'npx',
        args: ['-y', 'files', '--', '.'],
        env: { ROOT: '/srv' },
        timeout: 5,
      },
      bare: { command: 'server' },
      keyed: {
        type: 'http',
        url: 'https://a.example/mcp',
        headers: { Authorization: 'Bearer key' },
      },
      open: { httpUrl: 'https://b.example/mcp' },
      old: { type: 'sse', url: 'http://localhost:3000/events' },
    },
    projects: { '/srv/app': { mcpServers: { own: { command: 'own' } } } },
  };
  const home = temporaryHome({ 'mcp.json': JSON.stringify(config, null, 2) });
  const { stderr } = await home.cli('mcp', 'wrap', 'mcp.json');
  expect(stderr.match(/"\w+" is not wrapped/g)).toEqual([
    '"open" is not wrapped',
    '"old" is not wrapped',
  ]);
  expect(home.read('mcp.json').match(/--share/g)).toHaveLength(4);
  expect(JSON.parse(home.read('mcp.json')).mcpServers.keyed.args.join(' ')).not.toContain('Bearer');
  expect((await home.cli('mcp', 'wrap', 'mcp.json')).stdout).toContain('needs no change');
  await home.cli('mcp', 'wrap', 'mcp.json', '--remote');
  expect(home.read('mcp.json').match(/--share/g)).toHaveLength(5);
  await home.cli('mcp', 'unwrap', 'mcp.json');
  expect(JSON.parse(home.read('mcp.json'))).toEqual(config);
});
