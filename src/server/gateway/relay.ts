/** Carries the upstream's answer to the client. */
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { messageOf } from '../../core/errors.ts';
import type { Exchange } from '../../guard/gateway/exchange.ts';
import { StreamGuard } from '../../guard/gateway/guard-stream.ts';
import { changes } from '../../guard/gateway/protocol.ts';
import { parseJson } from '../../ingest/values/decode-value.ts';
import { type Fields, isFields } from '../../ingest/values/fields.ts';
import { Refusal } from '../http/refusal.ts';
import { inMebibytes, limits } from '../limits.ts';
import { decoded, passedHeaders } from './upstream.ts';

export interface Relay {
  response: IncomingMessage;
  outgoing: ServerResponse;
  /** Fires when the client has gone. */
  signal: AbortSignal;
}

/** Shorter than the idle limit of the usual clients and proxies. */
const keepAliveMs = 15_000;

/** The upstream or the client closed the connection before the end. */
class Dropped extends Error {}

export function parseObject(body: Buffer): Fields | undefined {
  const value = parseJson(new TextDecoder().decode(body));
  return isFields(value) ? value : undefined;
}

async function* chunksOf(body: Readable, mostBytes = limits.bodyBytes): AsyncIterable<Buffer> {
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > mostBytes) break;
      yield chunk;
    }
  } catch {
    throw new Dropped();
  }
  if (size > mostBytes)
    throw new Refusal(502, 'too-large', `the reply is larger than ${inMebibytes(mostBytes)}`);
}

function writeHead({ response, outgoing }: Relay, ...without: string[]): void {
  const { statusCode = 502, statusMessage, headers } = response;
  outgoing.writeHead(statusCode, statusMessage, passedHeaders(headers, ...without));
}

async function drained({ outgoing, signal }: Relay): Promise<void> {
  if (outgoing.writableNeedDrain) await once(outgoing, 'drain', { signal }).catch(() => {});
}

/** The client gets what was written and then no proper end, as it would from the upstream. */
function cutOff({ outgoing }: Relay): void {
  outgoing.socket?.destroySoon();
}

export async function relayAsItIs(relay: Relay): Promise<void> {
  const { response, outgoing } = relay;
  writeHead(relay);
  outgoing.flushHeaders();
  try {
    for await (const chunk of chunksOf(response, Number.POSITIVE_INFINITY)) {
      outgoing.write(chunk);
      await drained(relay);
    }
    outgoing.end();
  } catch {
    cutOff(relay);
  }
}

export async function relayWhole(relay: Relay, exchange: Exchange): Promise<void> {
  const { response, outgoing } = relay;
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of chunksOf(decoded(response))) chunks.push(chunk);
  } catch (error) {
    if (error instanceof Dropped) return cutOff(relay);
    throw error;
  }
  let body = Buffer.concat(chunks);
  try {
    const reply = parseObject(body);
    if (!reply) exchange.unread('it is no JSON object');
    const verdicts = reply ? await exchange.judge(reply) : [];
    if (reply && verdicts.some(changes))
      body = Buffer.from(JSON.stringify(exchange.protocol.rewrite(reply, verdicts)));
  } catch (error) {
    throw new Refusal(502, 'not-inspected', messageOf(error));
  }
  outgoing.setHeader('content-length', body.length);
  writeHead(relay, 'content-length', 'content-encoding');
  outgoing.end(body);
}

export async function relayStream(relay: Relay, exchange: Exchange): Promise<void> {
  const { response, outgoing } = relay;
  const body = decoded(response);
  writeHead(relay, 'content-length', 'content-encoding');
  outgoing.flushHeaders();
  const stream = new StreamGuard(exchange, (bytes) => {
    timer.refresh();
    outgoing.write(bytes);
  });
  // A long call, or a person who is asked about it, must not look like a dead connection.
  const timer = setInterval(() => stream.isHolding && outgoing.write(':\n\n'), keepAliveMs);
  try {
    for await (const chunk of chunksOf(body)) {
      await stream.push(chunk);
      await drained(relay);
    }
    await stream.end();
    outgoing.end();
  } catch (error) {
    if (error instanceof Dropped) cutOff(relay);
    else {
      stream.fail(error);
      outgoing.end();
    }
    await stream.abandon();
  } finally {
    clearInterval(timer);
  }
}
