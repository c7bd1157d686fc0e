import { describe, expect, test } from 'vitest';
import { anyValue, otlpRequest } from './support/container-writers.ts';
import * as shapes from './support/message-shapes.ts';
import { executionsOf, jsonLines, linesOf, lossesOf, read, readOne } from './support/read.ts';
import { type Message, type Operation, page, story, storyLines } from './support/story.ts';
import { spanIdOf, spansIn, type TestSpan, traceId } from './support/vocabulary-writers.ts';

const [LAST_CALL, RESEARCHER, FIRST_RESEARCH_CALL, FETCH, SECOND_RESEARCH_CALL] = [4, 5, 6, 7, 8];
const otherTrace = 'cd'.repeat(16);

function changed(
  spans: TestSpan[],
  id: number,
  change: (span: TestSpan) => Partial<TestSpan>,
): TestSpan[] {
  return spans.map((span) => (span.spanId === spanIdOf(id) ? { ...span, ...change(span) } : span));
}

function withValues(
  spans: TestSpan[],
  change: (key: string, value: string) => unknown,
): TestSpan[] {
  return spans.map((span) => ({
    ...span,
    attributes: Object.fromEntries(
      Object.entries(span.attributes).map(([key, value]) => [key, change(key, String(value))]),
    ),
  }));
}

async function expectStory(content: unknown): Promise<void> {
  const run = await readOne(content);
  expect(linesOf(run)).toEqual(storyLines);
  expect(lossesOf(run)).toEqual([]);
  expect([run.modelCalls, run.toolCalls]).toEqual([4, 2]);
}

describe('the limit of 128 attributes', () => {
  const turns = Array.from({ length: 40 }, (_, turn): Message[] => [
    { role: 'user', text: `Question ${turn}` },
    { role: 'assistant', text: `Answer ${turn}` },
  ]).flat();
  const calls = Array.from(
    { length: 40 },
    (_, turn): Operation => ({
      kind: 'model',
      agent: '',
      id: turn + 2,
      parent: 1,
      start: 2 * turn + 1,
      end: 2 * turn + 2,
      input: turns.slice(0, 2 * turn + 1),
      output: { role: 'assistant', text: `Answer ${turn}` },
      tools: [],
    }),
  );
  const spans = spansIn('openinference', [
    { kind: 'agent', agent: 'tutor', id: 1, start: 0, end: 99 },
    ...calls,
  ]);
  const limited = (all: TestSpan[], keep: (entries: [string, unknown][]) => [string, unknown][]) =>
    all.map((span) => {
      const entries = Object.entries(span.attributes);
      return {
        ...span,
        attributes: Object.fromEntries(keep(entries)),
        dropped: Math.max(0, entries.length - 128),
      };
    });
  const lines = turns.map(
    ({ role, text }) => `tutor ${role === 'user' ? 'input' : 'output'}: ${text}`,
  );

  test('losing the first loses only history, even with the kind and half a message', async () => {
    const run = await readOne(otlpRequest(limited(spans, (entries) => entries.slice(-127))));
    expect(linesOf(run)).toEqual(lines);
    expect(run.gaps).toEqual([]);
  });

  test('losing the first is a gap when no earlier call showed them', async () => {
    const run = await readOne(
      otlpRequest(limited(spans.slice(-1), (entries) => entries.slice(-128))),
    );
    expect(lossesOf(run)).toEqual(['A span lost attributes at the limit on their number.']);
  });

  test('losing the last is made up for by the raw values', async () => {
    const withRaw = spans.map((span, index) => {
      const call = calls[index - 1];
      if (call?.kind !== 'model') return span;
      const raw = {
        'input.value': JSON.stringify({ messages: call.input.map(shapes.openAi) }),
        'output.value': JSON.stringify(shapes.openAi(call.output)),
      };
      return { ...span, attributes: { ...raw, ...span.attributes } };
    });
    const run = await readOne(otlpRequest(limited(withRaw, (entries) => entries.slice(0, 128))));
    expect(linesOf(run)).toEqual(lines);
    expect(run.gaps).toEqual([]);
  });

  test('losing the last is a gap without them', async () => {
    const run = await readOne(otlpRequest(limited(spans, (entries) => entries.slice(0, 128))));
    expect(run.gaps).toContainEqual(
      expect.objectContaining({
        remedy: expect.stringContaining('OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT'),
      }),
    );
  });
});

