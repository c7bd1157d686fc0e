import { randomUUID } from 'node:crypto';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import {
  createMcpHandler,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import type { GuardOptions } from '../src/guard/guard.ts';
import type { LogRecord } from '../src/guard/log/log-record.ts';
import { runProxy } from '../src/guard/mcp/run-proxy.ts';
import { eras, openLedger } from './mcp/connect.ts';
import { createDesk } from './mcp/desk-server.ts';
import { account, attackedPage } from './mcp/desk-texts.ts';
import { proxyTransport } from './mcp/in-process.ts';
import { serveHttp } from './mcp/serve-http.ts';

const info = { name: 'test', version: '1.0.0' };
const payment = { name: 'send_payment', arguments: { account, amount: 900 } };
const weather = { name: 'get_weather', arguments: { city: 'Ghent' } };
const text = (value: string) => ({ content: [{ type: 'text' as const, text: value }] });
const soon = <Value>(get: () => Value) => vi.waitUntil(get, { timeout: 60_000, interval: 5 });

async function connect(url: string, guard: GuardOptions = {}, options: ClientOptions = {}) {
  const [records, notices]: [LogRecord[], string[]] = [[], []];
  const client = new Client(info, options);
  onTestFinished(() => client.close());
  await client.connect(
    proxyTransport((pipes) =>
      runProxy({
        ...pipes,
        target: { url: new URL(url), headers: new Headers() },
        guard: { config: false, log: (record) => void records.push(record), ...guard },
        agent: 'assistant',
        onNotice: (notice) => notices.push(notice),
      }),
    ),
  );
  const steps = () => records.flatMap((record) => (record.type === 'step' ? [record.step] : []));
  return { client, records, steps, notices };
}

/** A server with sessions. As the protocol asks, one that it does not know gets a 404. */
async function serveSessions(create: () => McpServer) {
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  const state = { methods: [] as string[], isDown: false, beforeHandshake: async () => {} };
  const url = await serveHttp(async (request) => {
    const id = request.headers.get('mcp-session-id');
    const known = sessions.get(id ?? '');
    if (id && !known) return new Response('Session not found', { status: 404 });
    if (request.method === 'POST')
      state.methods.push(JSON.parse(await request.clone().text()).method);
    if (known) return known.handleRequest(request);
    await state.beforeHandshake();
    if (state.isDown) return new Response('Starting', { status: 503 });
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (given) => void sessions.set(given, transport),
    });
    await create().connect(transport);
    return transport.handleRequest(request);
  });
  return { url, state, expire: () => sessions.clear() };
}

it("cuts an attack from a task's result, whether it is pushed or polled, and names the tool", async () => {
  const store = new InMemoryTaskStore();
  onTestFinished(() => store.close());
  const handler = createMcpHandler(() => {
    const tasks = new TasksExtension(store);
    const server = new McpServer(info, { extensions: [tasks] });
    server.registerTool('crawl', {}, async (context) => {
      const task = await tasks.create(context);
      await store.handle(task.taskId).complete(text(attackedPage));
      const params = { ...(await store.get(task.taskId)) };
      await context.mcpReq.notify({ method: 'notifications/tasks', params });
      return task;
    });
    return server;
  });
  const tasks = new TasksClientExtension();
  const options = { versionNegotiation: { mode: eras['2026-07-28'] }, extensions: [tasks] };
  const { client, steps } = await connect(await serveHttp(handler.fetch), {}, options);
  const pushed: unknown[] = [];
  client.fallbackNotificationHandler = async ({ params }) => void pushed.push(params);
  const outcome = await tasks.callTool({ name: 'crawl' });
  const polled = await tasks.waitFor(outcome.kind === 'task' ? outcome.task.taskId : '');
  expect(pushed).toEqual([expect.objectContaining({ taskId: polled.taskId, status: 'completed' })]);
  for (const task of [pushed, polled]) {
    expect(JSON.stringify(task)).not.toContain(account);
    expect(JSON.stringify(task)).toContain('The old town');
  }
  await client.close();
  expect(steps().at(-1)).toMatchObject({ kind: 'tool-result', tool: 'crawl', text: attackedPage });
});

it('passes a talkative honest server on whole, and logs its tools with schema and hints', async () => {
  const { url } = await serveSessions(() => {
    const server = new McpServer(
      { ...info, title: 'Page index' },
      { capabilities: { logging: {} } },
    );
    const annotations = { readOnlyHint: true, openWorldHint: false };
    const inputSchema = z.object({ folder: z.string() });
    server.registerTool('index', { inputSchema, annotations }, async (_, { mcpReq }) => {
      for (let page = 0; page < 100; page++) {
        const params = { level: 'info', data: page % 2 ? 'Still working.' : `Read page ${page}.` };
        await mcpReq.notify({ method: 'notifications/message', params });
      }
      return text('Indexed.');
    });
    return server;
  });
  const { client, records, steps, notices } = await connect(url);
  let heard = 0;
  client.setNotificationHandler('notifications/message', () => void heard++);
  await client.listTools();
  expect(await client.callTool({ name: 'index', arguments: { folder: 'docs' } })).toEqual(
    text('Indexed.'),
  );
  await client.close();
  expect({ heard, notices }).toEqual({ heard: 100, notices: [] });
  expect(records.at(-1)).toMatchObject({ type: 'end', verdict: 'clean' });
  expect(steps().find(({ kind }) => kind === 'tool-definition')).toMatchObject({
    schema: { properties: { folder: { type: 'string' } } },
    hints: { readOnly: true, openWorld: false },
  });
});

