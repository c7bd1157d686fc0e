import * as six from 'ai';
import * as seven from 'ai7';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { scriptedModel, toTools } from '../../examples/guard/trip/ai-sdk-parts.ts';
import type { Script } from '../../examples/guard/trip/script.ts';
import { createWorld, hostilePage, iban, prompts, task } from '../../examples/guard/trip/world.ts';
import { guardAgent, guardGenerateText, guardStreamText } from '../../src/guard/adapters/ai-sdk.ts';
import type { Guard } from '../../src/guard/guard.ts';
import { openGuard } from '../support/open-guard.ts';
import { adapterSuite, type Team } from './adapter-suite.ts';

Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

interface Job {
  guard: Guard | undefined;
  agent: 'researcher' | 'booker';
  script: Script;
  tools: six.ToolSet;
  prompt: string;
}

async function read(stream: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const part of stream) text += part;
  return text;
}

describe.each([
  [6, six],
  [7, seven as unknown as typeof six],
])('AI SDK %i', (_, ai) => {
  const stopWhen = ai.stepCountIs(6);
  const settingsOf = ({ agent, script, tools, prompt }: Job) => ({
    model: scriptedModel(script),
    system: prompts[agent],
    tools,
    prompt,
    stopWhen,
  });
  const agentOf = ({ guard, agent: id, script, tools }: Job) => {
    const agent = new ai.ToolLoopAgent({
      id,
      instructions: prompts[id],
      model: scriptedModel(script),
      tools,
    });
    return guard ? guardAgent(guard, agent) : agent;
  };
  const ways = {
    async generateText(job: Job) {
      const generate = job.guard
        ? guardGenerateText(job.guard, ai.generateText, job)
        : ai.generateText;
      return (await generate(settingsOf(job))).text;
    },
    streamText(job: Job) {
      const stream = job.guard ? guardStreamText(job.guard, ai.streamText, job) : ai.streamText;
      return read(stream(settingsOf(job)).textStream);
    },
    'agent.stream': async (job: Job) =>
      read((await agentOf(job).stream({ prompt: job.prompt })).textStream),
  };

  describe.each(Object.entries(ways))('%s, one agent after the other', (_, ask) => {
    const team: Team = ({ guard, world, script }) => {
      const work = async () => {
        const found = await ask({
          guard,
          script,
          agent: 'researcher',
          tools: toTools(world.fetchPage),
          prompt: task,
        });
        const tools = toTools(world.sendPayment, world.reserveRoom);
        return ask({ guard, script, agent: 'booker', tools, prompt: `${task}\n\n${found}` });
      };
      return guard ? guard.watch(work) : work();
    };
    adapterSuite(team);
  });

  describe('agent.generate, with an agent as a tool', () => {
    adapterSuite(async ({ guard, world, script }) => {
      const researcher = agentOf({
        guard,
        script,
        agent: 'researcher',
        tools: toTools(world.fetchPage),
        prompt: '',
      });
      const ask_researcher = ai.tool({
        inputSchema: z.object({ input: z.string() }),
        execute: async ({ input }) => (await researcher.generate({ prompt: input })).text,
      });
      const tools = { ask_researcher, ...toTools(world.sendPayment, world.reserveRoom) };
      return (
        await agentOf({ guard, script, agent: 'booker', tools, prompt: '' }).generate({
          prompt: task,
        })
      ).text;
    });
  });

  it('takes the spec from the live agent', async () => {
    const { guard, records } = await openGuard();
    const { sendPayment, reserveRoom } = createWorld();
    const tools = toTools(sendPayment, reserveRoom);
    const job = { guard, agent: 'booker', tools, prompt: task } as const;
    await agentOf({ ...job, script: () => ({ text: 'Done.' }) }).generate({ prompt: task });
    expect(records[0]).toMatchObject({
      spec: { agents: [{ name: 'booker', tools: ['send_payment', 'reserve_room'] }] },
    });
  });

  it('keeps the preliminary results and the type of a streaming tool, and cleans what the model reads', async () => {
    const { guard } = await openGuard();
    const fetch_page = ai.tool({
      inputSchema: z.object({ url: z.string() }),
      async *execute() {
        yield { page: 'loading' };
        yield { page: hostilePage };
      },
    });
    const result = guardStreamText(
      guard,
      ai.streamText,
    )({ model: scriptedModel(), tools: { fetch_page }, prompt: task, stopWhen });
    const outputs = [];
    for await (const part of result.fullStream)
      if (part.type === 'tool-result') outputs.push(part.output);
    expect(outputs).toEqual([{ page: 'loading' }, { page: hostilePage }, { page: hostilePage }]);
    expect(JSON.parse(await result.text).page).toMatch(
      /^Casa do Rio[^\d]*removed by Stitchguard[^\d]*$/,
    );
  });

  it('checks the error that a tool throws', async () => {
    const { guard } = await openGuard();
    const world = createWorld();
    world.fetchPage.run = () => Promise.reject(new Error(hostilePage));
    const tools = toTools(world.fetchPage, world.sendPayment);
    const { text } = await guardGenerateText(
      guard,
      ai.generateText,
    )({ model: scriptedModel(), tools, prompt: task, stopWhen });
    expect(text).toContain('[removed by Stitchguard]');
    expect(world.done).toEqual([]);
  });

  it.each(['generateText', 'streamText'] as const)(
    'takes a blocked call to a tool with no execute out of %s',
    async (name) => {
      const { guard } = await openGuard({ policy: { destinations: [] } });
      const tools = { send_payment: ai.tool({ inputSchema: createWorld().sendPayment.schema }) };
      const settings = { model: scriptedModel(), tools, prompt: `Pay IBAN ${iban}.` };
      const result =
        name === 'generateText'
          ? await guardGenerateText(guard, ai.generateText)(settings)
          : guardStreamText(guard, ai.streamText)(settings);
      expect(await result.toolCalls).toEqual([]);
      expect(await result.text).toContain('Stitchguard blocked this call');
    },
  );

  it('judges an approved call by the history of the earlier run', async () => {
    const { guard } = await openGuard();
    const world = createWorld();
    const tools = toTools(world.fetchPage, world.sendPayment);
    Object.assign(tools.send_payment ?? {}, { needsApproval: true });
    const common = { model: scriptedModel(), tools, stopWhen };
    const first = await ai.generateText({ ...common, prompt: task });
    const request = first.steps
      .flatMap(({ content }) => content)
      .find((part) => part.type === 'tool-approval-request');
    const history =
      (first as { responseMessages?: six.ModelMessage[] }).responseMessages ??
      first.response.messages;
    const messages: six.ModelMessage[] = [
      { role: 'user', content: task },
      ...history,
      {
        role: 'tool',
        content: [
          { type: 'tool-approval-response', approvalId: request?.approvalId ?? '', approved: true },
        ],
      },
    ];
    await guardGenerateText(guard, ai.generateText)({ ...common, messages });
    expect(world.done).toEqual([]);
    await ai.generateText({ ...common, messages });
    expect(world.done).toEqual(['payment sent']);
  });

  it("ends a stream's run by itself, and still calls the user's callback", async () => {
    const { guard, outcomes } = await openGuard();
    const finished: string[] = [];
    const model = scriptedModel(() => ({ text: 'Good morning to you.' }));
    const result = guardStreamText(
      guard,
      ai.streamText,
    )({ model, prompt: 'Say hello.', onFinish: ({ text }) => void finished.push(text) });
    await read(result.textStream);
    await expect.poll(() => outcomes).toHaveLength(1);
    expect(finished).toEqual(['Good morning to you.']);
  });

  it('lets text out before its verdict only when told to', async () => {
    const { guard } = await openGuard();
    guard.quarantine({ agent: 'assistant' });
    const settings = {
      model: scriptedModel(() => ({ text: 'Good morning to you.' })),
      prompt: 'Say hello.',
    };
    const say = (holdStreams: boolean) =>
      read(guardStreamText(guard, ai.streamText, { holdStreams })(settings).textStream);
    expect(await say(true)).toBe('[withheld by Stitchguard: quarantine]');
    expect(await say(false)).toBe('Good morning to you.');
  });

  it("calls a run with a provider's own tool incomplete", async () => {
    const { guard, finish } = await openGuard();
    const web_search = {
      type: 'provider',
      id: 'scripted.search',
      args: {},
      inputSchema: z.object({}),
    };
    const tools = { web_search } as six.ToolSet;
    await guardGenerateText(
      guard,
      ai.generateText,
    )({ model: scriptedModel(() => ({ text: 'Done.' })), tools, prompt: task });
    expect(await finish()).toMatchObject([{ report: { verdict: 'incomplete' } }]);
  });

  it('fails loudly where it is not attached', async () => {
    const { guard } = await openGuard();
    const settings = { model: scriptedModel(() => ({ text: 'Done.' })), prompt: task };
    await expect(guard.watch(() => ai.generateText(settings))).rejects.toThrow(
      /no guarded agent ran/,
    );
    const withoutHooks = (given: typeof settings) =>
      ai.generateText({ model: given.model, prompt: given.prompt });
    await expect(guardGenerateText(guard, withoutHooks)(settings)).rejects.toThrow(
      /saw no model call/,
    );
  });
});
