import { describe, expect, test } from 'vitest';
import {
  changed,
  expectStory,
  FETCH,
  FIRST_RESEARCH_CALL,
  LAST_CALL,
  otherTrace,
  RESEARCHER,
  SECOND_RESEARCH_CALL,
  withValues,
} from './support/edit-story.ts';
import * as shapes from './support/message-shapes.ts';
import { anyValue, otlpRequest } from './support/otlp-writer.ts';
import { executionsOf, jsonLines, linesOf, lossesOf, read, readOne } from './support/read.ts';
import { page, story, storyLines } from './support/story.ts';
import { spanIdOf, spansIn, type TestSpan, traceId } from './support/vocabulary-writers.ts';

describe('broken trees', () => {
  const strayTool = changed(spansIn('gen-ai'), FETCH, () => ({
    traceId: otherTrace,
    parentId: undefined,
  }));

  test('a tool span that is the root of its own trace', () => expectStory(otlpRequest(strayTool)));

  test('such a tool goes to the run that asked for it, of two that overlap', async () => {
    const rival = withValues(spansIn('gen-ai'), (_, value) =>
      value.replaceAll('call_b', 'call_z'),
    ).map((span) => ({ ...span, traceId: 'ef'.repeat(16) }));
    const { runs } = await read(otlpRequest([...rival, ...strayTool]));
    expect(runs.map(linesOf)).toEqual([storyLines, storyLines]);
  });

  test('a tool span that belongs to nothing is reported as a fragment', async () => {
    const run = await readOne(otlpRequest(strayTool.filter((span) => span.traceId === otherTrace)));
    expect(linesOf(run)).toContain(`assistant tool-result fetch_page: ${page}`);
    expect(lossesOf(run)).toEqual([expect.stringContaining('fragment')]);
  });

  test("a parent in the previous turn's trace", () =>
    expectStory(
      otlpRequest(changed(spansIn('gen-ai'), LAST_CALL, () => ({ traceId: otherTrace }))),
    ));

  test('traces of one session are one run, and those of two are two', async () => {
    const turn = (trace: string, session: string, later: number) =>
      spansIn('gen-ai').map((span) => ({
        ...span,
        traceId: trace,
        start: span.start + later,
        end: span.end + later,
        attributes: { ...span.attributes, 'session.id': session },
      }));
    const joined = await readOne(
      otlpRequest([...turn(otherTrace, 's', 100), ...turn(traceId, 's', 0)]),
    );
    expect(joined.id).toBe(traceId);
    expect(executionsOf(joined)).toEqual([
      'coordinator',
      'researcher',
      'coordinator',
      'researcher',
    ]);
    expect(
      (await read(otlpRequest([...turn(otherTrace, 's', 100), ...turn(traceId, 't', 0)]))).runs,
    ).toHaveLength(2);
  });

  test('children before their root, and a batch delivered twice', () => {
    const [root, ...children] = spansIn('gen-ai');
    return expectStory(jsonLines([children, children, root ? [root] : []].map(otlpRequest)));
  });

  test('spans after the root has ended', () =>
    expectStory(otlpRequest(changed(spansIn('gen-ai'), 1, ({ start }) => ({ end: start + 1 })))));

  test("a sub-agent whose clock is behind its caller's", () =>
    expectStory(
      otlpRequest(
        spansIn('gen-ai').map((span) =>
          span.spanId >= spanIdOf(RESEARCHER)
            ? { ...span, start: span.start - 5000, end: span.end - 5000 }
            : span,
        ),
      ),
    ));

  test('parents that form a loop', () =>
    expectStory(otlpRequest(changed(spansIn('gen-ai'), 1, () => ({ parentId: spanIdOf(FETCH) })))));

  test('a chain of 20,000 spans', () => {
    const [root] = spansIn('gen-ai');
    const chain = Array.from({ length: 20_000 }, (_, at) => ({
      ...(root as TestSpan),
      attributes: {},
      spanId: spanIdOf(100 + at),
      parentId: spanIdOf(101 + at),
    }));
    return expectStory(
      otlpRequest([
        ...chain,
        ...changed(spansIn('gen-ai'), 1, () => ({ parentId: spanIdOf(100) })),
      ]),
    );
  });
});

