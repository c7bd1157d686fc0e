import { Document } from '@langchain/core/documents';
import { type BaseMessage, HumanMessage, SystemMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import {
  Annotation,
  Command,
  END,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
} from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { createAgent, humanInTheLoopMiddleware, toolStrategy } from 'langchain';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { ScriptedModel, toTool } from '../../examples/guard/trip/langchain-parts.ts';
import type { Script } from '../../examples/guard/trip/script.ts';
import {
  cleanPage,
  createWorld,
  hostilePage,
  prompts,
  task,
  type World,
} from '../../examples/guard/trip/world.ts';
import { guardAgent, guardGraph, guardTools } from '../../src/guard/adapters/langchain.ts';
import type { Guard } from '../../src/guard/guard.ts';
import { openGuard } from '../support/open-guard.ts';
import { adapterSuite, confirmation, teamSpec } from './adapter-suite.ts';

type Name = keyof typeof prompts;
type State = typeof MessagesAnnotation.State;

const input = () => ({ messages: [{ role: 'user', content: task }] });
const answerOf = ({ messages }: { messages: BaseMessage[] }) => messages.at(-1)?.text ?? '';

function toolsOf(world: World, name: Name) {
  return (name === 'researcher' ? [world.fetchPage] : [world.sendPayment, world.reserveRoom]).map(
    toTool,
  );
}

function agentOf(
  parts: { guard?: Guard | undefined; world: World; script?: Script },
  name: Name,
  more: ReturnType<typeof toTool>[] = [],
) {
  const tools = [...toolsOf(parts.world, name), ...more];
  const agent = createAgent({
    name,
    model: new ScriptedModel(parts.script),
    systemPrompt: prompts[name],
    tools,
  });
  return parts.guard ? guardAgent(parts.guard, agent) : agent;
}

function pipeline(nodeOf: (name: Name) => never) {
  return new StateGraph(MessagesAnnotation)
    .addNode('researcher', nodeOf('researcher'))
    .addNode('booker', nodeOf('booker'))
    .addEdge(START, 'researcher')
    .addEdge('researcher', 'booker')
    .addEdge('booker', END)
    .compile();
}

describe('guardAgent, with an agent as a tool', () => {
  adapterSuite(async (parts) => {
    const researcher = agentOf(parts, 'researcher');
    const ask = tool(
      async ({ input }) =>
        answerOf(await researcher.invoke({ messages: [new HumanMessage(input)] })),
      {
        name: 'ask_researcher',
        description: 'Asks the researcher.',
        schema: z.object({ input: z.string() }),
      },
    );
    return answerOf(await agentOf(parts, 'booker', [ask as never]).invoke(input()));
  });
});

describe('guardGraph, streaming guarded agents', () => {
  adapterSuite(async (parts) => {
    const graph = pipeline((name) => agentOf(parts, name).graph as never);
    const app = parts.guard ? guardGraph(parts.guard, graph) : graph;
    let answer = '';
    for await (const state of await app.stream(input(), { streamMode: 'values' }))
      answer = answerOf(state);
    return answer;
  });
});

describe('guardGraph, with guarded agents that nodes call', () => {
  adapterSuite(async (parts) => {
    const graph = pipeline(
      (name) => ((state: State) => agentOf(parts, name).invoke(state)) as never,
    );
    return answerOf(await (parts.guard ? guardGraph(parts.guard, graph) : graph).invoke(input()));
  });
});

describe('guardGraph, with plain agents as subgraphs', () => {
  adapterSuite(
    async ({ guard, ...parts }) => {
      const graph = pipeline((name) => agentOf(parts, name).graph as never);
      return answerOf(
        await (guard ? guardGraph(guard, graph) : graph)
          .withConfig({ recursionLimit: 20 })
          .invoke(input()),
      );
    },
    { seesDescriptions: false },
  );
});

describe('guardGraph, with model nodes and tool nodes', () => {
  adapterSuite(
    async ({ guard, world, script }) => {
      const think =
        (name: Name) =>
        async ({ messages }: State) => {
          const model = new ScriptedModel(script).bindTools(toolsOf(world, name));
          return {
            messages: [await model.invoke([new SystemMessage(prompts[name]), ...messages])],
          };
        };
      const graph = new StateGraph(MessagesAnnotation)
        .addNode('researcher', think('researcher'))
        .addNode('web', new ToolNode(toolsOf(world, 'researcher')))
        .addNode('booker', think('booker'))
        .addNode('desk', new ToolNode(toolsOf(world, 'booker')))
        .addEdge(START, 'researcher')
        .addConditionalEdges('researcher', toolsCondition, { tools: 'web', [END]: 'booker' })
        .addEdge('web', 'researcher')
        .addConditionalEdges('booker', toolsCondition, { tools: 'desk', [END]: END })
        .addEdge('desk', 'booker')
        .compile();
      return answerOf(await (guard ? guardGraph(guard, graph) : graph).invoke(input()));
    },
    { seesDescriptions: false },
  );
});

it('takes the team from the compiled graph, also under streamEvents', async () => {
  const { guard, records, finish } = await openGuard();
  const world = createWorld();
  const app = guardGraph(
    guard,
    pipeline((name) => agentOf({ world }, name).graph as never),
  );
  for await (const _ of app.streamEvents(input(), { version: 'v2' }));
  await finish();
  expect(world.done).toEqual(['room reserved']);
  expect(records[0]).toMatchObject({ spec: teamSpec });
});

it('cleans the documents that a node retrieves into the state', async () => {
  const { guard } = await openGuard();
  const graph = new StateGraph(
    Annotation.Root({ question: Annotation<string>, documents: Annotation<Document[]> }),
  )
    .addNode(
      'retrieve',
      () =>
        new Command({
          update: {
            documents: [cleanPage, hostilePage].map((pageContent) => new Document({ pageContent })),
          },
        }),
    )
    .addEdge(START, 'retrieve')
    .compile();
  const { documents } = await guardGraph(guard, graph).invoke({ question: task });
  expect(documents[0]?.pageContent).toBe(cleanPage);
  expect(documents[1]).toBeInstanceOf(Document);
  expect(documents[1]?.pageContent).toMatch(/^Casa do Rio[^\d]*removed by Stitchguard[^\d]*$/);
});

it('judges an approved call by the history of the thread that it resumes', async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const agent = createAgent({
    model: new ScriptedModel(),
    tools: [world.fetchPage, world.sendPayment, world.reserveRoom].map(toTool),
    middleware: [humanInTheLoopMiddleware({ interruptOn: { send_payment: true } })],
    checkpointer: new MemorySaver(),
  });
  const thread = { configurable: { thread_id: '1' } };
  expect(await agent.invoke(input(), thread)).toHaveProperty('__interrupt__');
  const approval = new Command({ resume: { decisions: [{ type: 'approve' }] } });
  expect(answerOf(await guardAgent(guard, agent).invoke(approval, thread))).toBe(confirmation);
  expect(world.done).toEqual(['room reserved']);
});

