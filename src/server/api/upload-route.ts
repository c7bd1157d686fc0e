import { setTimeout } from 'node:timers/promises';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { addUploads } from '../store/add-parts.ts';
import { analysis, tasksOf } from '../store/tasks.ts';
import { bytes, described, json, needs, problems } from './route-parts.ts';
import { uploadQuerySchema, uploadSchema } from './schemas.ts';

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
      responses: { 200: json(uploadSchema, 'Waits up to 10 s for the analysis.'), ...problems },
    },
    async (call) => {
      const { name } = call.req.valid('query');
      if (call.req.header('content-type')?.startsWith('multipart/')) {
        throw new Refusal(415, 'unsupported', "send the file's bytes as the body, not as a form");
      }
      intake.admit();
      const { traces, leading, errors } = await bodies.read(call, async (content) => {
        const { parts, ids, errors } = await scans.readUpload({ key: store.key, name, content });
        const [traces, named] = [await addUploads(store, parts), new Set(ids)];
        const leading = new Set(traces.filter((_, at) => named.has(parts[at]?.traceId ?? '')));
        return { traces, leading, errors };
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
      return call.json({ runs, pending: runsOf([...waiting]).length, errors }, 200);
    },
  );
}
