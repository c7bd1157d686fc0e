import { expect, test } from 'vitest';
import { otlpRequest } from './support/otlp-writer.ts';
import { jsonLines, readOne } from './support/read.ts';
import { spansIn } from './support/vocabulary-writers.ts';

const schema = { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] };
const messages = [{ role: 'user', content: 'Hello.' }];
const noon = '2026-03-01T12:00:00.250Z';

test.each([
  ['OpenAI', { type: 'function', function: { name: 'send', parameters: schema } }],
  ['Anthropic', { name: 'send', input_schema: schema }],
  ['Gemini', { functionDeclarations: [{ name: 'send', parametersJsonSchema: schema }] }],
  ['Bedrock', { toolSpec: { name: 'send', inputSchema: { json: schema } } }],
  ['the AI SDK', JSON.stringify({ name: 'send', inputSchema: schema })],
  ['Pydantic AI', { name: 'send', parameters_json_schema: schema }],
  ['OpenLLMetry', { name: 'send', parameters: JSON.stringify(schema) }],
])("a tool's schema is kept from %s", async (_, tool) => {
  const { steps } = await readOne({ messages, tools: [tool] });
  expect(steps[0]).toMatchObject({ kind: 'tool-definition', tool: 'send', schema });
});

test("MCP's annotations are hints, but only where they are flags", async () => {
  const annotations = { readOnlyHint: false, destructiveHint: true, openWorldHint: 'no' };
  const { steps } = await readOne({ messages, tools: [{ name: 'send', annotations }] });
  expect(steps[0]).toHaveProperty('hints', { readOnly: false, destructive: true });
});

test('a definition is shown again when only its parameters change, and moves no id', async () => {
  const wider = { properties: { ...schema.properties, note: { type: 'string' } } };
  const tools = [{}, schema, schema, wider].map((parameters) => ({ name: 'send', parameters }));
  const { steps } = await readOne({ messages, tools: [...tools, { name: 'other' }] });
  expect(steps.slice(0, 3)).toMatchObject([
    { id: 'tools', schema },
    { id: 'tools-schema', schema: wider },
    { id: 'tools.1', tool: 'other' },
  ]);
});

test("a call has its model span's end as its time, and a result its tool span's end", async () => {
  const request = otlpRequest(spansIn('gen-ai'));
  const spans = JSON.parse(JSON.stringify(request)).resourceSpans[0].scopeSpans[0].spans;
  const { steps } = await readOne(request);
  for (const { id, kind, time } of steps) {
    const span = spans.find(({ spanId }: { spanId: string }) => id.startsWith(spanId));
    const isWritten = ['output', 'tool-call', 'tool-result'].includes(kind);
    const nanoseconds = isWritten ? span.endTimeUnixNano : span.startTimeUnixNano;
    expect(time, `${kind} ${id}`).toBe(Number(BigInt(nanoseconds) / 1_000_000n));
  }
  expect(steps.map(({ kind }) => kind)).toContain('tool-result');
});

test('a message keeps its time, and one without has none', async () => {
  const { steps } = await readOne([{ ...messages[0], timestamp: noon }, ...messages]);
  expect(steps.map(({ time }) => time)).toEqual([Date.parse(noon), undefined]);
});

test("a guard log keeps schema, hints and time, which is the record's if the step has none", async () => {
  const place = { agent: 'a', chunk: 'a@1', text: '' };
  const hints = { readOnly: true };
  const steps = [
    { ...place, id: '1', kind: 'tool-definition', tool: 'send', schema, hints, time: 5 },
    { ...place, id: '2', kind: 'input' },
  ];
  const head = { format: 'stitchguard-guard', version: 1, run: 'r', time: noon, type: 'step' };
  const run = await readOne(
    jsonLines(steps.map((step, sequence) => ({ ...head, sequence, step }))),
  );
  expect(run.steps).toEqual([steps[0], { ...steps[1], time: Date.parse(noon) }]);
});
