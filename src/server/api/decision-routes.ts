import type { RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { UsageError } from '../../core/errors.ts';
import type { GuardStep } from '../../guard/decision.ts';
import { parseOptions } from '../../guard/parse-options.ts';
import { limits } from '../../ingest/limits.ts';
import { parseJson } from '../../ingest/values/decode-value.ts';
import type { App, Backend, Call } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import {
  answerSchema,
  checkQuerySchema,
  decisionSchema,
  gapSchema,
  guardrailAnswerSchema,
  guardrailRequestSchema,
  guardStepSchema,
  outcomeSchema,
  startedSchema,
  startSchema,
} from './decision-schemas.ts';
import { described, json, jsonBody, needs, problems } from './route-parts.ts';

interface Route<Body> {
  path: string;
  summary: string;
  body?: z.ZodType<Body>;
  query?: z.ZodObject;
  responses: RouteConfig['responses'];
  /** Takes the token from `x-api-key` too, where LiteLLM puts it. */
  takesKey?: boolean;
}

const params = described(z.object({ id: z.string().describe('The id of an open run.') }));

function parseBody(bytes: Buffer): unknown {
  const value = bytes.length === 0 ? {} : parseJson(new TextDecoder().decode(bytes));
  if (value !== undefined) return value;
  throw new UsageError(`the body is not JSON, or is nested deeper than ${limits.depth} levels`);
}

export function addDecisionRoutes(app: App, backend: Backend): void {
  const { access, bodies, decisions } = backend;
  const { middleware, ...needsSend } = needs(backend, 'send');
  const idOf = (call: Call): string => call.req.param('id') ?? '';

  /** The body is read by hand, since a step may be large, and may be compressed. */
  function post<Body>(
    { path, summary, body: schema, query, responses, takesKey }: Route<Body>,
    answer: (call: Call, body: Body, bytes: number) => Response | Promise<Response>,
  ): void {
    const request = {
      ...(path.includes('{id}') && { params }),
      ...(query && { query: described(query) }),
      ...(schema && { body: jsonBody(schema) }),
    };
    const about = { summary, ...needsSend, request, responses: { ...responses, ...problems } };
    app.openAPIRegistry.registerPath({ method: 'post', path, ...about });
    app.post(
      path.replace('{id}', ':id'),
      (call, next) => {
        const key = takesKey ? call.req.header('x-api-key') : undefined;
        return key && access.rightsOfToken(key).includes('send') ? next() : middleware(call, next);
      },
      async (call) => {
        try {
          const [value, bytes] = await bodies.read(
            call,
            async (read) => [parseBody(read), read.length] as const,
          );
          const body = schema ? parseOptions({ name: 'body', schema, value }) : (value as Body);
          return await answer(call, body, bytes);
        } catch (error) {
          throw error instanceof UsageError
            ? new Refusal(400, 'bad-request', error.message)
            : error;
        }
      },
    );
  }

  post(
    {
      path: '/v1/runs',
      summary: 'Start a run whose steps are to be decided on',
      body: startSchema,
      responses: { 201: json(startedSchema, 'The run is open.') },
    },
    async (call, options) => call.json({ id: (await decisions.start(options)).id }, 201),
  );

  post(
    {
      path: '/v1/runs/{id}/steps',
      summary: 'Decide on a step before it takes effect',
      body: guardStepSchema,
      query: checkQuerySchema,
      responses: { 200: json(decisionSchema, 'Obey its replacement, if it has one.') },
    },
    async (call, step) => {
      const options = parseOptions({
        name: 'query',
        schema: checkQuerySchema,
        value: call.req.query(),
      });
      return call.json((await decisions.check(idOf(call), step as GuardStep, options)) as object);
    },
  );

  post(
    {
      path: '/v1/runs/{id}/answers',
      summary: "Give a person's answer about a step that was deferred",
      body: answerSchema,
      responses: { 200: json(decisionSchema, 'The final decision.') },
    },
    (call, { question, approved }) =>
      call.json(decisions.answer(idOf(call), question, approved) as object),
  );

  post(
    {
      path: '/v1/runs/{id}/gaps',
      summary: 'Say that something got past uninspected',
      body: gapSchema,
      responses: { 204: { description: 'The run is incomplete.' } },
    },
    (call, gap) => {
      decisions.find(idOf(call)).reportGap(gap);
      return call.body(null, 204);
    },
  );

  post(
    {
      path: '/v1/runs/{id}/end',
      summary: 'End a run',
      responses: { 200: json(outcomeSchema, 'What the run leaves behind.') },
    },
    async (call) => call.json((await decisions.end(idOf(call))) as object),
  );

  post(
    {
      path: '/beta/litellm_basic_guardrail_api',
      summary: "Decide on a model call, as LiteLLM's generic guardrail",
      body: guardrailRequestSchema,
      takesKey: true,
      responses: { 200: json(guardrailAnswerSchema, 'What LiteLLM is to do.') },
    },
    async (call, body, bytes) =>
      call.json((await (await decisions.guardrail()).answer(body, bytes)) as object),
  );
}
