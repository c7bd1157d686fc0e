import { expect, test } from 'vitest';
import { otlpRequest, protobuf } from '../../test/ingest/support/otlp-writer.ts';
import { linesOf } from '../../test/ingest/support/read.ts';
import { storyLines } from '../../test/ingest/support/story.ts';
import { spansIn } from '../../test/ingest/support/vocabulary-writers.ts';
import { decodeOtlp } from './decode-otlp.ts';
import { assembleRun } from './spans/assemble-run.ts';

const fromJson = (text: string) =>
  decodeOtlp({ body: Buffer.from(text), encoding: 'json', signal: 'traces' });
const fromProtobuf = (body: Uint8Array) =>
  decodeOtlp({ body, encoding: 'protobuf', signal: 'traces' });

test('both encodings give the same spans, which can be stored as JSON and assembled unchanged', () => {
  const { spans } = fromProtobuf(protobuf(spansIn('gen-ai')));
  expect(fromJson(JSON.stringify(otlpRequest(spansIn('gen-ai')))).spans).toEqual(spans);
  const stored = JSON.parse(JSON.stringify(spans));
  const run = assembleRun(stored);
  expect(run && linesOf(run)).toEqual(storyLines);
  expect(stored).toEqual(spans);
});

test('every type of value survives protobuf', () => {
  const attributes = {
    text: 'é',
    yes: true,
    count: 300,
    negative: -2,
    ratio: 0.5,
    list: ['a', 'b'],
  };
  const [span] = spansIn('gen-ai').map((first) => ({ ...first, attributes }));
  expect(fromProtobuf(protobuf(span ? [span] : [])).spans[0]?.attributes).toEqual(attributes);
});

test('a span without ids is counted, and the others are kept', () => {
  const spans = spansIn('gen-ai').map((span, at) =>
    at === 0 ? { ...span, traceId: '0'.repeat(32) } : span,
  );
  expect(fromJson(JSON.stringify(otlpRequest(spans)))).toMatchObject({
    rejected: 1,
    spans: { length: 7 },
  });
});

test('an empty request is accepted, and anything else that is no request is refused', () => {
  expect([fromJson('{}'), fromProtobuf(new Uint8Array())]).toEqual(
    Array(2).fill({ spans: [], rejected: 0 }),
  );
  expect(() => fromJson('[]')).toThrow('not an OTLP request');
  expect(() => fromJson('{"resourceSpans":[')).toThrow('cut');
  expect(() => fromProtobuf(Buffer.from('hello'))).toThrow('not valid OTLP protobuf');
});