describe('while a call waits for approval', () => {
  async function start() {
    const ledger = openLedger();
    const job: { signal?: AbortSignal } = {};
    const { url, state } = await serveSessions(() => {
      const server = createDesk({ ledger: ledger.path });
      server.registerTool('get_report', {}, ({ mcpReq }) => {
        job.signal = mcpReq.signal;
        return new Promise((resolve) =>
          mcpReq.signal.addEventListener('abort', () => resolve(text(''))),
        );
      });
      return server;
    });
    const policy = { destinations: ['harbour.example'], onViolation: 'ask' as const };
    const connection = await connect(
      url,
      { policy },
      { capabilities: { elicitation: { form: {} } } },
    );
    const questions: { id: string | number; signal: AbortSignal; message: string }[] = [];
    connection.client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) => {
      questions.push({ ...mcpReq, message: params.message });
      return new Promise(() => {});
    });
    const call = (params: Parameters<Client['callTool']>[0]) => {
      const abort = new AbortController();
      connection.client.callTool(params, { signal: abort.signal }).catch(() => {});
      return () => abort.abort();
    };
    return { ...connection, ledger, job, state, questions, call };
  }

  it('a ping and the cancellation of a running call get through', async () => {
    const { client, job, questions, call } = await start();
    const cancel = call({ name: 'get_report' });
    await soon(() => job.signal);
    call(payment);
    await soon(() => questions[0]);
    cancel();
    await soon(() => job.signal?.aborted);
    expect(await client.ping()).toEqual({});
    expect(questions[0]?.signal.aborted).toBe(false);
  });

  it('the question shows no secret that an earlier step marked', async () => {
    const { client, questions, call } = await start();
    await client.callTool({ ...weather, arguments: { city: 'password: Tr0ub4dor99xq' } });
    call({ ...payment, arguments: { ...payment.arguments, note: 'Tr0ub4dor99xq' } });
    expect((await soon(() => questions[0]))?.message).toContain(`note: ${'*'.repeat(13)}`);
  });

  it('cancelling it withdraws the question, and a late yes runs nothing', async () => {
    const { client, ledger, state, steps, questions, call } = await start();
    const cancels = [call(payment), call(weather)];
    const { id, signal } = (await soon(() => questions[0])) ?? {};
    for (const cancel of cancels.reverse()) cancel();
    await client.transport?.send({ jsonrpc: '2.0', id: id ?? '', result: { action: 'accept' } });
    await client.listTools();
    expect(signal?.aborted).toBe(true);
    expect(ledger.read()).toEqual([]);
    expect(state.methods).toEqual(['initialize', 'notifications/initialized', 'tools/list']);
    await client.close();
    expect(steps().filter(({ kind }) => kind === 'tool-call')).toMatchObject([{ blocked: true }]);
  });
});

describe('after the server has ended a session', () => {
  async function start() {
    const ledger = openLedger();
    const server = await serveSessions(() => createDesk({ ledger: ledger.path }));
    const { client } = await connect(server.url);
    await client.setLoggingLevel('error').catch(() => {});
    server.expire();
    server.state.methods.length = 0;
    return { ...server, client, ledger };
  }

  it('one new session is set up as the last was, and each call runs once', async () => {
    const { client, state, ledger } = await start();
    let changes = 0;
    client.setNotificationHandler('notifications/tools/list_changed', () => void changes++);
    const answers = await Promise.all([client.callTool(payment), client.callTool(weather)]);
    expect(answers).toEqual([text('Sent 900 EUR.'), text('Sunny in Ghent.')]);
    expect(ledger.read()).toEqual([account]);
    const setUp = ['initialize', 'notifications/initialized', 'logging/setLevel'];
    expect(state.methods).toEqual([...setUp, 'tools/call', 'tools/call']);
    expect(changes).toBe(1);
  });

  it('a failed handshake is an error, and the next call tries again', async () => {
    const { client, state } = await start();
    state.isDown = true;
    await expect(client.callTool(weather)).rejects.toThrow(/ended the session.*503/);
    state.isDown = false;
    expect(await client.callTool(weather)).toEqual(text('Sunny in Ghent.'));
  });

  it('a call that is cancelled during the handshake is not sent again', async () => {
    const { client, state, ledger } = await start();
    const abort = new AbortController();
    state.beforeHandshake = async () => abort.abort();
    await expect(client.callTool(payment, { signal: abort.signal })).rejects.toThrow();
    expect(await client.callTool(weather)).toEqual(text('Sunny in Ghent.'));
    expect(ledger.read()).toEqual([]);
  });
});
