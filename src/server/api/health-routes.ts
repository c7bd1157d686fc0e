import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { failureLog } from '../log.ts';
import { bytes, json, needs, problems } from './route-parts.ts';

const responses = { 200: json(z.object({ status: z.literal('ok') }), 'It is.'), ...problems };
const patienceMs = 5000;
const ok = { status: 'ok' } as const;

export function addHealthRoutes(
  app: App,
  backend: Pick<Backend, 'store' | 'metrics' | 'access' | 'analysis' | 'log'>,
): void {
  const { store, metrics, analysis, log } = backend;
  const logFailure = failureLog(log, 'the check of readiness');
  let checking: Promise<string | undefined> | undefined;

  /** The cause goes to the log alone, since this route needs no token. */
  async function findProblem(): Promise<string | undefined> {
    let problem = 'the database cannot be written';
    try {
      await store.checkWrites();
      problem = 'nothing can analyse runs';
      await analysis.check();
      return undefined;
    } catch (error) {
      logFailure(error);
      return `${problem}: see the log`;
    } finally {
      checking = undefined;
    }
  }

  app.openapi(
    { method: 'get', path: '/healthz', summary: 'Whether the process is alive', responses },
    (call) => call.json(ok, 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/readyz',
      summary: 'Whether runs can be stored and analysed',
      responses,
    },
    async (call) => {
      checking ??= findProblem();
      const late = setTimeout(patienceMs, 'the database does not answer', { ref: false });
      const problem = await Promise.race([checking, late]);
      if (problem) throw new Refusal(503, 'unavailable', problem);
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
