import { z } from 'zod';
import { tokenVariables } from '../http/access.ts';
import type { App, Backend, Call } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { limits } from '../limits.ts';
import {
  answerApproval,
  askApproval,
  collectAnswer,
  findApproval,
  listApprovals,
} from '../store/approvals.ts';
import {
  answerSchema,
  approvalPageSchema,
  approvalQuerySchema,
  approvalSchema,
  askSchema,
  waitReplySchema,
  waitSchema,
} from './guard-schemas.ts';
import { longPoll } from './long-poll.ts';
import { described, idParams, json, jsonBody, needs, problems } from './route-parts.ts';

const noSuchApproval = (): Refusal => new Refusal(404, 'not-found', 'no question has this id');

function addAskingRoutes(app: App, backend: Backend): void {
  const { access, store, log } = backend;

  async function checkAsker(call: Call): Promise<void> {
    // A hijacked agent can often read its guard's token.
    if ((await access.callerOf(call, store.db)).rights.includes('approve')) {
      const message = `a token that may approve may not ask: give the guard ${tokenVariables.send}`;
      throw new Refusal(403, 'forbidden', message);
    }
    // On PostgreSQL, another server may have the approvers' token.
    if (!store.isPostgres && !access.isHeld('approve')) {
      throw new Refusal(403, 'forbidden', `nobody may answer here: set ${tokenVariables.approve}`);
    }
  }

  app.openapi(
    {
      method: 'post',
      path: '/v1/approvals',
      summary: 'Ask a question, as a guard does',
      ...needs(backend, 'send'),
      request: { body: jsonBody(askSchema) },
      responses: {
        200: json(z.object({ id: z.string() }), 'The open question about this call.'),
        ...problems,
      },
    },
    async (call) => {
      await checkAsker(call);
      const { question, seconds } = call.req.valid('json');
      const asked = await askApproval(store, question, seconds);
      if (!asked) {
        throw new Refusal(429, 'overloaded', `${limits.pendingApprovals} questions wait already`);
      }
      if (asked.isNew) log.warn({ id: asked.id, run: question.run }, 'a call waits for approval');
      return call.json({ id: asked.id }, 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/approvals/{id}/wait',
      summary: 'Wait up to 25 s for the answer, and take it',
      ...needs(backend, 'send'),
      request: { params: idParams, body: jsonBody(waitSchema) },
      responses: { 200: json(waitReplySchema, 'Ask again after "gone".'), ...problems },
    },
    async (call) => {
      await checkAsker(call);
      const [{ id }, { asker }] = [call.req.valid('param'), call.req.valid('json')];
      const status = await longPoll(backend, {
        read: () => collectAnswer(store, id, asker),
        isNews: (status) => status !== 'pending',
        wakes({ name, data }) {
          const about = name === 'approval' ? JSON.parse(data) : undefined;
          return about?.id === id && about.status !== 'pending';
        },
        gone: call.req.raw.signal,
      });
      return call.json({ status }, 200);
    },
  );
}

export function addApprovalRoutes(app: App, backend: Backend): void {
  const { store, log, metrics } = backend;
  const responses = { 200: json(approvalSchema, 'The question and its state.'), ...problems };
  addAskingRoutes(app, backend);

  app.openapi(
    {
      method: 'get',
      path: '/api/approvals',
      summary: "List the guards' questions",
      ...needs(backend, 'read'),
      request: { query: described(approvalQuerySchema) },
      responses: { 200: json(approvalPageSchema, 'Newest first.'), ...problems },
    },
    async (call) => call.json(await listApprovals(store.db, call.req.valid('query')), 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/api/approvals/{id}',
      summary: 'Get a question',
      ...needs(backend, 'read'),
      request: { params: idParams },
      responses,
    },
    async (call) => {
      const approval = await findApproval(store.db, call.req.valid('param').id);
      if (!approval) throw noSuchApproval();
      return call.json(approval, 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/api/approvals/{id}/answer',
      summary: 'Approve or deny a call',
      ...needs(backend, 'approve'),
      request: { params: idParams, body: jsonBody(answerSchema) },
      responses,
    },
    async (call) => {
      const { id } = call.req.valid('param');
      const by = call.get('actor');
      const answered = await answerApproval(store, id, { ...call.req.valid('json'), by });
      if (!answered) {
        const earlier = await findApproval(store.db, id);
        if (!earlier) throw noSuchApproval();
        throw new Refusal(409, 'settled', `this question is ${earlier.status} already`);
      }
      metrics.approvals.inc({ status: answered.status });
      log.info({ id, run: answered.question.run, by }, `a call was ${answered.status}`);
      return call.json(answered, 200);
    },
  );
}
