import { Readable } from 'node:stream';
import type { Report } from '../../core/report.ts';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { countLabels, marksOf, triageRun } from '../store/triage.ts';
import { labelCountsSchema } from './console-schemas.ts';
import { labelLines, runLines } from './label-export.ts';
import {
  bytes,
  documentOrRefusal,
  json,
  jsonBody,
  needs,
  noSuchRun,
  problems,
  runOrRefusal,
  runParams,
} from './route-parts.ts';
import { labelSchema, markSchema, triageSchema } from './schemas.ts';

const downloads = [
  { file: 'labels.jsonl', lines: labelLines, summary: 'Export the labels, for eval and train' },
  { file: 'runs.jsonl', lines: runLines, summary: 'Export the labelled runs' },
];

export function addTriageRoutes(app: App, backend: Backend): void {
  const { store } = backend;
  const { db } = store;
  const responses = { 200: json(triageSchema, "The run's label and marks."), ...problems };

  async function triage(id: string, change: Parameters<typeof triageRun>[1]['change']) {
    const run = await runOrRefusal(db, id);
    const report: Report = JSON.parse(await documentOrRefusal(db, run, 'report'));
    if ('mark' in change && change.mark.correct !== null) {
      const { rule, step } = change.mark;
      if (!report.findings.some((finding) => finding.rule === rule && finding.step === step)) {
        throw new Refusal(404, 'not-found', 'the run has no finding of that rule at that step');
      }
    }
    const result = await triageRun(store, { run, report, change });
    if (!result) throw noSuchRun();
    return result;
  }

  app.openapi(
    {
      method: 'get',
      path: '/api/runs/{id}/triage',
      summary: 'Get what people said of a run',
      ...needs(backend, 'read'),
      request: { params: runParams },
      responses,
    },
    async (call) => {
      const { key, label } = await runOrRefusal(db, call.req.valid('param').id);
      return call.json({ label, marks: await marksOf(db, key) }, 200);
    },
  );

  app.openapi(
    {
      method: 'put',
      path: '/api/runs/{id}/marks',
      summary: 'Mark a finding true or false',
      ...needs(backend, 'manage'),
      request: { params: runParams, body: jsonBody(markSchema) },
      responses,
    },
    async (call) =>
      call.json(await triage(call.req.valid('param').id, { mark: call.req.valid('json') }), 200),
  );

  app.openapi(
    {
      method: 'put',
      path: '/api/runs/{id}/label',
      summary: 'Label a run as a whole',
      ...needs(backend, 'manage'),
      request: { params: runParams, body: jsonBody(labelSchema) },
      responses,
    },
    async (call) =>
      call.json(await triage(call.req.valid('param').id, call.req.valid('json')), 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/api/export/counts',
      summary: 'Count the runs that an export holds',
      ...needs(backend, 'read'),
      responses: { 200: json(labelCountsSchema, 'The counts.'), ...problems },
    },
    async (call) => call.json(await countLabels(db), 200),
  );

  for (const { file, lines, summary } of downloads) {
    app.openapi(
      {
        method: 'get',
        path: `/api/export/${file}`,
        summary,
        ...needs(backend, 'read'),
        responses: { 200: bytes('JSON Lines.', 'application/jsonl'), ...problems },
      },
      (call) =>
        call.body(
          Readable.toWeb(Readable.from(lines(db), { objectMode: false })) as ReadableStream,
          200,
          {
            'content-type': 'application/jsonl',
            'content-disposition': `attachment; filename="${file}"`,
          },
        ),
    );
  }
}
