import { setTimeout } from 'node:timers/promises';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { addUploads } from '../store/add-parts.ts';
import { type Part, storedId } from '../store/pack-parts.ts';
import { analysis, tasksOf } from '../store/tasks.ts';
import { uploadQuerySchema, uploadResultSchema, waitingSchema } from './console-schemas.ts';
import { bytes, described, json, jsonBody, needs, problems } from './route-parts.ts';

const patienceMs = 10_000;

export function addUploadRoute(app: App, backend: Backend): void {
  const { bodies, intake, scans, store, stopping } = backend;

  async function awaitAnalysis(traces: string[]): Promise<Set<string>> {
    const deadline = Date.now() + patienceMs;
    let pending = traces;
    while (pending.length > 0 && Date.now() < deadline && !stopping.aborted) {
      await setTimeout(50 + pending.length / 10);
      pending = (await tasksOf(store.db, analysis, pending)).map(({ key }) => key);
    }
    return new Set(pending);
  }

  async function runIdsOf(traces: string[]): Promise<Map<string, string>> {
    const rows = await store.db
      .selectFrom('traces')
      .innerJoin('runs', 'runs.key', 'run_key')
      .select(['traces.id as trace', 'runs.id'])
      .where('traces.id', 'in', store.list(traces))
      .execute();
    return new Map(rows.map(({ trace, id }) => [trace, id]));
  }

  /** Stores the parts, and says which traces got one that they lacked. */
  async function storeParts(parts: Part[]) {
    const stored = store.db.selectFrom('parts');
    const newest = await stored.select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
    const traces = await addUploads(store, parts);
    const added = await stored
      .select('trace_id')
      .where('id', '>', newest?.id ?? 0)
      .where('trace_id', 'in', store.list(traces))
      .execute();
    return { traces, changed: added.map(({ trace_id }) => trace_id) };
  }

  app.openapi(
    {
      method: 'post',
      path: '/api/uploads/waiting',
      summary: 'Ask which uploaded runs still wait for analysis',
      ...needs(backend, 'manage'),
      request: { body: jsonBody(waitingSchema) },
      responses: { 200: json(waitingSchema, 'Those that still wait.'), ...problems },
    },
    async (call) => {
      const tasks = await tasksOf(store.db, analysis, call.req.valid('json').waiting.map(storedId));
      return call.json({ waiting: tasks.map(({ key }) => key) }, 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/api/uploads',
      summary: 'Upload a file of any format that scan reads',
      ...needs(backend, 'manage'),
      request: {
        query: described(uploadQuerySchema),
        body: bytes("The file's bytes.", 'application/octet-stream'),
      },
      responses: {
        200: json(uploadResultSchema, 'Waits up to 10 s for the analysis.'),
        ...problems,
      },
    },
    async (call) => {
      const { name } = call.req.valid('query');
      if (call.req.header('content-type')?.startsWith('multipart/')) {
        throw new Refusal(415, 'unsupported', "send the file's bytes as the body, not as a form");
      }
      intake.admit();
      const { traces, changed, leading, errors } = await bodies.read(call, async (content) => {
        const { parts, ids, errors } = await scans.readUpload({ key: store.key, name, content });
        const [{ traces, changed }, named] = [await storeParts(parts), new Set(ids)];
        const leading = new Set(traces.filter((_, at) => named.has(parts[at]?.traceId ?? '')));
        return { traces, changed, leading, errors };
      });
      const waiting = await awaitAnalysis(traces);
      const known = await runIdsOf(traces);
      // Until it is analysed, a run goes by the id of its first trace.
      const runsOf = (some: string[]): string[] => [
        ...new Set(
          some.flatMap((id) => known.get(id) ?? (leading.has(id) && waiting.has(id) ? id : [])),
        ),
      ];
      const runs = runsOf(traces);
      if (runs.length === 0)
        throw new Refusal(422, 'unreadable', errors[0] ?? `${name}: it holds no run`);
      const pending = runsOf([...waiting]);
      const repeated = runs.length - runsOf(changed).length;
      return call.json({ runs, repeated, pending: pending.length, waiting: pending, errors }, 200);
    },
  );
}
