import { messageOf } from '../../core/errors.ts';
import { limits, tooLarge } from '../limits.ts';
import { ByteQueue, type ByteStream } from './byte-stream.ts';
import { decodeOtlpProtobuf } from './otlp-protobuf.ts';
import type { SourceRecord } from './source-record.ts';

const FIRST_FIELD = 0x0a;
const CUT = 'the file is cut in the middle of a record';

/** A protobuf request opens with a line feed too, but it soon has a byte that no text has. */
export function isProtobuf(head: Buffer): boolean {
  const isControl = (byte: number): boolean => byte < 0x09 || (byte > 0x0d && byte < 0x1b);
  return head[0] === FIRST_FIELD && head.some(isControl);
}

/** The collector's file exporter puts a 4-byte length in front of protobuf and of compressed records. */
export function isFramed(head: Buffer): boolean {
  const opensRecord = head[4] === FIRST_FIELD || head[4] === 0x28 || head[4] === 0x7b;
  return head.length > 4 && (head[0] ?? 0) < 8 && opensRecord;
}

/** Reads a request one resource at a time, so requests that were joined end to end can be of any length. */
export async function* splitProtobuf(stream: ByteStream): AsyncGenerator<SourceRecord> {
  const queue = new ByteQueue(stream);
  try {
    for (let head = await queue.peek(6); head.length > 0; head = await queue.peek(6)) {
      const lengthEnd = head.findIndex((byte, at) => at > 0 && byte < 0x80) + 1;
      if (head[0] !== FIRST_FIELD || lengthEnd === 0) {
        yield { problem: 'binary data that is not OTLP protobuf' };
        return;
      }
      const size =
        lengthEnd +
        head.subarray(1, lengthEnd).reduceRight((sum, byte) => sum * 128 + (byte & 0x7f), 0);
      const bytes = size > limits.recordBytes ? undefined : await queue.take(size);
      if (bytes?.length !== size) {
        yield { problem: bytes ? CUT : tooLarge };
        return;
      }
      yield decode(bytes);
    }
  } finally {
    await queue.close();
  }
}

export async function* splitFrames(
  stream: ByteStream,
  readFrame: (frame: Buffer) => AsyncIterable<SourceRecord>,
): AsyncGenerator<SourceRecord> {
  const queue = new ByteQueue(stream);
  try {
    for (let head = await queue.take(4); head.length > 0; head = await queue.take(4)) {
      const size = head.length === 4 ? head.readUInt32BE() : 1;
      const frame = size > limits.recordBytes ? undefined : await queue.take(size);
      if (frame?.length !== size || size === 0) {
        yield { problem: frame ? CUT : tooLarge };
        return;
      }
      yield* readFrame(frame);
    }
  } finally {
    await queue.close();
  }
}

/** A file does not say whether it holds traces or logs, but their fields differ in type. */
function decode(bytes: Buffer): SourceRecord {
  try {
    return { value: decodeOtlpProtobuf(bytes, 'traces'), size: bytes.length };
  } catch (error) {
    try {
      return { value: decodeOtlpProtobuf(bytes, 'logs'), size: bytes.length };
    } catch {
      return { problem: messageOf(error) };
    }
  }
}
