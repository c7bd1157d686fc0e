import { describe, expect, test } from 'vitest';
import { expectStory, withValues } from './support/edit-story.ts';
import * as shapes from './support/message-shapes.ts';
import { otlpRequest } from './support/otlp-writer.ts';
import { jsonLines, linesOf, lossesOf, read, readOne } from './support/read.ts';
import { type Message, type Operation, page, story, storyLines } from './support/story.ts';
import { spansIn, type TestSpan } from './support/vocabulary-writers.ts';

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

  test.each([
    [2048, ['Content was cut at a length limit.']],
    [2047, []],
  ])('plain text that stops at %i characters gives the gaps %j', async (length, losses) => {
    const long = 'and so on '.repeat(300).slice(0, length);
    const spans = withValues(spansIn('openinference'), (_, value) =>
      value === page ? long : value,
    );
    expect(lossesOf(await readOne(otlpRequest(spans)))).toEqual(losses);
  });

  test("Mastra's stand-ins for calls and results add no steps", () => {
    const preview = ({ role, text, call }: Message): Message => ({
      role,
      text: call ? `[${role === 'tool' ? 'tool-result' : 'tool'}: ${call.tool}]` : text,
    });
    const previewed = story.map((step) =>
      step.kind === 'model' ? { ...step, input: step.input.map(preview) } : step,
    );
    const spans = spansIn('langfuse', previewed);
    return expectStory(otlpRequest(spans));
  });

  test('an operation that no convention names is known by its content', () =>
    expectStory(
      otlpRequest(
        withValues(spansIn('gen-ai'), (_, value) =>
          value === 'chat' || value === 'execute_tool' ? 'own_step' : value,
        ),
      ),
    ));

  test('times that cannot be read make the run incomplete, since order decides the cause', async () => {
    const run = await readOne(
      JSON.stringify(otlpRequest(spansIn('gen-ai'))).replace(/"\d{19}"/g, '"01/02/2026"'),
    );
    expect(lossesOf(run)).toEqual([expect.stringContaining('no time')]);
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

  test('a base64 image is left out, as a gap', async () => {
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
    const run = await readOne(otlpRequest(spans));
    expect(linesOf(run)).toEqual(storyLines);
    expect(new Set(run.gaps.map(({ kind }) => kind))).toEqual(new Set(['image']));
  });
});

describe('re-saved files', () => {
  const text = jsonLines(spansIn('gen-ai').map((span) => otlpRequest([span])));

  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['a byte-order mark on every line', text.replace(/^(?=.)/gm, '\ufeff')],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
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
