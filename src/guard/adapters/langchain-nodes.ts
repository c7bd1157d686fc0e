import { type BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import type { AgentMonitor } from './agent-monitor.ts';
import { type Graph, isGuarded } from './langchain-entry.ts';
import { askedBefore, callsIn, settleCalls } from './langchain-interrupt.ts';
import {
  checkInputMessage,
  checkMessage,
  checkOutputMessage,
  runTool,
} from './langchain-messages.ts';
import { monitorOf } from './langchain-middleware.ts';
import { type ActiveNode, activeNodes } from './langchain-observer.ts';
import { mapState } from './langchain-state.ts';
import { isStreamed, whileHeld } from './langchain-stream.ts';
import { readBoundTools } from './langchain-tools.ts';
import { overriding } from './overriding.ts';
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

/** The methods of a runnable that end in its `invoke`, and so must run on the guarded one. */
const viaInvoke = [
  'batch',
  'stream',
  '_streamIterator',
  'transform',
  'pipe',
  'withConfig',
  'withRetry',
  'withFallbacks',
];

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
    const node = activeNodes.getStore()?.monitor ?? monitorOf('assistant');
    const monitor = monitorOf(node.transcript.callers.get(callId ?? '') ?? node.agent);
    await readBoundTools(monitor, [tool]);
    const call = { tool: tool.name, callId, args: isCall ? input.args : input };
    return runTool(monitor, call, () =>
      activeNodes.exit(() => tool.invoke(input as never, config)),
    );
  };
  const members = { invoke };
  const guarded = overriding(tool, members);
  for (const name of viaInvoke) Reflect.set(members, name, Reflect.get(tool, name));
  return guarded;
}

function checkState(monitor: AgentMonitor, state: unknown, known?: Set<unknown>): Promise<unknown> {
  const note = <T>(item: T): T => {
    known?.add(item);
    return item;
  };
  return mapState(state, {
    message: async (message) => note(await checkInputMessage(monitor, message)),
    text: async (text) =>
      note(
        await (monitor.transcript.results.has(text)
          ? monitor.checkPastResult({ tool: monitor.agent }, text)
          : monitor.checkInput(text)),
      ),
  });
}

/** What a node adds is its answer if it asked a model, and otherwise data from outside. */
function checkUpdate(active: ActiveNode, update: unknown, known: Set<unknown>) {
  const { monitor, askedModel } = active;
  const { answers, results } = monitor.transcript;
  const isNew = (text: string) => !known.has(text) && !answers.has(text) && !results.has(text);
  const text = async (added: string): Promise<string> => {
    if (!isNew(added)) return answers.get(added)?.replacement ?? results.get(added) ?? added;
    return askedModel
      ? monitor.checkOutput(added, isStreamed(monitor))
      : monitor.checkPastResult({ tool: monitor.agent }, added);
  };
  const message = async (added: BaseMessage): Promise<BaseMessage> => {
    if (known.has(added)) return added;
    if (ToolMessage.isInstance(added)) return checkInputMessage(monitor, added);
    const isAnswer = askedModel && (added.text === '' || isNew(added.text));
    return isAnswer ? checkOutputMessage(monitor, added) : checkMessage(monitor, added, text);
  };
  return mapState(update, { message, text });
}

function guardPlainNode(agent: string, node: Runnable): Runnable {
  const invoke = async (state: unknown, config: RunnableConfig) => {
    const active = { monitor: monitorOf(agent), askedModel: false };
    const known = new Set<unknown>();
    const checked = await checkState(active.monitor, state, known);
    return whileHeld(
      active.monitor,
      async () => {
        const update = await activeNodes.run(active, () => node.invoke(checked, config));
        return checkUpdate(active, update, known);
      },
      config,
    );
  };
  return overriding(node, { invoke });
}

/** The calls that a node is about to run, each with the monitor of the agent that made it. */
async function callsOf(node: ToolNode, state: unknown, { agent, transcript }: AgentMonitor) {
  const calls = [];
  for (const call of callsIn(state)) {
    const tool = node.tools.find(({ name }) => name === call.name);
    if (!tool) continue;
    const monitor = monitorOf(transcript.callers.get(call.id ?? '') ?? agent);
    await readBoundTools(monitor, [tool]);
    calls.push({ call, monitor });
  }
  return calls;
}

function guardToolNode(agent: string, node: ToolNode, interrupts = false): Runnable {
  const { name, tags, handleToolErrors, options = { name, tags, handleToolErrors } } = node;
  const copy: Runnable = Reflect.construct(node.constructor, [node.tools.map(guardTool), options]);
  const prepare = async (state: unknown): Promise<void> => {
    const asked = interrupts ? await askedBefore() : undefined;
    const [caller = agent] = asked?.values() ?? [];
    const monitor = monitorOf(caller);
    const { callers } = monitor.transcript;
    // After an interrupt, a run begins at its tools.
    if (callers.size === 0) await checkState(monitor, state);
    for (const [callId, name] of asked ?? []) callers.set(callId, name);
    if (asked) await settleCalls(await callsOf(node, state, monitor), asked);
  };
  const invoke = async (state: unknown, config: RunnableConfig) => {
    const active = { monitor: monitorOf(agent), askedModel: false };
    // `interrupt` finds its task by the config, which only the node itself would put in place.
    await AsyncLocalStorageProviderSingleton.runWithConfig(config, () => prepare(state));
    return activeNodes.run(active, () => copy.invoke(state, config));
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
export function guardNodes(
  graph: NodeGraph,
  options: { owner?: string | undefined; interrupt?: boolean | undefined },
): NodeGraph {
  const { owner, interrupt } = options;
  const guardNode = (agent: string, bound: Runnable): object => {
    if (isToolNode(bound)) return guardToolNode(agent, bound, interrupt);
    if (!isGraph(bound)) return guardPlainNode(agent, bound);
    return isGuarded(bound)
      ? bound
      : guardNodes(bound, { owner: isOneAgent(bound) ? agent : owner, interrupt });
  };
  const guarded = nodesOf(graph).map(([name, node]) => {
    const bound = guardNode(owner ?? name, node.bound);
    return [name, Object.assign(Object.create(Object.getPrototypeOf(node)), node, { bound })];
  });
  const copy = graph.withConfig({}) as NodeGraph;
  copy.nodes = { ...graph.nodes, ...Object.fromEntries(guarded) };
  return copy;
}
