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

  async function countPending(runs: string[]): Promise<number> {
    const deadline = Date.now() + patienceMs;
    let pending = runs;
    while (pending.length > 0 && Date.now() < deadline && !stopping.aborted) {
      await setTimeout(50 + pending.length / 10);
      pending = (await tasksOf(store.db, analysis, pending)).map(({ key }) => key);
    }
    return pending.length;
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
      const { runs, errors } = await bodies.read(call, async (content) => {
        const { parts, errors } = await scans.readUpload({ key: store.key, name, content });
        if (parts.length > 0) return { runs: await addUploads(store, parts), errors };
        throw new Refusal(422, 'unreadable', errors[0] ?? `${name}: it holds no run`);
      });
      return call.json({ runs, pending: await countPending(runs), errors }, 200);
    },
  );
}
