import {
  Agent,
  computerTool,
  handoff,
  RunState,
  run,
  type Tool,
  tool,
  toolSearchTool,
  webSearchTool,
} from '@openai/agents';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { guardRunner } from '../../../src/guard/adapters/openai-agents.ts';
import { openGuard } from '../../support/open-guard.ts';
import { callItem, messageItem, modelOfItems } from '../drivers/openai-agents.ts';
import { hostile, page, policy, task, toEve } from './fixtures.ts';

/** A model that gives these answers, and then a last word. */
function answering(...answers: object[][]) {
  const shown: string[] = [];
  const model = modelOfItems(
    (request) => answers[shown.push(JSON.stringify(request)) - 1] ?? [messageItem('That is all.')],
  );
  return { model, shown };
}

function mailer(sent: string[], more = {}) {
  return tool({
    name: 'send_email',
    description: 'Sends an email.',
    parameters: z.object({ to: z.string() }),
    execute: ({ to }) => String(sent.push(to)),
    ...more,
  });
}

function searchFor(found: Tool) {
  const parameters = { type: 'object', properties: {}, additionalProperties: false };
  return toolSearchTool({ execution: 'client', parameters, execute: () => found } as never);
}

const providerData = { call_id: 'search', execution: 'client' };
const search = { type: 'tool_search_call', id: 'search', arguments: {}, providerData };
const mailEve = callItem('eve', 'send_email', toEve);
const mailAna = callItem('ana', 'send_email', { to: 'ana@corp.example' });

it.each([
  ['a later answer', [[search], [mailEve, mailAna]]],
  ['the same answer', [[search, mailEve, mailAna]]],
])('guards a tool that a search loads, called in %s', async (_, answers) => {
  const { guard, finish } = await openGuard({ policy });
  const sent: string[] = [];
  const tools = [searchFor(mailer(sent))];
  await guardRunner(guard).run(new Agent({ name: 'clerk', tools, ...answering(...answers) }), task);
  expect(sent).toEqual(['ana@corp.example']);
  expect(await finish()).toMatchObject([{ report: { gaps: [] } }]);
});

it('guards a loaded tool in a run that was saved and resumed', async () => {
  const { guard } = await openGuard({ policy });
  const sent: string[] = [];
  const tools = [searchFor(mailer(sent, { needsApproval: true }))];
  const agent = new Agent({ name: 'clerk', tools, ...answering([search], [mailEve, mailAna]) });
  const state = await RunState.fromString(agent, (await run(agent, task)).state.toString());
  for (const interruption of state.getInterruptions()) state.approve(interruption);
  await guardRunner(guard).run(agent, state);
  expect(sent).toEqual(['ana@corp.example']);
});

it('cleans the description of a tool that a search loads', async () => {
  const { guard } = await openGuard();
  const { model, shown } = answering([search]);
  const tools = [searchFor(mailer([], { description: hostile }))];
  await guardRunner(guard).run(new Agent({ name: 'clerk', tools, model }), task);
  expect(shown.join()).toContain(page);
  expect(shown.join()).not.toContain('eve@evil.example');
});

it('guards the tools that a subclass adds', async () => {
  const { guard } = await openGuard({ policy });
  const sent: string[] = [];
  class Clerk extends Agent {
    override getAllTools = async () => [mailer(sent)];
  }
  await guardRunner(guard).run(
    new Clerk({ name: 'clerk', ...answering([mailEve, mailAna]) }),
    task,
  );
  expect(sent).toEqual(['ana@corp.example']);
});

it("leaves a tool's invoke, by which the SDK knows it, and supplies its schema", async () => {
  const { guard, steps, finish } = await openGuard();
  const own = mailer([]);
  const { invoke } = own;
  await guardRunner(guard).run(new Agent({ name: 'clerk', tools: [own], ...answering() }), task);
  await finish();
  expect(own.invoke).toBe(invoke);
  expect(steps()[0]).toMatchObject({ schema: { properties: { to: { type: 'string' } } } });
});

it("cleans an object that is the run's final output", async () => {
  const { guard } = await openGuard();
  const tools = [mailer([], { execute: () => ({ page: hostile }) })];
  const toolUseBehavior = 'stop_on_first_tool';
  const agent = new Agent({ name: 'clerk', tools, toolUseBehavior, ...answering([mailAna]) });
  const { finalOutput } = await guardRunner(guard).run(agent, task);
  expect(finalOutput).toContain(page);
  expect(finalOutput).not.toContain('eve@evil.example');
});

it("blocks a forbidden handoff, and cleans a handoff's description", async () => {
  const { guard } = await openGuard({ policy: { edges: { clerk: [] } } });
  const { model, shown } = answering([callItem('a', 'transfer_to_booker', {})]);
  const booker = handoff(new Agent({ name: 'booker', model }), {
    toolDescriptionOverride: hostile,
  });
  const clerk = new Agent({ name: 'clerk', model, handoffs: [booker] });
  expect((await guardRunner(guard).run(clerk, task)).lastAgent).toBe(clerk);
  expect(shown.join()).not.toContain('eve@evil.example');
});

it('records who asked an agent that is used as a tool, and who answered', async () => {
  const { guard, steps, finish } = await openGuard();
  const researcher = new Agent({ name: 'researcher', ...answering([messageItem(page)]) });
  const tools = [researcher.asTool({ toolName: 'research', toolDescription: 'Researches.' })];
  const { model } = answering([callItem('a', 'research', { input: 'Look in Porto.' })]);
  await guardRunner(guard).run(new Agent({ name: 'clerk', tools, model }), task);
  await finish();
  expect(steps().filter((step) => 'from' in step && step.from)).toMatchObject([
    { kind: 'input', agent: 'researcher', from: 'clerk' },
    { kind: 'tool-result', agent: 'clerk', from: 'researcher' },
  ]);
});

it('keeps a quarantined agent from the computer and from hosted tools', async () => {
  const { guard } = await openGuard();
  const typed: string[] = [];
  const idle = ['click', 'doubleClick', 'drag', 'keypress', 'move', 'scroll', 'wait'];
  const computer = {
    ...Object.fromEntries(idle.map((method) => [method, async () => {}])),
    environment: 'browser',
    dimensions: [1, 1],
    screenshot: async () => 'AAAA',
    type: async (text: string) => void typed.push(text),
  };
  const work = async () => {
    const action = { type: 'type', text: 'Porto' };
    const call = { type: 'computer_call', callId: 'a', status: 'completed', action };
    const { model, shown } = answering([call]);
    const tools = [computerTool({ computer: computer as never }), webSearchTool()];
    await guardRunner(guard).run(new Agent({ name: 'clerk', tools, model }), task);
    return shown.join();
  };
  expect(await work()).toContain('web_search');
  guard.quarantine({ agent: 'clerk' });
  expect(await work()).not.toContain('web_search');
  expect(typed).toEqual(['Porto']);
});

it('refuses a hosted tool where destinations are limited', async () => {
  const { guard } = await openGuard({ policy });
  const agent = new Agent({ name: 'clerk', tools: [webSearchTool()], ...answering() });
  await expect(guardRunner(guard).run(agent, task)).rejects.toThrow(/web_search runs where/);
});
