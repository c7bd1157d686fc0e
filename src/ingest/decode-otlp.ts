import { StitchguardError } from '../core/errors.ts';
import { JsonSplitter } from './bytes/json-splitter.ts';
import { decodeOtlpProtobuf } from './bytes/otlp-protobuf.ts';
import { readOtlpRequest } from './containers/otlp.ts';
import { limits, tooLarge } from './limits.ts';
import { hasIds, type Span } from './spans/span.ts';
import { type Fields, isFields } from './values/fields.ts';

/**
 * The spans in the decompressed body of one OTLP/HTTP request, and how many were rejected for
 * lacking ids. GenAI log records come as additions to their spans. Throws a StitchguardError for
 * a body that cannot be decoded.
 */
export function decodeOtlp(request: {
  body: Uint8Array;
  encoding: 'json' | 'protobuf';
  signal: 'traces' | 'logs';
}): { spans: Span[]; rejected: number } {
  const { body, encoding, signal } = request;
  if (body.length > limits.recordBytes) throw new StitchguardError(tooLarge);
  const pieces = encoding === 'json' ? parseBody(body, signal) : [decodeOtlpProtobuf(body, signal)];
  const all = pieces.flatMap(readOtlpRequest);
  const spans = all.filter(hasIds);
  return { spans, rejected: all.length - spans.length };
}

function parseBody(body: Uint8Array, signal: 'traces' | 'logs'): Fields[] {
  const splitter = new JsonSplitter();
  const key = signal === 'traces' ? 'resourceSpans' : 'resourceLogs';
  const pieces: Fields[] = [];
  for (const records of [splitter.push(body), splitter.end()]) {
    for (const record of records) {
      if ('problem' in record) throw new StitchguardError(record.problem);
      if (!isFields(record.value) || !Array.isArray(record.value[key] ?? [])) {
        throw new StitchguardError(`not an OTLP request: expected an object with a list "${key}"`);
      }
      pieces.push(record.value);
    }
  }
  return pieces;
}
