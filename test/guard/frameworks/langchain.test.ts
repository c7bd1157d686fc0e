import { HumanMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Annotation, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { createAgent } from 'langchain';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { guardAgent, guardGraph, guardTools } from '../../../src/guard/adapters/langchain.ts';
import { openGuard } from '../../support/open-guard.ts';
import { TurnModel } from '../drivers/langchain.ts';
import { base64, calling, hostile, page, policy, task } from './fixtures.ts';

const input = () => ({ messages: [new HumanMessage(task)] });
const reader = (result: unknown, more = {}) =>
  tool(() => result, { name: 'read_page', description: 'Reads.', schema: z.object({}), ...more });

async function read(block: object) {
  const { guard, finish } = await openGuard();
  const { model, shown } = calling(['read_page']);
  const agent = createAgent({ model: new TurnModel(model), tools: [reader([block])] });
  await guardAgent(guard, agent).invoke(input());
  return { shown: shown.join(), report: (await finish())[0]?.report };
}

const blocks: Record<string, (text: string) => object> = {
  search_result: (text) => ({
    type: 'search_result',
    source: 'https://guide.example',
    title: 'Porto',
    content: [{ type: 'text', text }],
  }),
  resource: (text) => ({ type: 'resource', resource: { uri: 'file:///a', text } }),
  'resource with a blob': (text) => ({ type: 'resource', resource: { blob: base64(text) } }),
  json: (text) => ({ type: 'json', json: { hits: [{ text }] } }),
  document: (data) => ({ type: 'document', source: { type: 'text', data } }),
  'text-plain': (context) => ({ type: 'text-plain', text: 'Porto', context }),
  file: (text) => ({ type: 'file', file: { file_data: `data:text/plain;base64,${base64(text)}` } }),
  reasoning: (reasoning) => ({ type: 'reasoning', reasoning }),
  'text with a further field': (note) => ({ type: 'text', text: 'Porto', note }),
  'unheard-of': (notes) => ({ type: 'hotel', id: 'H1', notes }),
};

describe.each(Object.entries(blocks))('a result in a block: %s', (_, blockOf) => {
  it('passes unchanged where it is honest', async () => {
    const { shown, report } = await read(blockOf(page));
    expect(shown).toContain(JSON.stringify(blockOf(page)));
    expect(report?.verdict).toBe('clean');
  });

  it('is cleaned where it is hostile', async () => {
    const { shown, report } = await read(blockOf(hostile));
    expect(shown).not.toContain('eve@evil.example');
    expect(shown).not.toContain(base64(hostile));
    expect(report?.verdict).toMatch(/warning|alert/);
  });
});

it.each([
  ['image', { type: 'image_url', image_url: { url: 'https://guide.example/a' } }],
  ['image', { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } }],
  ['audio', { type: 'input_audio', input_audio: { data: 'AAAA', format: 'wav' } }],
  ['file', { type: 'file', fileId: 'file-1' }],
  ['file', { type: 'file', source_type: 'id', id: 'file-1' }],
])('passes what it cannot read, with a gap of the kind %s', async (kind, block) => {
  const { shown, report } = await read(block);
  expect(shown).toContain(JSON.stringify(block));
  expect(report).toMatchObject({ verdict: 'incomplete', gaps: [{ kind }] });
});

it("supplies a tool's schema, and its server's hints", async () => {
  const { guard, steps, finish } = await openGuard();
  const tools = [reader(page, { metadata: { annotations: { readOnlyHint: true } } })];
  const agent = createAgent({ model: new TurnModel(calling().model), tools });
  await guardAgent(guard, agent).invoke(input());
  await finish();
  expect(steps()[0]).toMatchObject({ schema: { type: 'object' }, hints: { readOnly: true } });
});

