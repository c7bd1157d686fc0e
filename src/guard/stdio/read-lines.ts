import { limits } from '../../ingest/limits.ts';

/** A line over the limit. Its two ends are kept, since a message's id is at one of them. */
export interface LongLine {
  head: string;
  tail: string;
}

const keptBytes = 256;

class PartialLine {
  #pieces: Buffer[] = [];
  #bytes = 0;
  #head: string | undefined;

  add(piece: Buffer, maxBytes: number): void {
    this.#pieces.push(piece);
    this.#bytes += piece.length;
    if (this.#bytes <= maxBytes) return;
    const held = Buffer.concat(this.#pieces);
    this.#head ??= held.toString('utf8', 0, keptBytes);
    this.#pieces = [held.subarray(-keptBytes)];
  }

  finish(): string | LongLine {
    const text = Buffer.concat(this.#pieces).toString().trim();
    return this.#head === undefined ? text : { head: this.#head, tail: text };
  }
}

/** The lines of a stream that are not blank. Only `\n` ends one: JSON may hold U+2028 as it is. */
export async function* readLines(
  stream: AsyncIterable<Buffer>,
  maxBytes = limits.recordBytes,
): AsyncGenerator<string | LongLine> {
  let partial = new PartialLine();
  for await (const chunk of stream) {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      partial.add(chunk.subarray(start, end), maxBytes);
      const line = partial.finish();
      partial = new PartialLine();
      start = end + 1;
      if (line) yield line;
    }
    partial.add(chunk.subarray(start), maxBytes);
  }
  const last = partial.finish();
  if (last) yield last;
}
