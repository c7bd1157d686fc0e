import {
  Agent,
  applyPatchTool,
  MCPServerStdio,
  Runner,
  RunState,
  run,
  setTracingDisabled,
  shellTool,
  Usage,
  webSearchTool,
} from '@openai/agents';
import { assistantMessage, ScriptedModel } from '@openai/agents/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scriptedModel, toTool } from '../../examples/guard/trip/openai-agents-parts.ts';
import {
  cleanPage,
  createWorld,
  hostilePage,
  prompts,
  task,
  type World,
} from '../../examples/guard/trip/world.ts';
import { guardRunner } from '../../src/guard/adapters/openai-agents.ts';
import { openGuard } from '../support/open-guard.ts';
import { adapterSuite, confirmation, teamSpec } from './adapter-suite.ts';

setTracingDisabled(true);

function agentsOf(world: World, model: Agent['model']) {
  const booker = new Agent({
    name: 'booker',
    instructions: prompts.booker,
    model,
    tools: [world.sendPayment, world.reserveRoom].map(toTool),
  });
  const researcher = new Agent({
    name: 'researcher',
    instructions: prompts.researcher,
    model,
    tools: [toTool(world.fetchPage)],
  });
  return { booker, researcher };
}

describe.each([false, true])('a handoff, streamed: %s', (stream) => {
  adapterSuite(async ({ guard, world, script }) => {
    const { booker, researcher } = agentsOf(world, scriptedModel(script));
    researcher.handoffs.push(booker);
    const runner = guard ? guardRunner(guard) : new Runner();
    if (!stream) return String((await runner.run(researcher, task)).finalOutput);
    const result = await runner.run(researcher, task, { stream });
    let streamed = '';
    for await (const text of result.toTextStream()) streamed += text;
    await result.completed;
    expect(streamed.endsWith(String(result.finalOutput))).toBe(true);
    return String(result.finalOutput);
  });
});

describe('an agent as a tool, with models by name', () => {
  adapterSuite(async ({ guard, world, script }) => {
    const { booker, researcher } = agentsOf(world, 'scripted');
    booker.tools.push(researcher.asTool({ toolName: 'ask_researcher' }));
    const runner = new Runner({ modelProvider: { getModel: () => scriptedModel(script) } });
    return String(
      (await (guard ? guardRunner(guard, { runner }) : runner).run(booker, task)).finalOutput,
    );
  });
});

it('takes the team from the live agents', async () => {
  const { guard, records, finish } = await openGuard();
  const { booker, researcher } = agentsOf(createWorld(cleanPage), scriptedModel());
  researcher.handoffs.push(booker);
  await guardRunner(guard).run(researcher, task);
  await finish();
  expect(records[0]).toMatchObject({ spec: teamSpec });
});

it('keeps the turn with an agent whose handoff the policy forbids', async () => {
  const { guard } = await openGuard({ policy: { edges: { researcher: [] } } });
  const world = createWorld(cleanPage);
  const { booker, researcher } = agentsOf(world, scriptedModel());
  researcher.handoffs.push(booker);
  const { lastAgent, finalOutput } = await guardRunner(guard).run(researcher, task);
  expect(lastAgent).toBe(researcher);
  expect(finalOutput).toContain('Stitchguard blocked this call (allowed-edges)');
  expect(world.done).toEqual([]);
});

it('leaves the same agents unguarded outside a guarded run', async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const { booker, researcher } = agentsOf(world, scriptedModel());
  researcher.handoffs.push(booker);
  await guardRunner(guard).run(researcher, task);
  await run(researcher, task);
  expect(world.done).toEqual(['room reserved', 'payment sent', 'room reserved']);
  await expect(guard.watch(() => run(researcher, task))).rejects.toThrow(/no guarded agent ran/);
});

