import { pipeline, Readable } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import { messageOf, StitchguardError } from '../../core/errors.ts';
import type { ByteStream } from './byte-stream.ts';

export async function* gunzip(stream: ByteStream): ByteStream {
  const inflater = createGunzip({ chunkSize: 4 * constants.Z_DEFAULT_CHUNK });
  // An error on either side destroys the inflater, and so reaches the loop below.
  pipeline(Readable.from(stream, { objectMode: false }), inflater, () => {});
  try {
    yield* inflater;
  } catch (error) {
    throw new StitchguardError(`the gzip data is cut or damaged (${messageOf(error)})`);
  }
}

/** Four bytes can stand for 128 KiB, so small slices keep what is held at once small. */
const ZSTD_SLICE = 1024;
const LARGEST_WINDOW_LOG = 27;

export async function* unzstd(head: Buffer, stream: ByteStream): ByteStream {
  const [descriptor = 0, window = 0] = head.subarray(4);
  const isOneSegment = (descriptor & 0x20) !== 0;
  const isHuge = isOneSegment
    ? descriptor >> 6 === 3 || (descriptor >> 6 === 2 && (head[8] ?? 0) >= 8)
    : 10 + (window >> 3) > LARGEST_WINDOW_LOG;
  if (isHuge) throw new StitchguardError('the zstd window is larger than the limit of 128 MiB');
  const { Decompress } = await import('fzstd');
  const output: Uint8Array[] = [];
  const decoder = new Decompress((chunk) => output.push(Buffer.from(chunk)));
  try {
    for await (const chunk of stream) {
      for (let at = 0; at < chunk.length; at += ZSTD_SLICE) {
        decoder.push(chunk.subarray(at, at + ZSTD_SLICE));
        yield* output.splice(0);
      }
    }
    decoder.push(new Uint8Array(), true);
    yield* output;
  } catch (error) {
    throw new StitchguardError(`the zstd data is cut or damaged (${messageOf(error)})`);
  }
}
