import { StitchguardError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { limits, tooDeep } from '../limits.ts';
import { type Fields, listOf } from '../values/fields.ts';

type Scalar = 'string' | 'id' | 'bytes' | 'bool' | 'int' | 'fixed64' | 'double';
/** By field number: its name in OTLP JSON, its type, and whether it repeats. Other fields are skipped. */
type Schema = Record<number, [name: string, type: Scalar | Schema, repeats?: true]>;

const [VARINT, FIXED64, DELIMITED, FIXED32] = [0, 1, 2, 5];

const anyValue: Schema = {
  1: ['stringValue', 'string'],
  2: ['boolValue', 'bool'],
  3: ['intValue', 'int'],
  4: ['doubleValue', 'double'],
  7: ['bytesValue', 'bytes'],
};
const keyValue: Schema = { 1: ['key', 'string'], 2: ['value', anyValue] };
anyValue[5] = ['arrayValue', { 1: ['values', anyValue, true] }];
anyValue[6] = ['kvlistValue', { 1: ['values', keyValue, true] }];

const resource: Schema = { 1: ['attributes', keyValue, true] };
const span: Schema = {
  1: ['traceId', 'id'],
  2: ['spanId', 'id'],
  4: ['parentSpanId', 'id'],
  5: ['name', 'string'],
  7: ['startTimeUnixNano', 'fixed64'],
  8: ['endTimeUnixNano', 'fixed64'],
  9: ['attributes', keyValue, true],
  10: ['droppedAttributesCount', 'int'],
  11: [
    'events',
    { 1: ['timeUnixNano', 'fixed64'], 2: ['name', 'string'], 3: ['attributes', keyValue, true] },
    true,
  ],
  15: ['status', { 2: ['message', 'string'], 3: ['code', 'int'] }],
};
const log: Schema = {
  1: ['timeUnixNano', 'fixed64'],
  5: ['body', anyValue],
  6: ['attributes', keyValue, true],
  9: ['traceId', 'id'],
  10: ['spanId', 'id'],
  11: ['observedTimeUnixNano', 'fixed64'],
  12: ['eventName', 'string'],
};
const REQUESTS: Record<'traces' | 'logs', Schema> = {
  traces: {
    1: [
      'resourceSpans',
      { 1: ['resource', resource], 2: ['scopeSpans', { 2: ['spans', span, true] }, true] },
      true,
    ],
  },
  logs: { 1: ['resourceLogs', { 2: ['scopeLogs', { 2: ['logRecords', log, true] }, true] }, true] },
};

/** An OTLP protobuf request, in the shape of OTLP JSON. */
export function decodeOtlpProtobuf(bytes: Uint8Array, signal: 'traces' | 'logs'): Fields {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return new WireReader(buffer).message(REQUESTS[signal], buffer.length, 0);
}

function invalid(why: string): StitchguardError {
  return new StitchguardError(`not valid OTLP protobuf: ${why}`);
}

class WireReader {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  message(schema: Schema, end: number, depth: number): Fields {
    if (depth > limits.depth) throw new StitchguardError(tooDeep);
    const fields: Fields = {};
    while (this.#at < end) {
      const tag = this.#varint(end);
      if (tag < 8) throw invalid('a field has the number 0');
      const wire = tag % 8;
      const [start, stop] = this.#extent(wire, end);
      const field = schema[Math.floor(tag / 8)];
      if (field) {
        const [name, type, repeats] = field;
        if (wire !== wireOf(type)) throw invalid(`"${name}" has the wrong type`);
        this.#at = start;
        const value =
          typeof type === 'string' ? this.#scalar(type, stop) : this.message(type, stop, depth + 1);
        const earlier = listOf(fields[name]);
        if (repeats) earlier.push(value);
        fields[name] = repeats ? earlier : value;
      }
      this.#at = stop;
    }
    return fields;
  }

  /** Where the value that comes next starts and stops. */
  #extent(wire: number, end: number): [number, number] {
    const start = this.#at;
    if (wire === VARINT) {
      this.#varint(end);
      return [start, this.#at];
    }
    if (wire !== DELIMITED && wire !== FIXED64 && wire !== FIXED32)
      throw invalid('unknown wire type');
    const length = wire === DELIMITED ? this.#varint(end) : wire === FIXED64 ? 8 : 4;
    if (length > end - this.#at) throw invalid('it is cut in the middle of a field');
    return [this.#at, this.#at + length];
  }

  #varint(end: number): number {
    for (let value = 0, scale = 1; this.#at < end && scale < 2 ** 70; scale *= 128) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    throw invalid('it is cut in the middle of a number');
  }

  #scalar(type: Scalar, stop: number): Json {
    const [bytes, at] = [this.#bytes, this.#at];
    switch (type) {
      case 'string':
        return bytes.toString('utf8', at, stop);
      case 'id':
        return bytes.toString('hex', at, stop);
      case 'bytes':
        return bytes.toString('base64', at, stop);
      case 'bool':
        return this.#varint(stop) !== 0;
      case 'fixed64':
        return bytes.readBigUInt64LE(at).toString();
      case 'double':
        return Number.isFinite(bytes.readDoubleLE(at))
          ? bytes.readDoubleLE(at)
          : String(bytes.readDoubleLE(at));
      case 'int': {
        if (stop - at <= 7) return this.#varint(stop);
        const groups = [...bytes.subarray(at, stop)];
        const value = groups.reduceRight((sum, byte) => (sum << 7n) | BigInt(byte & 0x7f), 0n);
        return BigInt.asIntN(64, value).toString();
      }
    }
  }
}

function wireOf(type: Scalar | Schema): number {
  if (type === 'bool' || type === 'int') return VARINT;
  return type === 'fixed64' || type === 'double' ? FIXED64 : DELIMITED;
}
