import type { Call } from './context.ts';
import type { Refusal } from './refusal.ts';

const protobufType = 'application/x-protobuf';

/** The codes of google.rpc.Status, by HTTP status. */
const rpcCodes: Record<number, number> = { 401: 16, 403: 7, 404: 5, 413: 8, 429: 8, 503: 14 };
const invalidArgument = 3;

export function encodingOf({ req }: Call): 'json' | 'protobuf' | undefined {
  const type = req.header('content-type')?.split(';')[0]?.trim().toLowerCase();
  if (type === 'application/json') return 'json';
  return type === protobufType || type === 'application/protobuf' ? 'protobuf' : undefined;
}

function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value % 0x80) | 0x80, ...varint(Math.floor(value / 0x80))];
}

/** A Status and a partial success have one shape: a number in field 1, and a text in field 2. */
function numberAndText(value: number, text: string): number[] {
  const bytes = Buffer.from(text.slice(0, 1000));
  return [0x08, ...varint(value), 0x12, ...varint(bytes.length), ...bytes];
}

export function otlpSuccess(
  call: Call,
  outcome: { signal: 'traces' | 'logs'; rejected: number },
): Response {
  const { signal, rejected } = outcome;
  const errorMessage = 'spans without a trace id or a span id were dropped';
  if (encodingOf(call) === 'json') {
    const field = signal === 'traces' ? 'rejectedSpans' : 'rejectedLogRecords';
    return call.json(rejected ? { partialSuccess: { [field]: `${rejected}`, errorMessage } } : {});
  }
  const partial = numberAndText(rejected, errorMessage);
  const body = rejected ? [0x0a, ...varint(partial.length), ...partial] : [];
  return call.body(Uint8Array.from(body), 200, { 'content-type': protobufType });
}

export function otlpFailure(call: Call, { status, message }: Refusal): Response {
  const code = rpcCodes[status] ?? invalidArgument;
  if (encodingOf(call) !== 'protobuf') return call.json({ code, message }, status);
  const body = Uint8Array.from(numberAndText(code, message));
  return call.body(body, status, { 'content-type': protobufType });
}
