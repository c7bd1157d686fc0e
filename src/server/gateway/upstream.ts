import { once } from 'node:events';
import {
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
} from 'node:http';
import { request as httpsRequest } from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { Refusal } from '../http/refusal.ts';
import { causeOf } from '../log.ts';

/** These concern one connection, or the gateway alone. */
const notPassed =
  /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|http2-settings|expect|host|x-stitchguard-.*)$/;

export function passedHeaders(headers: IncomingHttpHeaders, ...without: string[]) {
  const own = (headers.connection ?? '').toLowerCase().split(/\s*,\s*/);
  const isPassed = ([name]: [string, unknown]): boolean =>
    !notPassed.test(name) && !own.includes(name) && !without.includes(name);
  return Object.fromEntries(Object.entries(headers).filter(isPassed)) as OutgoingHttpHeaders;
}

/** The upstream's own path goes in front, but for the part that the client has sent already. */
export function pathAt(upstream: URL, path: string): string {
  const base = upstream.pathname.split('/').filter(Boolean);
  const overlap = base.findIndex((_, at) => `${path}/`.startsWith(`/${base.slice(at).join('/')}/`));
  return ['', ...(overlap < 0 ? base : base.slice(0, overlap))].join('/') + path;
}

/** Not `fetch`, which decodes the body, follows redirects and gives up on a slow model. */
export async function send(options: {
  upstream: URL;
  method: string;
  path: string;
  headers: OutgoingHttpHeaders;
  body: Buffer | Readable;
  signal: AbortSignal;
}): Promise<IncomingMessage> {
  const { upstream, body, ...rest } = options;
  const open = upstream.protocol === 'https:' ? httpsRequest : httpRequest;
  const request = open({ ...urlToHttpOptions(upstream), ...rest });
  // A later error reaches the reader of the response.
  request.on('error', () => {});
  if (Buffer.isBuffer(body)) request.end(body);
  else body.pipe(request);
  try {
    const [response] = await once(request, 'response');
    return response;
  } catch (error) {
    throw new Refusal(502, 'no-upstream', `${upstream.origin} did not answer: ${causeOf(error)}`);
  }
}

/** A reply's bytes. Some servers compress them though they were asked not to. */
export function decoded(response: IncomingMessage): Readable {
  const encoding = response.headers['content-encoding']?.trim().toLowerCase() || 'identity';
  if (encoding === 'identity') return response;
  if (encoding === 'br') return pipeline(response, createBrotliDecompress(), () => {});
  if (encoding === 'gzip' || encoding === 'deflate')
    return pipeline(response, createUnzip(), () => {});
  throw new Refusal(
    502,
    'not-inspected',
    'the reply has a Content-Encoding that was not asked for',
  );
}
