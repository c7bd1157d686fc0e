import type { HttpBindings } from '@hono/node-server';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Actor } from '../api/field-schemas.ts';
import type { Decisions } from '../decisions.ts';
import type { Intake } from '../intake.ts';
import type { TaskQueue } from '../jobs/start-queue.ts';
import type { LiveFeed } from '../live-feed.ts';
import type { Services } from '../services.ts';
import type { Access } from './access.ts';
import type { BodyReader } from './body-reader.ts';

/** `actor` is set in the routes that need a right. */
export type Env = { Bindings: HttpBindings; Variables: { actor: Actor } };
export type App = OpenAPIHono<Env>;
export type Call = Context<Env>;

/** What the routes work with. */
export interface Backend extends Services {
  access: Access;
  analysis: TaskQueue;
  bodies: BodyReader;
  decisions: Decisions;
  intake: Intake;
  feed: LiveFeed;
  /** Fires when the server begins to stop, which ends every wait. */
  stopping: AbortSignal;
  version: string;
}