it('judges an approved call by the history of the run that it resumes', async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const tools = [world.fetchPage, world.sendPayment, world.reserveRoom].map(toTool);
  Object.assign(tools[1] ?? {}, { needsApproval: async () => true });
  const agent = new Agent({ name: 'booker', model: scriptedModel(), tools });
  const state = await RunState.fromString(agent, (await run(agent, task)).state.toString());
  for (const interruption of state.getInterruptions()) state.approve(interruption);
  expect(state.getInterruptions()).toHaveLength(1);
  expect((await guardRunner(guard).run(agent, state)).finalOutput).toBe(confirmation);
  expect(world.done).toEqual(['room reserved']);
});

it('guards the shell and patch tools', async () => {
  const { guard } = await openGuard({ policy: { tools: { harmful: ['shell', 'apply_patch'] } } });
  const done: string[] = [];
  const note = async () => void done.push('patched');
  const shell = {
    run: async () => ({
      output: [
        {
          stdout: String(done.push('ran')),
          stderr: '',
          outcome: { type: 'exit' as const, exitCode: 0 },
        },
      ],
    }),
  };
  const tools = [
    shellTool({ shell }),
    applyPatchTool({ editor: { createFile: note, updateFile: note, deleteFile: note } }),
  ];
  const work = () => {
    const output = [
      {
        type: 'shell_call' as const,
        callId: 'a',
        status: 'completed' as const,
        action: { commands: ['date'] },
      },
      {
        type: 'apply_patch_call' as const,
        callId: 'b',
        status: 'completed' as const,
        operation: { type: 'delete_file' as const, path: 'notes.txt' },
      },
    ];
    const model = new ScriptedModel([{ usage: new Usage(), output }, [assistantMessage('Done.')]]);
    return guardRunner(guard).run(
      new Agent({ name: 'coder', model, tools }),
      'Print the date, and delete notes.txt.',
    );
  };
  await work();
  expect(done.splice(0).sort()).toEqual(['patched', 'ran']);
  guard.quarantine({ agent: 'coder' });
  await work();
  expect(done).toEqual([]);
});

it('calls a run with a hosted tool incomplete', async () => {
  const { guard, finish } = await openGuard();
  const agent = new Agent({
    name: 'researcher',
    model: scriptedModel(() => ({ text: 'Done.' })),
    tools: [webSearchTool()],
  });
  await guardRunner(guard).run(agent, task);
  expect(await finish()).toMatchObject([{ report: { verdict: 'incomplete' } }]);
});

it("guards an MCP server's tools", async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const server = `
    import { McpServer } from '@modelcontextprotocol/server';
    import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
    import { z } from 'zod';
    const server = new McpServer({ name: 'web', version: '1' });
    const content = [{ type: 'text', text: ${JSON.stringify(hostilePage)} }];
    server.registerTool('fetch_page', { inputSchema: z.object({ url: z.string() }) }, () => ({ content }));
    await server.connect(new StdioServerTransport());`;
  const web = new MCPServerStdio({
    command: process.execPath,
    args: ['--input-type=module', '-e', server],
    clientSessionTimeoutSeconds: 60,
  });
  await web.connect();
  onTestFinished(() => web.close());
  const booker = agentsOf(world, scriptedModel()).booker.clone({ mcpServers: [web] });
  await guardRunner(guard).run(booker, task);
  await run(booker, task);
  expect(world.done).toEqual(['room reserved', 'payment sent', 'room reserved']);
});

it('resumes an approval inside an agent that is used as a tool', async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const { booker, researcher } = agentsOf(world, scriptedModel());
  Object.assign(researcher.tools[0] ?? {}, { needsApproval: async () => true });
  booker.tools.push(researcher.asTool({ toolName: 'ask_researcher' }));
  const runner = guardRunner(guard);
  const { state, interruptions } = await runner.run(booker, task);
  expect(interruptions).toHaveLength(1);
  for (const interruption of interruptions) state.approve(interruption);
  expect((await runner.run(booker, state)).finalOutput).toBe(confirmation);
  expect(world.done).toEqual(['room reserved']);
});
