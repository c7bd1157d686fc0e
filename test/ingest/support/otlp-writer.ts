import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import type { ReadableSpan } from '@opentelemetry/sdk-trace-base';
import type { TestSpan } from './vocabulary-writers.ts';

export const nanos = (ms: number): string => `${ms}000000`;
export const pair = (ms: number): [number, number] => [Math.floor(ms / 1000), (ms % 1000) * 1e6];

export function anyValue(value: unknown): object {
  if (typeof value === 'number') return { intValue: String(value) };
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  if (typeof value === 'object' && value !== null)
    return { kvlistValue: { values: keyValues(value) } };
  return value === null || value === undefined ? {} : { stringValue: value };
}

const keyValues = (fields: object) =>
  Object.entries(fields).map(([key, value]) => ({ key, value: anyValue(value) }));

export const otlpSpan = (span: TestSpan, id = (hex?: string) => hex) => ({
  traceId: id(span.traceId),
  spanId: id(span.spanId),
  parentSpanId: id(span.parentId),
  name: span.name,
  startTimeUnixNano: nanos(span.start),
  endTimeUnixNano: nanos(span.end),
  attributes: keyValues(span.attributes),
  droppedAttributesCount: span.dropped,
  events: span.events?.map(({ name, attributes }) => ({ name, attributes: keyValues(attributes) })),
});

export const otlpRequest = (spans: TestSpan[]) => ({
  resourceSpans: [
    {
      scopeSpans: [
        { scope: { name: 'a.tracer.of.our.own' }, spans: spans.map((span) => otlpSpan(span)) },
      ],
    },
  ],
});

/** Encoded by OpenTelemetry's own library. */
export function protobuf(spans: TestSpan[]): Buffer {
  const [resource, instrumentationScope] = [{ attributes: {} }, { name: 'test' }];
  const readable = spans.map((span) => ({
    name: span.name,
    kind: 0,
    spanContext: () => ({ traceId: span.traceId, spanId: span.spanId, traceFlags: 1 }),
    parentSpanContext: span.parentId && { traceId: span.traceId, spanId: span.parentId },
    startTime: pair(span.start),
    endTime: pair(span.end),
    status: { code: 0 },
    attributes: span.attributes,
    events: (span.events ?? []).map((event) => ({ ...event, time: pair(span.start) })),
    links: [],
    resource,
    instrumentationScope,
  }));
  return Buffer.from(
    ProtobufTraceSerializer.serializeRequest(readable as unknown as ReadableSpan[]) ?? [],
  );
}

export function framed(bytes: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

/** A valid zstd frame of one stored block, since Node 20 cannot compress to zstd. */
export function zstd(bytes: Buffer): Buffer {
  const block = Buffer.alloc(3);
  block.writeUIntLE((bytes.length << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38]), block, bytes]);
}
