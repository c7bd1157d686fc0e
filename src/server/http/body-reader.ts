import { pipeline, Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createInflate } from 'node:zlib';
import { messageOf } from '../../core/errors.ts';
import { gunzip } from '../../ingest/bytes/decompress.ts';
import { inMebibytes, limits } from '../limits.ts';
import type { Call } from './context.ts';
import { Refusal } from './refusal.ts';

// From its acceptance to its first bytes, a connection takes up to this many turns.
const quietTurns = 3;
const mostTurns = 1000;

function tooLarge(): Refusal {
  const message = `the body is larger than ${inMebibytes(limits.bodyBytes)}: send less at once`;
  return new Refusal(413, 'too-large', message);
}

function bytesOf({ req, env }: Call): AsyncIterable<Uint8Array> {
  // The connection stays whole, so that a refusal half way can still be answered.
  const sent = Readable.from(env.incoming.iterator({ destroyOnReturn: false }));
  const encoding = req.header('content-encoding')?.trim().toLowerCase() || 'identity';
  if (encoding === 'identity') return sent;
  if (encoding === 'gzip') return gunzip(sent);
  // An error on either side destroys the inflater, and so reaches its reader.
  if (encoding === 'deflate') return pipeline(sent, createInflate(), () => {});
  throw new Refusal(415, 'unsupported', 'the Content-Encoding must be gzip, deflate or identity');
}

/** Reads large bodies, and bounds the memory that all of them take together. */
export class BodyReader {
  #heldBytes = 0;
  #chunksRead = 0;

  /** The decompressed body counts as held until `use` is done with it. */
  async read<T>(call: Call, use: (body: Buffer) => Promise<T>): Promise<T> {
    if (Number(call.req.header('content-length')) > limits.bodyBytes) throw tooLarge();
    const chunks: Uint8Array[] = [];
    const letGo = (): void => {
      for (const { length } of chunks.splice(0)) this.#heldBytes -= length;
    };
    let size = 0;
    let isRefused = false;
    try {
      for await (const chunk of bytesOf(call)) {
        this.#chunksRead++;
        size += chunk.length;
        if (size > limits.bodyBytes) throw tooLarge();
        // The rest is read and dropped: a sender that is cut off never sees the answer.
        if (isRefused) continue;
        chunks.push(chunk);
        this.#heldBytes += chunk.length;
        isRefused = this.#heldBytes > limits.inFlightBytes;
        if (isRefused) letGo();
      }
    } catch (error) {
      letGo();
      throw error instanceof Refusal ? error : new Refusal(400, 'bad-request', messageOf(error));
    }
    if (isRefused)
      throw new Refusal(429, 'overloaded', 'too much is being sent at once: try again');
    try {
      await this.#letOthersIn();
      return await use(Buffer.concat(chunks.splice(0)));
    } finally {
      this.#heldBytes -= size;
    }
  }

  /**
   * Node accepts one connection in a turn of its event loop, and work on a body makes a turn long.
   * Under overload, senders would wait unseen in the kernel's queue, and never be told to slow down.
   */
  async #letOthersIn(): Promise<void> {
    for (let turn = 0, quiet = 0; quiet < quietTurns && turn < mostTurns; turn++) {
      const before = this.#chunksRead;
      await nextTurn();
      quiet = this.#chunksRead === before ? quiet + 1 : 0;
    }
  }
}
