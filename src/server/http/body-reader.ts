import { Readable } from 'node:stream';
import { gunzip } from '../../ingest/bytes/decompress.ts';
import { messageOf } from '../../run/errors.ts';
import { inMebibytes, limits } from '../limits.ts';
import type { Call } from './context.ts';
import { Refusal } from './refusal.ts';

function tooLarge(): Refusal {
  const message = `the body is larger than ${inMebibytes(limits.bodyBytes)}: send smaller batches`;
  return new Refusal(413, 'too-large', message);
}

function bytesOf({ req, env }: Call): AsyncIterable<Uint8Array> {
  // The connection stays whole, so that a refusal half way can still be answered.
  const sent = Readable.from(env.incoming.iterator({ destroyOnReturn: false }));
  const encoding = req.header('content-encoding')?.trim().toLowerCase() || 'identity';
  if (encoding === 'identity') return sent;
  if (encoding === 'gzip') return gunzip(sent);
  throw new Refusal(415, 'unsupported', 'the Content-Encoding must be gzip or identity');
}

/** Reads large bodies, and bounds the memory that all of them take together. */
export class BodyReader {
  #heldBytes = 0;

  /** The decompressed body counts as held until `use` is done with it. */
  async read<T>(call: Call, use: (body: Buffer) => Promise<T>): Promise<T> {
    if (Number(call.req.header('content-length')) > limits.bodyBytes) throw tooLarge();
    const chunks: Uint8Array[] = [];
    let size = 0;
    try {
      try {
        for await (const chunk of bytesOf(call)) {
          size += chunk.length;
          this.#heldBytes += chunk.length;
          if (size > limits.bodyBytes) throw tooLarge();
          if (this.#heldBytes > limits.inFlightBytes) {
            throw new Refusal(429, 'overloaded', 'too much is being sent at once: try again');
          }
          chunks.push(chunk);
        }
      } catch (error) {
        throw error instanceof Refusal ? error : new Refusal(400, 'bad-request', messageOf(error));
      }
      return await use(Buffer.concat(chunks.splice(0)));
    } finally {
      this.#heldBytes -= size;
    }
  }
}