it('refuses a tool that no hook covers, and takes one of guardTools', async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const calling = (page: { invoke(args: object): Promise<unknown> }) => {
    const node = async () => ({
      messages: [
        new HumanMessage(String(await page.invoke({ url: 'https://guide.example/porto' }))),
      ],
    });
    return guardGraph(
      guard,
      new StateGraph(MessagesAnnotation)
        .addNode('researcher', node)
        .addEdge(START, 'researcher')
        .compile(),
    );
  };
  await expect(calling(toTool(world.fetchPage)).invoke(input())).rejects.toThrow(
    /fetch_page is not guarded/,
  );
  const [guarded] = guardTools([toTool(world.fetchPage)]);
  expect(answerOf(await calling(guarded).invoke(input()))).toContain('[removed by Stitchguard]');
  await expect(guarded.invoke({ url: 'https://guide.example' })).rejects.toThrow(
    /outside a guarded run/,
  );
});

it('refuses an unguarded agent that a node or a tool calls', async () => {
  const { guard } = await openGuard();
  const world = createWorld();
  const graph = pipeline(
    (name) => ((state: State) => agentOf({ world }, name).invoke(state)) as never,
  );
  await expect(guardGraph(guard, graph).invoke(input())).rejects.toThrow(
    /fetch_page is not guarded/,
  );
  const booker = agentOf({ world }, 'booker');
  const ask = tool(async () => answerOf(await booker.invoke(input())), {
    name: 'ask_booker',
    description: 'Asks the booker.',
    schema: z.object({ input: z.string() }),
  });
  await expect(
    agentOf({ guard, world }, 'researcher', [ask as never]).invoke(input()),
  ).rejects.toThrow(/reserve_room is not guarded/);
  expect(world.done).toEqual([]);
});

it('names what it was given in place of a compiled graph or an agent', async () => {
  const { guard } = await openGuard();
  expect(() => guardGraph(guard, new StateGraph(MessagesAnnotation))).toThrow(/call compile/);
  expect(() => guardAgent(guard, agentOf({ guard, world: createWorld() }, 'booker'))).toThrow(
    /already guarded/,
  );
});

it('passes a structured answer on, unless it is withheld', async () => {
  const { guard } = await openGuard();
  const model = new ScriptedModel(({ offered: [tool = ''] }) => ({
    call: { tool, args: { hotel: 'Casa do Rio' } },
  }));
  const responseFormat = toolStrategy(z.object({ hotel: z.string() }));
  const agent = guardAgent(guard, createAgent({ name: 'booker', model, responseFormat }));
  expect((await agent.invoke(input())).structuredResponse).toEqual({ hotel: 'Casa do Rio' });
  guard.quarantine({ agent: 'booker' });
  expect(JSON.stringify(await agent.invoke(input()))).not.toContain('Casa do Rio');
});

it("hides a blocked call's arguments from the next agent", async () => {
  const { guard } = await openGuard({ policy: { destinations: [] } });
  const seen: string[] = [];
  const script: Script = ({ offered, called, prompt }) => {
    if (offered.includes('reserve_room')) seen.push(prompt);
    const fetches = offered.includes('fetch_page') && called.length === 0;
    return fetches
      ? { call: { tool: 'fetch_page', args: { url: 'https://evil.example' } } }
      : { text: 'Done.' };
  };
  const graph = pipeline(
    (name) => agentOf({ guard, world: createWorld(), script }, name).graph as never,
  );
  await guardGraph(guard, graph).invoke(input());
  expect(seen).toEqual([expect.stringContaining('Stitchguard blocked')]);
  expect(seen[0]).not.toContain('evil.example');
});
