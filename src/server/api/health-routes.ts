import { z } from 'zod';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { lastEventId } from '../store/events.ts';
import { bytes, json, needs, problems } from './route-parts.ts';

const responses = { 200: json(z.object({ status: z.literal('ok') }), 'It is.'), ...problems };
const ok = { status: 'ok' } as const;

export function addHealthRoutes(
  app: App,
  backend: Pick<Backend, 'store' | 'metrics' | 'access'>,
): void {
  const { store, metrics } = backend;

  app.openapi(
    { method: 'get', path: '/healthz', summary: 'Whether the process is alive', responses },
    (call) => call.json(ok, 200),
  );

  app.openapi(
    { method: 'get', path: '/readyz', summary: 'Whether the database answers', responses },
    async (call) => {
      await lastEventId(store.db).catch(() => {
        throw new Refusal(503, 'unavailable', 'the database does not answer');
      });
      return call.json(ok, 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/metrics',
      summary: "This process's metrics, for Prometheus",
      ...needs(backend, 'read'),
      responses: { 200: bytes('The text format.', 'text/plain'), ...problems },
    },
    async (call) => {
      const { registry } = metrics;
      return call.body(await registry.metrics(), 200, { 'content-type': registry.contentType });
    },
  );
}
