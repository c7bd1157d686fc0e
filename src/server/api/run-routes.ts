import { reportSchema } from '../../report/report-schema.ts';
import type { App, Backend } from '../http/context.ts';
import { failureLog } from '../log.ts';
import { listAlerts } from '../store/alerts.ts';
import { readTrend } from '../store/count-runs.ts';
import { eraseDeleted } from '../store/erase-deleted.ts';
import { listInterventions } from '../store/interventions.ts';
import { deleteRuns, listRuns, summaryOf } from '../store/runs.ts';
import { listNames } from '../store/search-index.ts';
import {
  excerptQuerySchema,
  excerptSchema,
  namesQuerySchema,
  namesSchema,
} from './console-schemas.ts';
import { findExcerpt } from './find-excerpt.ts';
import {
  feedQuerySchema,
  interventionPageSchema,
  interventionQuerySchema,
} from './guard-schemas.ts';
import {
  described,
  documentOrRefusal,
  json,
  needs,
  problems,
  runOrRefusal,
  runParams,
} from './route-parts.ts';
import {
  alertPageSchema,
  runPageSchema,
  runQuerySchema,
  runSummarySchema,
  transcriptSchema,
  trendQuerySchema,
  trendSchema,
} from './schemas.ts';

const documents = [
  { column: 'report', path: '', schema: reportSchema, summary: "Get a run's report" },
  { column: 'transcript', path: '/steps', schema: transcriptSchema, summary: "Get a run's steps" },
] as const;

export function addRunRoutes(app: App, backend: Backend): void {
  const { store } = backend;
  const { db } = store;
  const read = { method: 'get', ...needs(backend, 'read') } as const;

  async function withRunKey<Query extends { run?: string | undefined }>(query: Query) {
    const { run } = query;
    return { ...query, runKey: run === undefined ? undefined : (await runOrRefusal(db, run)).key };
  }

  app.openapi(
    {
      ...read,
      path: '/api/runs',
      summary: 'List and search runs',
      request: { query: described(runQuerySchema) },
      responses: { 200: json(runPageSchema, 'Newest first.'), ...problems },
    },
    async (call) => call.json(await listRuns(store, call.req.valid('query')), 200),
  );

  app.openapi(
    {
      ...read,
      path: '/api/trend',
      summary: 'Count runs by verdict over time',
      request: { query: described(trendQuerySchema) },
      responses: { 200: json(trendSchema, 'By default, from the first run to now.'), ...problems },
    },
    async (call) => call.json(await readTrend(store, call.req.valid('query')), 200),
  );

  app.openapi(
    {
      ...read,
      path: '/api/names',
      summary: 'List the services, agents or rules of all runs',
      request: { query: described(namesQuerySchema) },
      responses: { 200: json(namesSchema, 'In alphabetical order.'), ...problems },
    },
    async (call) => call.json({ names: await listNames(db, call.req.valid('query')) }, 200),
  );

  app.openapi(
    {
      ...read,
      path: '/api/runs/{id}/excerpt',
      summary: 'Get the first place where a run holds a search',
      request: { params: runParams, query: described(excerptQuerySchema) },
      responses: { 200: json(excerptSchema, 'With secrets masked.'), ...problems },
    },
    async (call) => {
      const run = await runOrRefusal(db, call.req.valid('param').id);
      const { steps } = JSON.parse(await documentOrRefusal(db, run, 'transcript'));
      return call.json({ excerpt: findExcerpt(steps, call.req.valid('query').q) }, 200);
    },
  );

  const { middleware, ...about } = read;
  for (const { column, path, schema, summary } of documents) {
    app.openAPIRegistry.registerPath({
      ...about,
      path: `/api/runs/{id}${path}`,
      summary,
      request: { params: runParams },
      responses: { 200: json(schema, 'With secrets masked.'), ...problems },
    });
    app.get(`/api/runs/:id${path}`, middleware, async (call) => {
      const run = await runOrRefusal(db, call.req.param('id'));
      const document = await documentOrRefusal(db, run, column);
      return call.body(document, 200, { 'content-type': 'application/json' });
    });
  }

  app.openapi(
    {
      ...read,
      path: '/api/runs/{id}/summary',
      summary: "Get a run's line of the list",
      request: { params: runParams },
      responses: { 200: json(runSummarySchema, 'The summary.'), ...problems },
    },
    async (call) => call.json(summaryOf(await runOrRefusal(db, call.req.valid('param').id)), 200),
  );

  app.openapi(
    {
      method: 'delete',
      path: '/api/runs/{id}',
      summary: 'Delete a run and its spans',
      ...needs(backend, 'loosen'),
      request: { params: runParams },
      responses: { 204: { description: 'It is gone.' }, ...problems },
    },
    async (call) => {
      const { key, id } = await runOrRefusal(db, call.req.valid('param').id);
      await store.transaction((tx) => deleteRuns(store, tx, [key]));
      backend.log.info({ id, by: call.get('actor') }, 'a run was deleted');
      await eraseDeleted(store, backend.stopping).catch(failureLog(backend.log, 'erasing a run'));
      return call.body(null, 204);
    },
  );

  app.openapi(
    {
      ...read,
      path: '/api/alerts',
      summary: 'List alerts',
      request: { query: described(feedQuerySchema) },
      responses: { 200: json(alertPageSchema, 'Newest first.'), ...problems },
    },
    async (call) => call.json(await listAlerts(db, await withRunKey(call.req.valid('query'))), 200),
  );

  app.openapi(
    {
      ...read,
      path: '/api/interventions',
      summary: "List the linked guards' blocks, holds, cuts and quarantines",
      request: { query: described(interventionQuerySchema) },
      responses: { 200: json(interventionPageSchema, 'Newest first.'), ...problems },
    },
    async (call) =>
      call.json(await listInterventions(db, await withRunKey(call.req.valid('query'))), 200),
  );
}
