import type { MiddlewareHandler } from 'hono';
import { type ZodType, z } from 'zod';
import type { Backend, Env } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import type { Db } from '../store/database.ts';
import { storedId } from '../store/pack-parts.ts';
import { findRun, type RunRow, readDocument } from '../store/runs.ts';
import { analysis, tasksOf } from '../store/tasks.ts';
import { problemSchema, type Right } from './schemas.ts';

/** The OpenAPI library adds a method to zod's base type, which TypeScript misses in its subtypes. */
export function described<Schema extends z.core.$ZodType>(schema: Schema): Schema & ZodType {
  return schema as Schema & ZodType;
}

export const runParams = described(
  z.object({ id: z.string().describe("The run's id, or that of any of its traces.") }),
);

export const idParams = described(
  z.object({ id: z.string().regex(/^\w{1,64}$/, 'expected an id') }),
);

function contentOf<Schema extends z.core.$ZodType>(schema: Schema) {
  return { 'application/json': { schema: described(schema) } };
}

export function json<Schema extends z.core.$ZodType>(schema: Schema, description: string) {
  return { description, content: contentOf(schema) };
}

export function jsonBody<Schema extends z.core.$ZodType>(schema: Schema) {
  return { required: true, content: contentOf(schema) };
}

/** A body that is streamed, and so described but not parsed. */
export function bytes(description: string, ...types: string[]) {
  return { description, content: Object.fromEntries(types.map((type) => [type, { schema: {} }])) };
}

export const problems = { default: json(problemSchema, 'Why the request was refused.') };

/** The part of a route that both demands a right and documents it. */
export function needs({ access, store }: Pick<Backend, 'access' | 'store'>, right: Right) {
  const middleware: MiddlewareHandler<Env> = async (call, next) => {
    call.set('actor', await access.demand(call, store.db, right));
    return next();
  };
  return { middleware, security: [{ token: [] }], description: `Needs the right to ${right}.` };
}

export const noSuchRun = (): Refusal => new Refusal(404, 'not-found', 'no run has this id');

export async function runOrRefusal(db: Db, id: string): Promise<RunRow> {
  const run = await findRun(db, id);
  if (run) return run;
  const [task] = await tasksOf(db, analysis, [storedId(id)]);
  if (task) throw new Refusal(404, 'pending', 'the run is stored, and waits for analysis');
  // It may have been saved between the two questions.
  const saved = await findRun(db, id);
  if (saved) return saved;
  throw noSuchRun();
}

export async function documentOrRefusal(db: Db, run: RunRow, column: 'report' | 'transcript') {
  const document = await readDocument(db, run.key, column);
  if (document === undefined) throw noSuchRun();
  return document;
}
