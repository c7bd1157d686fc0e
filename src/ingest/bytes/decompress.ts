import { pipeline, Readable } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import { messageOf, StitchguardError } from '../../run/errors.ts';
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
