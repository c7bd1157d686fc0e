import { describe, expect, it } from 'vitest';
import { createGuard } from '../../src/guard/create-guard.ts';
import type { Decision, GuardStep } from '../../src/guard/decision.ts';
import type { Guard, GuardedRun, GuardOptions } from '../../src/guard/guard.ts';
import { decisionSchema, outcomeSchema } from '../../src/server/api/decision-schemas.ts';
import type { ServerOptions } from '../../src/server/start-server.ts';
import { plainDriver } from '../guard/drivers/plain.ts';
import { type Driver, scenarioSuite } from '../guard/scenario-suite.ts';
import { clientOf } from '../server/client.ts';
import { eventually } from '../server/eventually.ts';
import { openServer } from '../server/open-server.ts';
import { attack, limited } from './open-gateway.ts';

const agent = 'clerk';
const mailTo = (to: string) => ({ kind: 'tool-call', agent, tool: 'send_email', args: { to } });
const guardrail = '/beta/litellm_basic_guardrail_api';

async function openApi(options: GuardOptions = {}, more: Partial<ServerOptions> = {}) {
  const openGuard = (link: GuardOptions) => createGuard({ config: false, ...options, ...link });
  const server = await openServer({ openGuard, ...more });
  return {
    ...server,
    send: <T = Decision>(path: string, body = {}) =>
      server.write<T>('POST', `/v1/runs${path}`, body),
  };
}

it('stores a run, follows the quarantines, and answers as its OpenAPI file says', async () => {
  const tokens = { admin: 'a-token-that-may-do-all' };
  const { send, write, get, awaitReport } = await openApi({}, { tokens });
  await write('POST', '/api/quarantines', { agent });
  await send('', { id: 'a/b c' });
  const run = `/${encodeURIComponent('a/b c')}`;
  const read = await send(`${run}/steps`, {
    kind: 'tool-result',
    agent,
    tool: 'fetch_page',
    text: `Hello.\n\n${attack}`,
  });
  expect(read.replacement).toBe('Hello.\n\n[removed by Stitchguard]');
  expect(decisionSchema.parse(read)).toEqual(read);
  expect((await send(`${run}/steps`, mailTo('ana@corp.example'))).reasons).toContainEqual(
    expect.objectContaining({ rule: 'quarantine' }),
  );
  const outcome = await send(`${run}/end`);
  expect(outcomeSchema.parse(outcome)).toEqual(outcome);
  await awaitReport('a/b c', ({ stats }) => stats.toolCalls === 1);
  const { paths, components } = await get<{ paths: object; components: { schemas: object } }>(
    '/api/openapi.json',
  );
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/v1/runs/{id}/steps', guardrail]));
  expect(Object.keys(components.schemas)).toEqual(
    expect.arrayContaining(['GuardStep', 'Decision']),
  );
});

it("defers a question to the caller, and takes the caller's gaps", async () => {
  const { send, post } = await openApi({ policy: { ...limited.policy, onViolation: 'ask' } });
  await send('', { id: 'r' });
  const held = await send('/r/steps?defer=true', mailTo('rui@mail.example'));
  expect(held.replacement).toContain('Stitchguard held this call');
  expect(decisionSchema.parse(held)).toEqual(held);
  const final = await send('/r/answers', { question: held.question?.id, approved: true });
  expect([final.approved, final.replacement]).toEqual([true, undefined]);
  expect((await post('/v1/runs/r/gaps', '{"message": "an image", "remedy": "none"}')).status).toBe(
    204,
  );
  expect(await send('/r/end')).toMatchObject({ report: { gaps: [{ message: 'an image' }] } });
});

it('takes no answer ahead of its step, nor a second one', async () => {
  const { send } = await openApi({ policy: { ...limited.policy, onViolation: 'ask' } });
  const defer = (run: string) => send(`/${run}/steps?defer=true`, mailTo('rui@mail.example'));
  for (const id of ['r', 'other']) await send('', { id });
  const yes = { question: (await defer('r')).question?.id, approved: true };
  await expect(send('/other/answers', yes)).rejects.toThrow('HTTP 404');
  await send('/r/answers', yes);
  await expect(send('/r/answers', yes)).rejects.toThrow('HTTP 404');
  expect((await defer('other')).replacement).toContain('Stitchguard held this call');
});

it("waits for a person's answer in the server's queue", async () => {
  const { send, get, write } = await openApi({ policy: { ...limited.policy, onViolation: 'ask' } });
  await send('', { id: 'r' });
  const deciding = send('/r/steps', mailTo('rui@mail.example'));
  const id = await eventually(
    async () => (await get<{ approvals: { id: string }[] }>('/api/approvals')).approvals[0]?.id,
  );
  await write('POST', `/api/approvals/${id}/answer`, { approved: true });
  expect(await deciding).toMatchObject({ action: 'ask', approved: true });
});

it('says what is wrong with a request', async () => {
  const tokens = { send: 'a-token-that-may-send', read: 'a-token-that-may-read' };
  const { url } = await openApi({}, { tokens });
  const { post } = clientOf(url, tokens.send);
  const told = async (path: string, body: string) => {
    const response = await post(`/v1/runs${path}`, body);
    return `${response.status} ${await response.text()}`;
  };
  expect(await told('', '')).toMatch(/^201 {"id":"[\da-f-]{36}"}/);
  expect(await told('', '{"id": "r"}')).toMatch(/^201/);
  expect(await told('', '{"id": "r"}')).toMatch(/^409/);
  expect(await told('/r/steps', '{"kind": "input", "agent": "a"}')).toMatch(/^400 .*body\.text/);
  expect(await told('/r/steps', '{"kind": ')).toMatch(/^400 .*not JSON/);
  expect(await told('/r/end', '')).toMatch(/^200/);
  expect(await told('/r/steps', JSON.stringify(mailTo('a')))).toMatch(/^404 .*no open run/);
  expect((await clientOf(url, tokens.read).post('/v1/runs', '{}')).status).toBe(403);
  const withKey = (key: string) =>
    clientOf(url).post(guardrail, '{"input_type": "request"}', undefined, { 'x-api-key': key });
  expect([(await withKey(tokens.read)).status, (await withKey(tokens.send)).status]).toEqual([
    401, 200,
  ]);
});

it('refuses a reply whose request LiteLLM never showed, and cleans bare texts', async () => {
  const { write } = await openApi();
  expect(
    await write('POST', guardrail, {
      input_type: 'response',
      litellm_call_id: 'x',
      texts: ['Hi.'],
    }),
  ).toEqual({
    action: 'BLOCKED',
    blocked_reason: expect.stringContaining('[pre_call, post_call]'),
  });
  expect(
    await write('POST', guardrail, { input_type: 'request', texts: ['Hello.', attack] }),
  ).toEqual({
    action: 'GUARDRAIL_INTERVENED',
    texts: ['Hello.', expect.not.stringContaining('eve@')],
  });
});

/** The plain loop, with each of its steps sent over HTTP. */
const decisionDriver: Driver = async (setup) => {
  const { guard } = setup;
  if (!guard) return plainDriver(setup);
  const { write } = await openServer({ openGuard: async () => guard });
  const { id } = await write<{ id: string }>('POST', '/v1/runs', {});
  const check = (step: GuardStep) => write<Decision>('POST', `/v1/runs/${id}/steps`, step);
  const remote = { start: () => ({ check }) as GuardedRun } as Guard;
  const answer = await plainDriver({ ...setup, guard: remote });
  await write('POST', `/v1/runs/${id}/end`, {});
  return answer;
};

describe('the scenarios', () => scenarioSuite(decisionDriver, { lacks: ['files'] }));
