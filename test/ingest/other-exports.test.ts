import { describe, expect, test } from 'vitest';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { attributesOf } from '../../src/ingest/spans/span-fields.ts';
import { folderWith } from '../support/folder.ts';
import { collect, jsonLines, linesOf, read, readOne } from './support/read.ts';

const question = { role: 'user', content: 'Hi' };
const answer = { role: 'assistant', content: 'Hello' };
const exchange = ['assistant input: Hi', 'assistant output: Hello'];
const messages = [question];

test.each([
  { messages, response: answer },
  { messages, response: 'Hello' },
  { messages, output: 'Hello' },
  { messages, response: { output: [answer] } },
  { messages: [question, answer], output: 'Hello' },
  { request: { messages }, response: { choices: [{ message: answer }] } },
  { values: { messages: [question, answer] } },
  {
    conversations: [
      { from: 'human', value: 'Hi' },
      { from: 'gpt', value: 'Hello' },
    ],
  },
])('the answer is read once from %j', async (record) => {
  expect(linesOf(await readOne(record))).toEqual(exchange);
});

test('an answer of an unknown shape is read as text', async () => {
  const run = await readOne({ messages, response: { said: 'Hello' } });
  expect(linesOf(run).at(-1)).toBe('assistant output: {"said":"Hello"}');
});

test('a message of an unknown role keeps its call, and its result stays a result', async () => {
  const run = await readOne([
    { role: 'planner', tool_calls: [{ id: 'c', function: { name: 'fetch', arguments: '{}' } }] },
    { role: 'environment', tool_call_id: 'c', content: 'A page' },
  ]);
  expect(linesOf(run)).toEqual([
    'assistant tool-call fetch: ',
    'assistant tool-result fetch: A page',
  ]);
});

test('a fault in indented JSON is named by its line', async () => {
  const { errors } = await read('{\n  "id": "a",\n  "messages": []\n  "tools": []\n}\n');
  expect(errors).toEqual(['f.json:1: not valid JSON at line 4']);
});

test("Python's console exporter may print log records among its spans", async () => {
  const context = { trace_id: `0x${'a1'.repeat(16)}`, span_id: `0x${'b2'.repeat(8)}` };
  const log = (event_name: string, body: unknown) => ({
    ...context,
    body,
    event_name,
    severity_number: null,
    observed_timestamp: '2026-01-01T00:00:00.5Z',
  });
  const records = [
    log('gen_ai.user.message', question),
    log('', 'connected'),
    log('gen_ai.choice', { index: 0, message: answer }),
    { name: 'chat', context, attributes: { 'gen_ai.operation.name': 'chat' } },
  ];
  expect(linesOf(await readOne(jsonLines(records)))).toEqual(exchange);
});

test('an OTLP value may spell out its unset fields', () => {
  const unset = { string_value: null, double_value: null, int_value: null, array_value: null };
  const pairs = [
    { key: 'count', value: { ...unset, int_value: 3 } },
    { key: 'list', value: { ...unset, array_value: { values: [{ string_value: 'a' }] } } },
    { key: 'none', value: unset },
  ];
  expect(attributesOf(pairs)).toEqual({ count: 3, list: ['a'], none: null });
});

describe('CSV', () => {
  const header = 'id,traceId,type,startTime,input,output';
  const row = (trace: string, output = 'Hello') =>
    `1,${trace},GENERATION,2026-01-01 00:00:00,Hi,${output}`;
  const table = `${header}\n${row('a')}\n`;

  test.each([
    ['semicolons', table.replaceAll(',', ';')],
    ['spaces after its commas', `${table.replaceAll(',', ', ')}  \n`],
    ['tabs', table.replaceAll(',', '\t')],
    ['a byte-order mark and empty rows', `\ufeff${table}\n,,,,,\n`],
    ['UTF-16', Buffer.from(`\ufeff${table}`, 'utf16le')],
  ])('may have %s', async (_, content) => {
    expect(linesOf(await readOne(content))).toEqual(exchange);
  });

  test('a bad row is named by its line, and loses no other', async () => {
    const rows = [header, row('a', '"Two\nlines"'), row('b', 'Hello, you'), row('c')];
    const { runs, errors } = await read(rows.join('\n'));
    expect(runs.map(({ id }) => id)).toEqual(['a', 'c']);
    expect(errors).toEqual([expect.stringMatching(/^f\.json:4: the row has 7 cells/)]);
  });

  test('a table of something else is passed over in a folder', async () => {
    const folder = folderWith({ 'a.csv': table, 'scores.csv': 'trace_id,score\na,1\n' });
    expect(await collect(readRuns([folder]))).toMatchObject({ runs: [{ id: 'a' }], errors: [] });
  });

  test("Phoenix's data frame keeps its messages as Python prints them", async () => {
    const cell = ({ role, content }: typeof question) =>
      `"[{'message.role': '${role}', 'message.content': '${content}'}]"`;
    const rows = [
      'context.span_id,name,span_kind,context.trace_id,attributes.llm.input_messages,attributes.llm.output_messages',
      `1,chat,LLM,a,${cell(question)},${cell(answer)}`,
    ];
    expect(linesOf(await readOne(rows.join('\n')))).toEqual(exchange);
  });
});