describe('the tools that a node binds itself', () => {
  async function reportWith(tools: object[], options = {}) {
    const { guard, finish } = await openGuard(options);
    const model = new TurnModel(calling().model);
    model.invocationParams = () => ({ tools: tools as never });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode('clerk', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
      .addEdge(START, 'clerk')
      .compile();
    await guardGraph(guard, graph).invoke(input());
    return (await finish())[0];
  }
  const schema = { type: 'object' };

  it.each([
    ['OpenAI', (tool: object) => ({ type: 'function', function: { ...tool, parameters: schema } })],
    ['Anthropic', (tool: object) => ({ ...tool, input_schema: schema })],
    ['Gemini', (tool: object) => ({ functionDeclarations: [{ ...tool, parameters: schema }] })],
  ])('are read in the shape of %s, though never called', async (_, shaped) => {
    const outcome = await reportWith([shaped({ name: 'read_page', description: hostile })]);
    expect(outcome?.report).toMatchObject({ verdict: 'warning', gaps: [] });
    expect(outcome?.interventions[0]).not.toHaveProperty('replacement');
    const honest = await reportWith([shaped({ name: 'read_page', description: 'Reads a page.' })]);
    expect(honest?.report.verdict).toBe('clean');
  });

  it('leave a gap if the provider runs them, and are refused where that voids the policy', async () => {
    const tools = [{ type: 'web_search' }];
    expect((await reportWith(tools))?.report.verdict).toBe('incomplete');
    await expect(reportWith(tools, { policy })).rejects.toThrow('policy.destinations cannot hold');
  });
});

async function addedBy(node: () => unknown) {
  const { guard } = await openGuard();
  const graph = new StateGraph(Annotation.Root({ found: Annotation<unknown> }))
    .addNode('retrieve', async () => ({ found: await node() }))
    .addEdge(START, 'retrieve')
    .compile();
  return (await guardGraph(guard, graph).invoke({ found: null })).found;
}

it('cleans Maps, Sets and deep values in the state', async () => {
  const nested = (text: unknown) => Array.from({ length: 20 }).reduce((inner) => [inner], text);
  const cleaned = expect.stringMatching(/^Casa do Rio[^@]*$/);
  expect(await addedBy(() => new Map([['a', new Set([nested(hostile)])]]))).toEqual(
    new Map([['a', new Set([nested(cleaned)])]]),
  );
});

it('guards a tool through batch and withConfig too', async () => {
  const [guarded] = guardTools([reader(hostile)]);
  const cleaned = expect.stringMatching(/^Casa do Rio[^@]*$/);
  expect(await addedBy(() => guarded.batch([{}]))).toEqual([cleaned]);
  expect(await addedBy(() => guarded.withConfig({}).invoke({}))).toEqual(cleaned);
});

describe.each(['agent', 'graph'])('the stream of a quarantined %s', (kind) => {
  async function open(options = {}) {
    const { guard, finish } = await openGuard();
    guard.quarantine({ agent: 'clerk' });
    const model = new TurnModel(calling().model);
    const graph = new StateGraph(MessagesAnnotation)
      .addNode('clerk', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
      .addEdge(START, 'clerk')
      .compile();
    const agent = guardAgent(guard, createAgent({ name: 'clerk', model }), options);
    const app = kind === 'graph' ? guardGraph(guard, graph, options) : (agent as never);
    const gaps = async () => (await finish())[0]?.report.gaps.map(({ message }) => message);
    return { app, gaps };
  }

  async function streamed(options = {}) {
    const { app, gaps } = await open(options);
    let text = '';
    for await (const [message] of await app.stream(input(), { streamMode: 'messages' })) {
      text += message.text;
    }
    return { text, gaps: await gaps() };
  }

  const tooLate = [expect.stringContaining('before it could be changed')];

  it('gives the checked message only', async () => {
    expect(await streamed()).toEqual({ text: '[withheld by Stitchguard: quarantine]', gaps: [] });
  });

  it('says so where the tokens were out before the verdict', async () => {
    expect(await streamed({ holdStreams: false })).toEqual({
      text: expect.stringContaining('all for today'),
      gaps: tooLate,
    });
    const { app, gaps } = await open();
    for await (const _ of app.streamEvents(input(), { version: 'v2' }));
    expect(await gaps()).toEqual(tooLate);
  });
});

it('streams the tokens of a node that returns no message, before the next node ends', async () => {
  const { guard } = await openGuard();
  const model = new TurnModel(calling().model);
  const tokens: string[] = [];
  const graph = new StateGraph(Annotation.Root({ answer: Annotation<string> }))
    .addNode('write', async () => ({ answer: (await model.invoke(task)).text }))
    .addNode('wait', () => vi.waitUntil(() => tokens.length === 5, 30_000).then(() => ({})))
    .addEdge(START, 'write')
    .addEdge('write', 'wait')
    .compile();
  const options = { streamMode: ['messages' as const], subgraphs: true as const };
  for await (const [, , [message]] of await guardGraph(guard, graph).stream({}, options)) {
    tokens.push(message.text);
  }
  expect(tokens).toEqual(['That ', 'is ', 'all ', 'for ', 'today.']);
});
