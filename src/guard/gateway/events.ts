import { parseJson } from '../../ingest/values/decode-value.ts';
import { type Fields, isFields } from '../../ingest/values/fields.ts';

/** A server-sent event, with the bytes that it came in, so that it can go on unchanged. */
export interface StreamEvent {
  bytes: Buffer;
  /** Empty for a comment. */
  data: string;
  /** Set where the data is a JSON object. */
  fields?: Fields | undefined;
}

const blankLine = /(?:\r\n|\n|\r(?!\n)){2}/g;
const longestOverlap = 3;
const decoder = new TextDecoder();

function toEvent(bytes: Buffer): StreamEvent {
  const lines = decoder.decode(bytes).split(/\r\n|\n|\r/);
  const data = lines
    .flatMap((line) => (line.startsWith('data:') ? line.slice('data:'.length) : []))
    .join('\n')
    .trim();
  const value = data ? parseJson(data) : undefined;
  return { bytes, data, fields: isFields(value) ? value : undefined };
}

/** Cuts a stream into events. The usual parsers will not do, since they drop the bytes. */
export class EventSplitter {
  #pieces: Buffer[] = [];
  /** The end of the open event, where a blank line may have begun. */
  #tail = '';

  push(chunk: Buffer): StreamEvent[] {
    const text = this.#tail + chunk.toString('latin1');
    const shift = this.#tail.length;
    const events: StreamEvent[] = [];
    let start = 0;
    for (const match of text.matchAll(blankLine)) {
      const end = match.index + match[0].length - shift;
      this.#pieces.push(chunk.subarray(start, end));
      events.push(...this.end());
      start = end;
    }
    if (start < chunk.length) this.#pieces.push(chunk.subarray(start));
    this.#tail = text.slice(start === 0 ? 0 : start + shift).slice(-longestOverlap);
    return events;
  }

  /** The open event, which some clients act on although it lacks its blank line. */
  end(): StreamEvent[] {
    const pieces = this.#pieces.splice(0);
    return pieces.length === 0 ? [] : [toEvent(Buffer.concat(pieces))];
  }
}

/** An event with a type is also named after it, as Anthropic's clients need. */
export function writeEvent(fields: Fields): Buffer {
  const name = typeof fields.type === 'string' && /^[\w.]+$/.test(fields.type) && fields.type;
  return Buffer.from(`${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(fields)}\n\n`);
}
