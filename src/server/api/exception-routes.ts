import { stringify } from 'yaml';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { offerException, previewException } from '../jobs/try-exception.ts';
import { limits } from '../limits.ts';
import { countRuns } from '../store/count-runs.ts';
import {
  addException,
  exceptionsInForce,
  listExceptions,
  removeException,
} from '../store/exceptions.ts';
import {
  exceptionListSchema,
  exceptionRequestSchema,
  keptExceptionSchema,
  offerQuerySchema,
  offerSchema,
  previewQuerySchema,
  previewRequestSchema,
  previewSchema,
} from './exception-schemas.ts';
import {
  bytes,
  described,
  idParams,
  json,
  jsonBody,
  needs,
  problems,
  runOrRefusal,
  runParams,
} from './route-parts.ts';

function addTrialRoutes(app: App, backend: Backend): void {
  app.openapi(
    {
      method: 'get',
      path: '/api/runs/{id}/exception',
      summary: 'Get the narrowest exception for a finding',
      ...needs(backend, 'manage'),
      request: { params: runParams, query: described(offerQuerySchema) },
      responses: { 200: json(offerSchema, 'Nothing is changed.'), ...problems },
    },
    async (call) => {
      const run = await runOrRefusal(backend.store.db, call.req.valid('param').id);
      return call.json(await offerException(backend, run.id, call.req.valid('query')), 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/api/exceptions/preview',
      summary: 'See which stored runs an exception would change',
      ...needs(backend, 'manage'),
      request: { query: described(previewQuerySchema), body: jsonBody(previewRequestSchema) },
      responses: { 200: json(previewSchema, 'Newest first. Nothing is changed.'), ...problems },
    },
    async (call) => {
      const { cursor } = call.req.valid('query');
      return call.json(await previewException(backend, call.req.valid('json'), cursor), 200);
    },
  );
}

export function addExceptionRoutes(app: App, backend: Backend): void {
  const { store, scans, log } = backend;
  const path = '/api/exceptions';
  addTrialRoutes(app, backend);

  async function withRuns<T extends { id: string }>(
    entries: T[],
  ): Promise<(T & { runs: number })[]> {
    const counted = [];
    for (const entry of entries)
      counted.push({ ...entry, runs: await countRuns(store, { exception: entry.id }) });
    return counted;
  }

  app.openapi(
    {
      method: 'get',
      path,
      summary: 'List the exceptions, and the suppressions of the config',
      ...needs(backend, 'read'),
      responses: {
        200: json(exceptionListSchema, 'Each with the runs that it matches.'),
        ...problems,
      },
    },
    async (call) => {
      const exceptions = await withRuns(await listExceptions(store.db));
      return call.json({ exceptions, configured: await withRuns(await scans.configured()) }, 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path,
      summary: 'Add an exception, for the server and its linked guards',
      ...needs(backend, 'loosen'),
      request: { body: jsonBody(exceptionRequestSchema) },
      responses: { 200: json(keptExceptionSchema, 'Stored runs follow shortly.'), ...problems },
    },
    async (call) => {
      const kept = await addException(store, { ...call.req.valid('json'), by: call.get('actor') });
      if (!kept) {
        const message = `a server keeps ${limits.exceptions} exceptions: export some to the config, and undo them`;
        throw new Refusal(409, 'too-many', message);
      }
      log.info(kept, 'an exception was added');
      return call.json(kept, 200);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: `${path}/{id}`,
      summary: 'Undo an exception',
      ...needs(backend, 'manage'),
      request: { params: idParams },
      responses: { 204: { description: 'Its findings come back shortly.' }, ...problems },
    },
    async (call) => {
      const { id } = call.req.valid('param');
      if (!(await removeException(store, id)))
        throw new Refusal(404, 'not-found', 'no exception has this id');
      log.info({ id, by: call.get('actor') }, 'an exception was undone');
      return call.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/api/export/exceptions.yaml',
      summary: 'Export the exceptions, for the config file',
      ...needs(backend, 'read'),
      responses: { 200: bytes('The key "exceptions".', 'application/yaml'), ...problems },
    },
    async (call) => {
      const { list } = await exceptionsInForce(store.db);
      const exceptions = list.toReversed().map(({ id, ...entry }) => entry);
      return call.body(stringify({ exceptions }, { lineWidth: 0 }), 200, {
        'content-type': 'application/yaml; charset=utf-8',
        'content-disposition': 'attachment; filename="exceptions.yaml"',
      });
    },
  );
}