describe('damaged values', () => {
  test('JSON cut in the middle of a string keeps what is left, and is a gap', async () => {
    const spans = withValues(spansIn('gen-ai'), (key, value) =>
      key === 'gen_ai.output.messages' && value.includes('any day')
        ? value.slice(0, value.indexOf('Monday'))
        : value,
    );
    const run = await readOne(otlpRequest(spans));
    expect(linesOf(run)).toEqual([
      ...storyLines.slice(0, -1),
      'coordinator output: Go on any day but ',
    ]);
    expect(lossesOf(run)).toEqual(['Content was cut at a length limit.']);
  });

  test("a history that is cut inside a tool's result does not shorten that result", async () => {
    const spans = withValues(spansIn('gen-ai'), (key, value) =>
      key === 'gen_ai.input.messages' && value.includes('18:30')
        ? value.slice(0, value.indexOf('18:30'))
        : value,
    );
    expect(linesOf(await readOne(otlpRequest(spans)))).toEqual(storyLines);
  });

  test('JSON encoded twice', () =>
    expectStory(
      otlpRequest(
        withValues(spansIn('gen-ai'), (_, value) =>
          /^[[{]/.test(value) ? JSON.stringify(value) : value,
        ),
      ),
    ));

  test('Python repr in place of JSON', () => {
    const repr = (value: unknown): string => {
      if (typeof value === 'string')
        return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')}'`;
      if (Array.isArray(value)) return `[${value.map(repr).join(', ')}]`;
      return `{${Object.entries(value as object)
        .map(([key, item]) => `${repr(key)}: ${repr(item)}`)
        .join(', ')}, }`;
    };
    return expectStory(
      otlpRequest(
        withValues(spansIn('gen-ai'), (_, value) =>
          /^[[{]/.test(value) ? repr(JSON.parse(value)) : value,
        ),
      ),
    );
  });

  test('real nested values in place of JSON', () =>
    expectStory(
      otlpRequest(
        withValues(spansIn('gen-ai'), (_, value) =>
          /^[[{]/.test(value) ? JSON.parse(value) : value,
        ),
      ),
    ));

  test('redacted content is a gap', async () => {
    const spans = withValues(spansIn('openinference'), (key, value) =>
      /content$|value$/.test(key) ? '__REDACTED__' : value,
    );
    expect(lossesOf(await readOne(otlpRequest(spans)))).toContain(
      'Content was redacted in the recording.',
    );
  });

  test('a base64 image is left out, as a minor gap', async () => {
    const image = {
      type: 'blob',
      modality: 'image',
      mime_type: 'image/png',
      content: 'iVBORw0K'.repeat(10_000),
    };
    const spans = withValues(spansIn('gen-ai'), (key, value) =>
      key === 'gen_ai.input.messages'
        ? value.replace('"parts":[', `$&${JSON.stringify(image)},`)
        : value,
    );
    await expectStory(otlpRequest(spans));
    expect((await readOne(otlpRequest(spans))).gaps[0]).toMatchObject({
      minor: true,
      message: expect.stringContaining('image'),
    });
  });
});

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

describe('re-saved files', () => {
  const text = jsonLines(spansIn('gen-ai').map((span) => otlpRequest([span])));

  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['a byte-order mark on every line', text.replace(/^(?=.)/gm, '\ufeff')],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['blank lines', `\n \n${text.replaceAll('\n', '\n\t\n\n')}`],
    ['no line breaks', text.replaceAll('\n', '')],
  ])('%s', (_, content) => expectStory(content));

  test('a half-written last line is an error that loses nothing else', async () => {
    const { runs, errors } = await read(text + text.slice(0, 200));
    expect(runs).toMatchObject([{ gaps: [] }]);
    expect(runs.map(linesOf)).toEqual([storyLines]);
    expect(errors).toEqual([
      'f.json:9: the JSON ends in the middle of a record: the file or line was cut',
    ]);
  });

  test('a run that lost a span to such a line is incomplete', async () => {
    const { runs } = await read(text.slice(0, -200));
    expect(runs.map(lossesOf)).toEqual([['A damaged record held spans of this run.']]);
  });
});