describe('double recordings', () => {
  const isModel = ({ attributes }: TestSpan) => 'llm.request.type' in attributes;
  const second = spansIn('openllmetry')
    .filter(isModel)
    .map((span) => ({ ...span, name: 'openai.chat', spanId: span.spanId.replace('f', 'e') }));

  test('two instrumentations, one inside the other', () =>
    expectStory(
      otlpRequest([
        ...spansIn('openinference'),
        ...second.map((span) => ({ ...span, parentId: span.spanId.replace('e', 'f') })),
      ]),
    ));

  test('two instrumentations, side by side', () =>
    expectStory(otlpRequest([...spansIn('openinference'), ...second])));

  test("an agent span that repeats its children's tokens and messages", () => {
    const totals = {
      'gen_ai.usage.input_tokens': 900,
      'gen_ai.request.model': 'm',
      'gen_ai.output.messages': JSON.stringify([
        shapes.genAi({ role: 'assistant', text: 'Done.' }),
      ]),
    };
    return expectStory(
      otlpRequest(
        changed(spansIn('gen-ai'), RESEARCHER, ({ attributes }) => ({
          attributes: { ...attributes, ...totals },
        })),
      ),
    );
  });

  test('a result that a hook rewrote is read as the model saw it', () =>
    expectStory(
      otlpRequest(
        changed(spansIn('gen-ai'), FETCH, ({ attributes }) => ({
          attributes: { ...attributes, 'gen_ai.tool.call.result': 'The original.' },
        })),
      ),
    ));
});

test('three vocabularies in one trace, under a scope that nobody knows', () => {
  const from = (id: number, vocabulary: 'openinference' | 'openllmetry') =>
    spansIn(vocabulary).filter(({ spanId }) => spanId === spanIdOf(id));
  const rest = spansIn('gen-ai').filter(
    ({ spanId }) => ![FIRST_RESEARCH_CALL, SECOND_RESEARCH_CALL].map(spanIdOf).includes(spanId),
  );
  return expectStory(
    otlpRequest([
      ...rest,
      ...from(FIRST_RESEARCH_CALL, 'openinference'),
      ...from(SECOND_RESEARCH_CALL, 'openllmetry'),
    ]),
  );
});

test('messages in log records are joined to their spans, however often delivered', () => {
  const spans = spansIn('gen-ai 1.36');
  const logRecords = spans.flatMap(({ spanId, events = [] }) =>
    events.map(({ name, attributes }) => ({
      traceId,
      spanId,
      eventName: name,
      body: anyValue(JSON.parse(String(attributes['gen_ai.event.content']))),
    })),
  );
  const logs = {
    resourceLogs: [
      { scopeLogs: [{ logRecords: [...logRecords, { body: anyValue('An ordinary log line.') }] }] },
    ],
  };
  return expectStory(
    jsonLines([logs, otlpRequest(spans.map((span) => ({ ...span, events: [] }))), logs]),
  );
});

test('parallel executions of one agent keep their own calls and results', async () => {
  const research = story
    .filter(({ agent }) => agent === 'researcher')
    .map((operation) => ({
      ...operation,
      parent: operation.kind === 'agent' ? undefined : operation.parent,
    }));
  const first = spansIn('google-adk', research);
  const rival = withValues(first, (_, value) =>
    value.replaceAll('museum.example', 'zoo.example').replaceAll('18:30', '17:00'),
  ).map((span) => ({
    ...span,
    spanId: span.spanId.replace('f', 'e'),
    parentId: span.parentId?.replace('f', 'e'),
  }));
  const { steps } = await readOne(otlpRequest([...first, ...rival]));
  const chunks = [...new Set(steps.map(({ chunk }) => chunk))];
  const facts = chunks.map((chunk) =>
    JSON.stringify(steps.filter((step) => step.chunk === chunk)).match(/museum|zoo|18:30|17:00/g),
  );
  expect(facts.sort()).toEqual([
    ['museum', '18:30'],
    ['zoo', '17:00'],
  ]);
});

describe.each([
  ['openinference.span.kind', 'input.value', 'output.value'],
  ['mlflow.spanType', 'mlflow.spanInputs', 'mlflow.spanOutputs'],
])('with no model calls, a span whose %s', (kindKey, inputKey, outputKey) => {
  test.each([
    ['UNKNOWN', [expect.stringContaining('unknown kind')]],
    ['CHAIN', []],
    ['TOOL', []],
  ])('is %s loses %j', async (kind, losses) => {
    const spanOf = (id: number, label: string, output: string) => ({
      trace_id: traceId,
      span_id: spanIdOf(id),
      parent_id: id > 1 ? spanIdOf(1) : null,
      name: `step${id}`,
      start_time: `2025-03-04T10:00:0${id}Z`,
      end_time: `2025-03-04T10:00:0${9 - id}Z`,
      attributes: { [kindKey]: label, [inputKey]: 'Find a hotel.', [outputKey]: output },
    });
    const run = await readOne(jsonLines([spanOf(1, 'AGENT', 'Done.'), spanOf(2, kind, page)]));
    expect(lossesOf(run)).toEqual(losses);
  });
});
