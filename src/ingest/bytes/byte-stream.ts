export type ByteStream = AsyncIterable<Uint8Array>;

/** The first bytes of a stream, at least `count` if it has that many, and the whole stream again. */
export async function peek(stream: ByteStream, count: number): Promise<[Buffer, ByteStream]> {
  const iterator = stream[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  let failure: { error: unknown } | undefined;
  try {
    for (let size = 0; size < count; ) {
      const next = await iterator.next();
      if (next.done) break;
      chunks.push(next.value);
      size += next.value.length;
    }
  } catch (error) {
    if (chunks.length === 0) throw error;
    failure = { error };
  }
  const head = Buffer.concat(chunks);
  async function* whole(): ByteStream {
    try {
      yield head;
      if (failure) throw failure.error;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

export async function* streamOf(bytes: Uint8Array): ByteStream {
  const size = 1 << 18;
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Hands out a stream in pieces of the sizes asked for, and shorter ones at its end. */
export class ByteQueue {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #bytes = Buffer.alloc(0);

  constructor(stream: ByteStream) {
    this.#chunks = stream[Symbol.asyncIterator]();
  }

  async peek(count: number): Promise<Buffer> {
    const pieces: Uint8Array[] = [this.#bytes];
    for (let size = this.#bytes.length; size < count; ) {
      const next = await this.#chunks.next();
      if (next.done) break;
      pieces.push(next.value);
      size += next.value.length;
    }
    if (pieces.length > 1) this.#bytes = Buffer.concat(pieces);
    return this.#bytes.subarray(0, count);
  }

  async take(count: number): Promise<Buffer> {
    const bytes = await this.peek(count);
    this.#bytes = this.#bytes.subarray(bytes.length);
    return bytes;
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
