import { type ByteStream, peek } from './byte-stream.ts';
import { gunzip } from './decompress.ts';
import { JsonSplitter } from './json-splitter.ts';
import type { SourceRecord } from './source-record.ts';

const HEAD_BYTES = 512;
const MOST_LAYERS = 3;

/** The records of one file, whatever its compression and encoding. */
export async function* readRecords(source: ByteStream, layers = 0): AsyncGenerator<SourceRecord> {
  const [head, stream] = await peek(source, HEAD_BYTES);
  const encoding = utf16Of(head);
  if (head[0] === 0x1f && head[1] === 0x8b && layers < MOST_LAYERS) {
    yield* readRecords(gunzip(stream), layers + 1);
  } else if (encoding) {
    yield* splitJson(toUtf8(stream, encoding));
  } else if (head.subarray(0, HEAD_BYTES).some((byte) => byte < 0x09)) {
    yield { problem: 'binary data, not a trace' };
  } else {
    yield* splitJson(stream);
  }
}

async function* splitJson(stream: ByteStream): AsyncGenerator<SourceRecord> {
  const splitter = new JsonSplitter();
  for await (const chunk of stream) {
    yield* splitter.push(chunk);
    if (splitter.hasGivenUp) return;
  }
  yield* splitter.end();
}

function utf16Of([a, b, c, d]: Buffer): string | undefined {
  if ((a === 0xff && b === 0xfe && c) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

async function* toUtf8(stream: ByteStream, encoding: string): ByteStream {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of stream) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
