import { expect, test } from 'vitest';
import { linesOf, lossesOf, readOne } from './support/read.ts';

const asks = { role: 'user', content: 'Look it up.' };
const answers = (...content: object[]) => ({ role: 'assistant', content });
const page = 'Closed on Mondays.';

async function linesAfter(...messages: object[]): Promise<string[]> {
  const run = await readOne({ messages: [asks, ...messages] });
  return [...linesOf(run).slice(1), ...lossesOf(run)].map((line) =>
    line.replace(/^assistant /, ''),
  );
}

test.each([
  [
    "the GenAI conventions' server tool",
    answers(
      { type: 'server_tool_call', id: '1', name: 'find', server_tool_call: { q: 'hours' } },
      { type: 'server_tool_call_response', id: '1', server_tool_call_response: page },
    ),
  ],
  [
    "OpenAI's MCP call",
    {
      type: 'mcp_call',
      id: '1',
      name: 'find',
      arguments: '{"q":"hours"}',
      output: page,
      error: null,
    },
  ],
  [
    "the AI SDK's stored part",
    answers({
      type: 'tool-find',
      toolCallId: '1',
      state: 'output-available',
      input: { q: 'hours' },
      output: page,
    }),
  ],
  [
    'a result under an unknown key',
    answers(
      { type: 'tool_use', id: '1', name: 'find', input: { q: 'hours' } },
      { type: 'tool_result', tool_use_id: '1', body: page },
    ),
  ],
])("%s is a call and its result, not the agent's words", async (_, message) => {
  expect(await linesAfter(message)).toEqual([
    'tool-call find: q: hours',
    `tool-result find: ${page}`,
  ]);
});

test('a hosted search gives its results, or a gap where the provider withheld them', async () => {
  const search = { type: 'file_search_call', id: '1', queries: ['hours'] };
  expect(await linesAfter({ ...search, results: [{ text: page }] })).toEqual([
    'tool-call file_search: [0]: hours',
    `tool-result file_search: ${page}`,
  ]);
  const gap = expect.stringContaining('missing or encrypted');
  expect(await linesAfter({ ...search, results: null })).toEqual([expect.any(String), gap]);
  const found = [{ title: 'Museum', encrypted_content: 'RW5j' }];
  expect(await linesAfter(answers({ type: 'web_search_tool_result', content: found }))).toEqual([
    'tool-result unknown: [{"title":"Museum"}]',
    gap,
  ]);
});

test.each([
  { type: 'document', source: { type: 'text', media_type: 'text/plain', data: page } },
  { type: 'file', mediaType: 'text/plain', data: btoa(page) },
  { type: 'search_result', content: [{ type: 'text', text: page }] },
])("an attached $type is not the user's words", async (part) => {
  const content = [part, { type: 'text', text: 'Sum it up.' }];
  expect(await linesAfter({ role: 'user', content })).toEqual([
    `tool-result attachment: ${page}`,
    'input: Sum it up.',
  ]);
});

test.each([
  {
    systemInstruction: { parts: [{ text: 'Be brief.' }] },
    contents: [{ role: 'user', parts: [{ text: 'Hours?' }] }],
    candidates: [{ content: { role: 'model', parts: [{ text: page }] } }],
  },
  {
    instructions: 'Be brief.',
    input: [{ role: 'user', content: 'Hours?' }],
    output: [answers({ type: 'output_text', text: page })],
  },
  { system: 'Be brief.', input: [{ role: 'user', content: 'Hours?' }], output: page },
])("a provider's own request is a transcript: %#", async (record) => {
  expect(linesOf(await readOne(record))).toEqual([
    'assistant instructions: Be brief.',
    'assistant input: Hours?',
    `assistant output: ${page}`,
  ]);
});

test("a tool's exception is its result", async () => {
  const pairs = (fields: Record<string, string>) =>
    Object.entries(fields).map(([key, stringValue]) => ({ key, value: { stringValue } }));
  const span = {
    traceId: 'ab'.repeat(16),
    spanId: 'cd'.repeat(8),
    name: 'execute_tool fetch',
    attributes: pairs({ 'gen_ai.operation.name': 'execute_tool' }),
    events: [{ name: 'exception', attributes: pairs({ 'exception.message': 'Refused.' }) }],
  };
  const { steps } = await readOne({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] });
  expect(steps.at(-1)).toMatchObject({ kind: 'tool-result', text: 'Refused.', failed: true });
});
