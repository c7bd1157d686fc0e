import type { Json } from '../../core/step.ts';
import { limits, tooDeep, tooLarge } from '../../ingest/limits.ts';
import { type Fields, fieldsOf, isFields } from '../../ingest/values/fields.ts';
import type { LongLine } from '../stdio/read-lines.ts';

export type Id = string | number;

/** A message, and the line that sends it on unchanged. */
export interface Envelope {
  message: Fields;
  line: string;
}

export interface Unreadable {
  reason: string;
  /** The id that it seems to have, so that whoever waits for it can be told. */
  id: Id | undefined;
  /** Absent where it was too long to keep. */
  line?: string;
}

export function idOf({ id }: Fields): Id | undefined {
  return typeof id === 'string' || typeof id === 'number' ? id : undefined;
}

/** Whether a request is of revision 2026-07-28 or later, which has no handshake. */
export function isStateless({ params }: Fields): boolean {
  return 'io.modelcontextprotocol/protocolVersion' in fieldsOf(fieldsOf(params)._meta);
}

export function envelopeOf(message: Fields): Envelope {
  return { message, line: JSON.stringify(message) };
}

export function errorReply(id: Id | undefined, message: string, code = -32603): Envelope {
  return envelopeOf({ jsonrpc: '2.0', id: id ?? null, error: { code, message } });
}

/** How many strings valid JSON text holds, keys included, and how deep it nests. */
function measure(text: string): { strings: number; depth: number } {
  let [strings, depth, level] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      strings++;
      for (at++; text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === '{' || character === '[') depth = Math.max(depth, ++level);
    else if (character === '}' || character === ']') level--;
  }
  return { strings, depth };
}

function guessId(head: string, tail: string): Id | undefined {
  const match =
    /^\{[^{[]*?"id"\s*:\s*(?:(\d+)|"([^"\\]*)")/.exec(head.slice(0, 256)) ??
    /"id"\s*:\s*(?:(\d+)|"([^"\\]*)")[^{}[\]]*\}$/.exec(tail.slice(-256));
  return match?.[1] === undefined ? match?.[2] : Number(match[1]);
}

/** Exactly one of a request or notification, a result and an error, so that it has one reading. */
function isMessage(value: Json): value is Fields {
  if (!isFields(value)) return false;
  const kinds = ['method', 'result', 'error'].filter((key) => value[key] != null);
  return kinds.length === 1 && (value.method == null || typeof value.method === 'string');
}

/** The messages on a line. A batch is taken apart. */
export function parseMessages(line: string | LongLine): Envelope[] | Unreadable {
  if (typeof line !== 'string') return { reason: tooLarge, id: guessId(line.head, line.tail) };
  const unreadable = (reason: string): Unreadable => ({ reason, id: guessId(line, line), line });
  let value: Json;
  try {
    value = JSON.parse(line);
  } catch {
    return unreadable('a line is not JSON');
  }
  const { strings, depth } = measure(line);
  if (depth > limits.depth) return unreadable(tooDeep);
  const messages = Array.isArray(value) ? value : [value];
  if (!messages.every(isMessage)) return unreadable('a line is not a JSON-RPC message');
  // The line itself keeps 64-bit numbers exact. But parsers disagree on a repeated key, and
  // some readers end a line at a carriage return: then only what was inspected goes on.
  const envelopes = messages.map(envelopeOf);
  const hasOneReading =
    isFields(value) &&
    !line.includes('\r') &&
    measure(envelopes[0]?.line ?? '').strings === strings;
  return hasOneReading ? envelopes.map(({ message }) => ({ message, line })) : envelopes;
}
