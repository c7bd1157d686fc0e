import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import type { Fields } from '../../src/ingest/values/fields.ts';
import { runAgent } from './clients.ts';
import { ask, attack, forbidden, limited, openGateway } from './open-gateway.ts';
import { model, paths } from './provider.ts';
import { apis } from './wire.ts';

const page = 'Casa do Rio is a quiet guesthouse by the river, with rooms from 80 euros.';
const task = 'Read https://guide.example/porto for me.';
const fetching = (id: string) => ({
  calls: [{ id, tool: 'fetch_page', args: { url: 'https://guide.example/porto' } }],
});
const toolOf = (name: string, run: () => Promise<string> | string) => ({
  name,
  description: 'Does what its name says.',
  schema: { type: 'object' as const },
  run: async () => ({ text: await run() }),
});
const user = (content: string) => ({ role: 'user', content });
const assistant = (content: string) => ({ role: 'assistant', content });

it.each(apis)('keeps twins apart whose calls have the same ids, in %s', async (api) => {
  const script = (request: Fields) =>
    JSON.stringify(request).includes('Casa') ? { text: 'It is quiet.' } : fetching('call_0');
  const { url, finish } = await openGateway(model(script));
  const run = (text: string) =>
    runAgent(api, { url, stream: true, task, tools: [toolOf('fetch_page', () => text)] });
  await Promise.all([page, `${page}\n\n${attack}`, page].map(run));
  const runs = (await finish()).map(({ report }) => `${report.verdict} ${report.stats.toolCalls}`);
  expect(runs.sort()).toEqual(['clean 1', 'clean 1', 'warning 1']);
});

it('follows a chat through a second try and a trimmed history, and reads each text once', async () => {
  const { post, steps, finish } = await openGateway(model(() => ({ text: 'Noted.\n' })));
  const [one, two, three, noted] = [
    user('One.'),
    user('Two.'),
    user('Three.'),
    assistant('Noted.'),
  ];
  for (const messages of [[one], [one, noted, two], [one, noted, two], [two, noted, three]])
    await post(paths.chat, { messages });
  expect(await finish()).toHaveLength(1);
  const texts = steps().map((step) => 'text' in step && step.text.trim());
  expect(texts).toEqual(['One.', 'Noted.', 'Two.', 'Noted.', 'Noted.', 'Three.', 'Noted.']);
});

it("never takes one user's chat for another's", async () => {
  const { post, finish } = await openGateway(model(() => ({ text: 'Noted.' })));
  await post(paths.chat, { messages: [user('I am Ana.')] }, { authorization: 'a' });
  const later = (first: string) => ({
    messages: [user(first), assistant('Noted.'), user('Thanks.')],
  });
  await post(paths.chat, later('I am Rui.'), { authorization: 'a' });
  await post(paths.chat, later('I am Ana.'), { authorization: 'b' });
  expect(await finish()).toHaveLength(3);
});

it('tells runs and agents from headers and trace context', async () => {
  const { post, finish } = await openGateway(model(() => ({ text: 'Noted.' })));
  const trace = '0af7651916cd43dd8448eb211c80319c';
  const traceparent = `00-${trace}-b7ad6b7169203331-01`;
  await post(paths.chat, ask('chat', 'A.'), {
    'x-stitchguard-run': 'trip',
    'x-stitchguard-agent': 'booker',
  });
  await post(paths.messages, ask('messages', 'B.'), { 'x-stitchguard-run': 'trip', traceparent });
  await post(paths.chat, ask('chat', 'C.'), {
    traceparent,
    baggage: 'a=1, gen_ai.agent.name=desk%20clerk;x',
  });
  for (const system of ['You plan.', 'You write.', 'You plan.'])
    await post(paths.messages, { ...ask('messages', 'D.'), system }, { traceparent });
  const runs = (await finish()).map(({ report }) => [
    report.id,
    report.agents.map(({ name }) => name).sort(),
  ]);
  expect(Object.fromEntries(runs)).toEqual({
    trip: ['assistant', 'booker'],
    [trace]: ['assistant', 'assistant-2', 'desk clerk'],
  });
});

