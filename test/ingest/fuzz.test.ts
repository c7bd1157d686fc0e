import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, StitchguardError } from '../../src/core/errors.ts';
import { textOf } from '../../src/core/step.ts';
import { JsonSplitter } from '../../src/ingest/bytes/json-splitter.ts';
import { decodeOtlp } from '../../src/ingest/decode-otlp.ts';
import { parseRuns } from '../../src/ingest/parse-runs.ts';
import { parseCutJson } from '../../src/ingest/values/parse-cut-json.ts';
import { parsePythonLiteral } from '../../src/ingest/values/python-literal.ts';
import { containerWriters } from './support/container-writers.ts';
import * as shapes from './support/message-shapes.ts';
import { otlpRequest, protobuf } from './support/otlp-writer.ts';
import { sessionWriters } from './support/session-writers.ts';
import { story } from './support/story.ts';
import { spansIn, type VocabularyName, vocabularyWriters } from './support/vocabulary-writers.ts';

const messages = story.flatMap((operation) => (operation.kind === 'model' ? operation.input : []));
const samples = Object.entries({
  ...Object.fromEntries(
    Object.entries(containerWriters).map(([name, { vocabulary = 'gen-ai', write }]) => [
      name,
      write(spansIn(vocabulary)),
    ]),
  ),
  ...Object.fromEntries(
    Object.keys(vocabularyWriters).map((name) => [
      name,
      JSON.stringify(otlpRequest(spansIn(name as VocabularyName))),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(sessionWriters).map(([name, write]) => [name, write('Tide.')]),
  ),
  chat: JSON.stringify({
    messages: [shapes.openAi, shapes.anthropic, shapes.langChain].flatMap((shape) =>
      messages.map(shape),
    ),
    tools: [{ name: 't' }],
  }),
  dialogue: JSON.stringify({
    question: 'Q',
    adj_matrix: [
      [0, 1],
      [1, 0],
    ],
    communication_data: [
      [
        [0, 'A'],
        [1, 'Action: t\nAction Input: {}'],
      ],
    ],
  }),
  'MAStitch log': JSON.stringify(
    ['Agent-Started', 'LLM-Call', 'Tool-Usage', 'LLM-Call', 'Agent-Finished'].map((name) => ({
      'Event Name': name,
      'Agent ID': 'a',
      'Tool Name': 't',
      Input: messages.map(shapes.openAi),
      Output: 'Action: t\nAction Input: {}',
    })),
  ),
});

/** Whatever comes in, only well-formed runs and errors of our own come out. */
async function expectSound(content: string | Buffer): Promise<void> {
  for await (const item of parseRuns({ name: 'f', content })) {
    if (item instanceof InputError) {
      const isMisencoded = item.reason.startsWith('it is not UTF-8');
      if (item.cause !== undefined && !isMisencoded)
        expect(item.cause).toBeInstanceOf(StitchguardError);
      expect(item.reason).toMatch(/^[ -~]+$/);
      continue;
    }
    expect(new Set(item.steps.map(({ id }) => id)).size).toBe(item.steps.length);
    expect(
      item.steps.every((step) =>
        [step.agent, step.chunk, textOf(step)].every((text) => typeof text === 'string'),
      ),
    ).toBe(true);
    expect(item.steps.length + item.gaps.length).toBeGreaterThan(0);
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.uint8Array({ maxLength: 3 })), {
  minLength: 1,
  maxLength: 4,
});

function edited(sample: string | Buffer, changes: [number, number, Uint8Array][]): Buffer {
  return changes.reduce((bytes, [place, removed, added]) => {
    const at = place % bytes.length;
    return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
  }, Buffer.from(sample));
}

test.each(samples)('damaged bytes of %s', (_, sample) =>
  fc.assert(
    fc.asyncProperty(edits, (changes) => expectSound(edited(sample, changes))),
    { numRuns: 40 },
  ),
);

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    null,
    '',
    [],
    {},
    [[]],
    [null],
    -1,
    1e308,
    'constructor',
    '__proto__',
    JSON.parse('{"__proto__":{"polluted":1}}'),
    { toString: 1, valueOf: 1 },
    [{ toString: 1, valueOf: 1 }],
  ),
);

