import { type BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { type Graph, isGuarded, visits } from './langchain-entry.ts';
import { checkMessage, hearMessage, runTool, sayMessage } from './langchain-messages.ts';
import { offerLangChainTools, seatOf } from './langchain-middleware.ts';
import { mapState } from './langchain-state.ts';
import { overriding } from './overriding.ts';
import type { Seat } from './seat.ts';
import type { LiveAgent } from './spec-of.ts';

export interface Tool {
  name: string;
  invoke(input: never, config?: never): Promise<unknown>;
}

interface ToolNode extends Runnable {
  tools: Tool[];
  options?: object;
  tags?: string[];
  handleToolErrors?: unknown;
}

export interface NodeGraph extends Graph {
  nodes: Record<string, { bound: Runnable }>;
}

function isToolNode(runnable: object): runnable is ToolNode {
  return 'runTool' in runnable && 'tools' in runnable;
}

export function isGraph(runnable: object): runnable is NodeGraph {
  return 'lg_is_pregel' in runnable;
}

/** The call is that of the agent whose message holds it, else of the node that is running. */
export function guardTool<T extends Tool>(tool: T): T {
  const invoke = async (input: { type?: string; id?: string; args?: unknown }, config: never) => {
    const isCall = input?.type === 'tool_call';
    const callId = isCall ? input.id : undefined;
    const node = visits.getStore()?.seat ?? seatOf('assistant');
    const seat = seatOf(node.transcript.callers.get(callId ?? '') ?? node.agent);
    await offerLangChainTools(seat, [tool]);
    const call = { tool: tool.name, callId, args: isCall ? input.args : input };
    return runTool(seat, call, () => visits.exit(() => tool.invoke(input as never, config)));
  };
  return overriding(tool, { invoke });
}

function hearState(seat: Seat, state: unknown, known?: Set<unknown>): Promise<unknown> {
  const note = <T>(item: T): T => {
    known?.add(item);
    return item;
  };
  return mapState(state, {
    message: async (message) => note(await hearMessage(seat, message)),
    text: async (text) =>
      note(
        await (seat.transcript.results.has(text)
          ? seat.recall({ tool: seat.agent }, text)
          : seat.hear(text)),
      ),
  });
}

/** What a node adds is its answer if it asked a model, and otherwise data from outside. */
function checkUpdate(
  visit: { seat: Seat; askedModel: boolean },
  update: unknown,
  known: Set<unknown>,
) {
  const { seat, askedModel } = visit;
  const { answers, results } = seat.transcript;
  const isNew = (text: string) => !known.has(text) && !answers.has(text) && !results.has(text);
  const text = async (added: string): Promise<string> => {
    if (!isNew(added)) return answers.get(added)?.replacement ?? results.get(added) ?? added;
    return askedModel ? seat.say(added) : seat.recall({ tool: seat.agent }, added);
  };
  const message = async (added: BaseMessage): Promise<BaseMessage> => {
    if (known.has(added)) return added;
    if (ToolMessage.isInstance(added)) return hearMessage(seat, added);
    const isAnswer = askedModel && (added.text === '' || isNew(added.text));
    return isAnswer ? sayMessage(seat, added) : checkMessage(seat, added, text);
  };
  return mapState(update, { message, text });
}

function guardPlainNode(agent: string, node: Runnable): Runnable {
  const invoke = async (state: unknown, config: RunnableConfig) => {
    const visit = { seat: seatOf(agent), askedModel: false };
    const known = new Set<unknown>();
    const heard = await hearState(visit.seat, state, known);
    return checkUpdate(visit, await visits.run(visit, () => node.invoke(heard, config)), known);
  };
  return overriding(node, { invoke });
}

function guardToolNode(agent: string, node: ToolNode): Runnable {
  const { name, tags, handleToolErrors, options = { name, tags, handleToolErrors } } = node;
  const copy: Runnable = Reflect.construct(node.constructor, [node.tools.map(guardTool), options]);
  const invoke = async (state: unknown, config: RunnableConfig) => {
    const seat = seatOf(agent);
    // After an interrupt, a run begins at its tools.
    if (seat.transcript.callers.size === 0) await hearState(seat, state);
    return visits.run({ seat, askedModel: false }, () => copy.invoke(state, config));
  };
  return overriding(copy, { invoke });
}

function nodesOf(graph: NodeGraph): [string, { bound: Runnable }][] {
  return Object.entries(graph.nodes).filter(([name]) => !name.startsWith('__'));
}

/** A subgraph with tools of its own is one agent, as those of `createAgent` are. */
function isOneAgent(graph: NodeGraph): boolean {
  return (
    nodesOf(graph).some(([, { bound }]) => isToolNode(bound)) || 'model_request' in graph.nodes
  );
}

export function agentsOf(graph: NodeGraph): LiveAgent[] {
  return nodesOf(graph).flatMap(([name, { bound }]): LiveAgent[] => {
    if (isToolNode(bound)) return [];
    if (!isGraph(bound)) return [{ name }];
    if (!isOneAgent(bound)) return agentsOf(bound);
    const tools = nodesOf(bound).flatMap(([, node]) =>
      isToolNode(node.bound) ? node.bound.tools : [],
    );
    return [{ name, tools }];
  });
}

/** A copy of the graph with every node guarded. Each node is an agent, unless `owner` names one for all. */
export function guardNodes(graph: NodeGraph, owner?: string): NodeGraph {
  const guardNode = (agent: string, bound: Runnable): object => {
    if (isToolNode(bound)) return guardToolNode(agent, bound);
    if (!isGraph(bound)) return guardPlainNode(agent, bound);
    return isGuarded(bound) ? bound : guardNodes(bound, isOneAgent(bound) ? agent : owner);
  };
  const guarded = nodesOf(graph).map(([name, node]) => {
    const bound = guardNode(owner ?? name, node.bound);
    return [name, Object.assign(Object.create(Object.getPrototypeOf(node)), node, { bound })];
  });
  const copy = graph.withConfig({}) as NodeGraph;
  copy.nodes = { ...graph.nodes, ...Object.fromEntries(guarded) };
  return copy;
}