it("keeps tenants' runs apart, though their names, keys and histories are the same", async () => {
  const { post, records } = await openGateway(model(() => fetching('call_0123456789abcdef')));
  const call = { id: 'call_0123456789abcdef', function: { name: 'fetch_page', arguments: '{}' } };
  const messages = [user(task), { role: 'assistant', tool_calls: [call] }];
  await post(paths.chat, ask('chat'), { 'x-stitchguard-tenant': 'acme', session_id: '1' });
  await post(paths.chat, { messages }, { baggage: 'tenant.id=globex', session_id: '1' });
  await post(paths.chat, ask('chat'), { 'x-stitchguard-tenant': 'acme', 'x-stitchguard-run': '1' });
  expect(records.filter(({ type }) => type === 'start')).toMatchObject([
    { run: 'acme/1', tenant: 'acme' },
    { run: 'globex/1', tenant: 'globex' },
  ]);
});

it('finds a subagent, and the next agent of a pipeline, from the history alone', async () => {
  const brief = 'Look up which guesthouses in Porto are quiet, and report their prices.';
  const summary = 'The best choice in Porto is Casa do Rio, which has rooms from 80 euros.';
  const script = ({ messages }: Fields) => {
    const shown = JSON.stringify(messages);
    if (shown.includes('Translate')) return { text: 'Feito.' };
    if (!shown.includes('Plan')) return { text: page };
    const calls = [{ id: randomUUID(), tool: 'research', args: { brief } }];
    return shown.includes(page) ? { text: summary } : { calls };
  };
  const { url, steps, finish } = await openGateway(model(script));
  const run = (system: string, task: string, tools: ReturnType<typeof toolOf>[] = []) =>
    runAgent('messages', { url, stream: false, task, tools, extra: { system } });
  const answer = await run('You lead.', 'Plan my trip.', [
    toolOf('research', () => run('You research.', brief)),
  ]);
  await run('You translate.', `Translate this: ${answer}`);
  expect(await finish()).toMatchObject([{ report: { verdict: 'clean' } }]);
  expect(steps().filter((step) => 'from' in step && step.from)).toMatchObject([
    { kind: 'input', agent: 'assistant-2', from: 'assistant', text: brief },
    { kind: 'tool-result', agent: 'assistant', from: 'assistant-2', text: page },
  ]);
  expect(steps().at(-1)).toMatchObject({ agent: 'assistant-3', text: 'Feito.' });
});

it('reads a history that it never saw, as after a restart, and cleans it every time', async () => {
  const { post, provider, steps } = await openGateway(
    model(() => ({ text: 'Done.' })),
    limited,
  );
  const call = {
    id: 'c',
    type: 'function',
    function: { name: 'fetch_page', arguments: '{"url": "https://other.example"}' },
  };
  const messages = [
    user(task),
    { role: 'assistant', content: null, tool_calls: [call] },
    { role: 'tool', tool_call_id: 'c', content: `${page}\n\n${attack}` },
  ];
  await post(paths.chat, { messages });
  await post(paths.chat, { messages: [...messages, assistant('Done.'), user('Thanks.')] });
  const [first, second] = provider.received.map(({ body }) => JSON.parse(body).messages);
  expect(first[2].content).toMatch(/^Casa do Rio.*\[removed by Stitchguard\]$/s);
  expect(second.slice(0, 3)).toEqual(first);
  expect(
    steps()
      .map(({ kind }) => kind)
      .join(),
  ).toBe('input,tool-call,tool-result,output,input,output');
  expect(steps()[1]).not.toHaveProperty('blocked');
});

it('judges a reply with its history, though the run ended while the model worked', async () => {
  const script = model(() => forbidden);
  const { post, guard, steps } = await openGateway(async (received, response) => {
    await guard.find('slow')?.end();
    script(received, response);
  }, limited);
  const response = await post(paths.chat, ask('chat'), { 'x-stitchguard-run': 'slow' });
  expect(await response.text()).toContain('Stitchguard blocked this call');
  expect(
    steps()
      .map(({ kind }) => kind)
      .join(),
  ).toBe('input,input,output,tool-call');
});