/** Replaces the values at these positions of a walk, which goes into JSON inside strings too. */
function replaced(root: unknown, changes: Map<number, unknown>): { value: unknown; count: number } {
  let count = 0;
  const visit = (value: unknown): unknown => {
    if (changes.has(++count)) return changes.get(count);
    if (typeof value === 'string' && /^[[{]/.test(value))
      return JSON.stringify(visit(JSON.parse(value)));
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value)
      ? value.map(visit)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item)]));
  };
  return { value: visit(root), count };
}

test.each(
  samples.filter(([name, sample]) => typeof sample === 'string' && !/console|CSV/.test(name)),
)('values of the wrong type in %s', (_, sample) => {
  const text = String(sample);
  const root = JSON.parse(text.endsWith('\n') ? `[${text.trim().replaceAll('\n', ',')}]` : text);
  const places = fc.noBias(fc.integer({ min: 2, max: replaced(root, new Map()).count }));
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(places, oddValues), { minLength: 1, maxLength: 5 }),
      (changes) => expectSound(JSON.stringify(replaced(root, new Map(changes)).value)),
    ),
    { numRuns: 60 },
  );
});

test('the protobuf decoder throws only its own errors', () => {
  const request = protobuf(spansIn('gen-ai 1.26'));
  fc.assert(
    fc.property(
      fc.oneof(
        edits.map((changes) => edited(request, changes)),
        fc.uint8Array(),
      ),
      fc.constantFrom('traces' as const, 'logs' as const),
      (body, signal) => {
        try {
          const { spans } = decodeOtlp({ body, encoding: 'protobuf', signal });
          expect(spans.every(({ start, end }) => Number.isFinite(start + end))).toBe(true);
        } catch (error) {
          expect(error).toBeInstanceOf(StitchguardError);
        }
      },
    ),
    { numRuns: 1000 },
  );
});

const documents = fc
  .array(fc.jsonValue({ maxDepth: 3 }))
  .map((items) => ({ items }))
  .filter((value) => !/\d{16}|-0\b/.test(JSON.stringify(value)));

test('the splitter agrees with JSON.parse, wherever the chunks end', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(documents, fc.nat(2))),
      fc.integer({ min: 1, max: 40 }),
      (records, size) => {
        const texts = records.map(([value, indent]) => JSON.stringify(value, null, indent));
        const bytes = Buffer.from(texts.join('\n'));
        const splitter = new JsonSplitter();
        const found = [];
        for (let at = 0; at < bytes.length; at += size)
          found.push(...splitter.push(bytes.subarray(at, at + size)));
        found.push(...splitter.end());
        expect(found.map((record) => ('value' in record ? record.value : record))).toEqual(
          texts.map((text) => JSON.parse(text)),
        );
      },
    ),
  );
});

test('the Python reader agrees with JSON.parse, and refuses other text without throwing', () => {
  fc.assert(
    fc.property(documents, edits, (value, changes) => {
      const text = JSON.stringify(value);
      expect(parsePythonLiteral(text)).toEqual(JSON.parse(text));
      expect(() => parsePythonLiteral(edited(text, changes).toString())).not.toThrow();
    }),
  );
});

test('cut JSON is mended at every length past its first field', () => {
  const text = JSON.stringify([
    { role: 'user', parts: [{ text: 'a "b" \\ \u0001 é', count: 1.5, done: true }] },
    { role: 'tool' },
  ]);
  for (let length = text.indexOf(',') + 1; length < text.length; length++) {
    expect(parseCutJson(text.slice(0, length))).toEqual(
      expect.arrayContaining([expect.objectContaining({ role: 'user' })]),
    );
  }
  expect(parseCutJson(text)).toBeUndefined();
});
