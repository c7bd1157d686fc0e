import { z } from 'zod';
import { messageOf } from '../../core/errors.ts';
import { decodeOtlp } from '../../ingest/decode-otlp.ts';
import type { Span } from '../../ingest/spans/span.ts';
import { decodeRecords } from '../guard-records.ts';
import type { App, Backend, Call } from '../http/context.ts';
import { encodingOf, otlpSuccess } from '../http/otlp-reply.ts';
import { Refusal } from '../http/refusal.ts';
import { type Part, packSpans } from '../store/pack-parts.ts';
import { bytes, json, needs, problems } from './route-parts.ts';

interface Decoded {
  spans: Span[];
  rejected: number;
  reason?: string | undefined;
}

const otlpTypes = ['application/x-protobuf', 'application/json'];
const logReplySchema = z.object({ rejected: z.int(), reason: z.string().optional() });

export function addReceiverRoutes(app: App, backend: Backend): void {
  const { bodies, intake, store, metrics } = backend;
  const { middleware, ...needsSend } = needs(backend, 'send');

  function receive(call: Call, origin: 'otlp' | 'guard', decode: (body: Buffer) => Decoded) {
    const pack = (body: Buffer): Omit<Decoded, 'spans'> & { parts: Part[] } => {
      try {
        const { spans, ...rest } = decode(body);
        return { parts: packSpans(spans, origin, store.key), ...rest };
      } catch (error) {
        throw new Refusal(400, 'bad-request', messageOf(error));
      }
    };
    intake.admit();
    return bodies.read(call, async (body) => {
      const { parts, rejected, reason } = pack(body);
      await intake.add(parts);
      for (const { spans } of parts) metrics.spans.inc({ outcome: 'stored' }, spans);
      metrics.spans.inc({ outcome: 'rejected' }, rejected);
      return { rejected, reason };
    });
  }

  for (const signal of ['traces', 'logs'] as const) {
    const path = `/v1/${signal}`;
    app.openAPIRegistry.registerPath({
      method: 'post',
      path,
      summary: `Receive ${signal} by OTLP/HTTP`,
      ...needsSend,
      request: { body: bytes('An export request: plain, gzip or deflate.', ...otlpTypes) },
      responses: {
        200: bytes('All is on disk, but for what a partial success counts.', ...otlpTypes),
        default: bytes('A google.rpc.Status. Try again after 429 and 503.', ...otlpTypes),
      },
    });
    app.post(path, middleware, async (call) => {
      const encoding = encodingOf(call);
      if (!encoding) {
        throw new Refusal(415, 'unsupported', `the Content-Type must be ${otlpTypes.join(' or ')}`);
      }
      const decode = (body: Buffer) => decodeOtlp({ body, encoding, signal });
      const { rejected } = await receive(call, 'otlp', decode);
      return otlpSuccess(call, { signal, rejected });
    });
  }

  app.openAPIRegistry.registerPath({
    method: 'post',
    path: '/v1/guard-log',
    summary: "Receive lines of a guard's log",
    ...needsSend,
    request: { body: bytes('JSON Lines: plain, gzip or deflate.', 'application/jsonl') },
    responses: { 200: json(logReplySchema, 'All but the rejected are on disk.'), ...problems },
  });
  app.post('/v1/guard-log', middleware, async (call) =>
    call.json(await receive(call, 'guard', decodeRecords)),
  );
}
