import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { type ByteStream, peek, streamOf } from './byte-stream.ts';
import { gunzip, unzstd } from './decompress.ts';
import { JsonSplitter } from './json-splitter.ts';
import { readParquet } from './read-parquet.ts';
import type { SourceRecord } from './source-record.ts';
import { csvDelimiterOf, splitCsv } from './split-csv.ts';
import { isFramed, isProtobuf, splitFrames, splitProtobuf } from './split-protobuf.ts';

const HEAD_BYTES = 512;
const MOST_LAYERS = 3;

/** The records of one file, whatever its compression and encoding. */
export async function* readRecords(source: ByteStream, layers = 0): AsyncGenerator<SourceRecord> {
  const [first, stream] = await peek(source, HEAD_BYTES);
  const head = first.subarray(0, HEAD_BYTES);
  const magic = head.toString('latin1', 0, 4);
  const encoding = getBOMEncoding(head);
  if (layers > MOST_LAYERS) {
    yield { problem: `compressed more than ${MOST_LAYERS} times over` };
  } else if (magic.startsWith('\x1f\x8b')) {
    yield* readRecords(gunzip(stream), layers + 1);
  } else if (magic === '\x28\xb5\x2f\xfd') {
    yield* readRecords(unzstd(head, stream), layers + 1);
  } else if (magic === 'PAR1') {
    yield* readParquet(stream);
  } else if (magic === 'PK\x03\x04' || head.toString('latin1', 257, 262) === 'ustar') {
    yield { problem: 'an archive: unpack it, and scan the folder' };
  } else if (encoding) {
    yield* splitText(toUtf8(stream, encoding));
  } else if (isFramed(head)) {
    yield* splitFrames(stream, (frame) => readRecords(streamOf(frame), layers + 1));
  } else if (isProtobuf(head)) {
    yield* splitProtobuf(stream);
  } else if (head.some((byte) => byte < 0x09) && !/^\s*[[{]\s*["{]/.test(head.toString())) {
    yield { problem: 'binary data, or UTF-16 without a byte-order mark: save a trace as UTF-8' };
  } else {
    yield* splitText(stream);
  }
}

async function* splitText(source: ByteStream): AsyncGenerator<SourceRecord> {
  const [head, stream] = await peek(source, HEAD_BYTES);
  const delimiter = csvDelimiterOf(head);
  yield* delimiter ? splitCsv(stream, delimiter) : splitJson(stream);
}

async function* splitJson(stream: ByteStream): AsyncGenerator<SourceRecord> {
  const splitter = new JsonSplitter();
  for await (const chunk of stream) {
    yield* splitter.push(chunk);
    if (splitter.hasGivenUp) return;
  }
  yield* splitter.end();
}

async function* toUtf8(stream: ByteStream, encoding: string): ByteStream {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of stream) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}
