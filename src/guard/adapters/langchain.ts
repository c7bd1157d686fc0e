import { isLangChainTool } from '@langchain/core/tools';
import { UsageError } from '../../core/errors.ts';
import type { Guard } from '../guard.ts';
import { type Graph, guardEntry, isGuarded } from './langchain-entry.ts';
import { guardMiddleware } from './langchain-middleware.ts';
import { agentsOf, guardNodes, guardTool, isGraph, type Tool } from './langchain-nodes.ts';
import { requirePeers } from './require-peers.ts';
import { specOf } from './spec-of.ts';

export type { ApprovalRequest } from './langchain-interrupt.ts';

export interface LangChainOptions {
  /** With false, `streamMode: 'messages'` gives tokens before they are judged. The default is true. */
  holdStreams?: boolean;
  /** Asks about calls by LangGraph's `interrupt`, in place of the guard's approver. It needs a checkpointer. */
  interrupt?: boolean;
}

interface Agent {
  options: {
    name?: string;
    description?: string;
    tools?: readonly unknown[];
    middleware?: readonly object[];
    signal?: AbortSignal;
    version?: string;
  };
  graph: object;
  withConfig(config: never): unknown;
}

function attach<A extends Agent>(guard: Guard, agent: A, options: LangChainOptions): A {
  const { name = 'assistant', description, tools = [], middleware = [] } = agent.options;
  const added = middleware.flatMap((one) => (one as { tools?: unknown[] }).tools ?? []);
  const own = [...tools, ...added].filter(isLangChainTool);
  const spec = specOf([{ name, role: description, tools: own }]);
  const { withConfig } = agent;
  guardEntry({ ...options, guard, graph: agent.graph as Graph, spec });
  agent.withConfig = (config) => attach(guard, withConfig.call(agent, config) as A, options);
  return agent;
}

/**
 * An agent of `createAgent`, guarded. The given one stays as it is.
 *
 * @example
 * const agent = guardAgent(guard, createAgent({ name: 'booker', model, tools }));
 */
export function guardAgent<A extends Agent>(
  guard: Guard,
  agent: A,
  options: LangChainOptions = {},
): A {
  requirePeers(['langchain', '@langchain/core', '@langchain/langgraph']);
  if (typeof agent.options !== 'object') {
    throw new UsageError(
      "guardAgent takes an agent of langchain's createAgent: use guardGraph for a graph",
    );
  }
  if (isGuarded(agent.graph)) throw new UsageError('this agent is already guarded');
  const { name = 'assistant', middleware = [], signal, version } = agent.options;
  const { interrupt } = options;
  if (interrupt && version === 'v1') {
    throw new UsageError(
      "the option interrupt needs createAgent's version v2: v1 would run a turn's other calls twice",
    );
  }
  const ours = guardMiddleware(name, middleware, { signal, interrupt });
  // `withConfig` builds a new agent from `options`, and keeps the config that this one was given.
  const given = agent.options;
  try {
    agent.options = { ...given, middleware: [...middleware, ours] };
    const copy = agent.withConfig({} as never) as A;
    const { checkpointer, store } = agent.graph as { checkpointer?: unknown; store?: unknown };
    Object.assign(copy.graph, { checkpointer, store });
    return attach(guard, copy, options);
  } finally {
    agent.options = given;
  }
}

/**
 * A compiled graph, guarded, with its subgraphs. Each node is an agent. The given one stays as it is.
 *
 * @example
 * const app = guardGraph(guard, builder.compile());
 */
export function guardGraph<G extends { nodes: object }>(
  guard: Guard,
  graph: G,
  options: LangChainOptions = {},
): G {
  requirePeers(['@langchain/core', '@langchain/langgraph']);
  if (!isGraph(graph)) {
    throw new UsageError(
      'guardGraph takes a compiled graph: call compile(), or use guardAgent for an agent',
    );
  }
  if (isGuarded(graph)) throw new UsageError('this graph is already guarded');
  const copy = guardNodes(graph, { interrupt: options.interrupt });
  guardEntry({ ...options, guard, graph: copy, spec: specOf(agentsOf(graph)) });
  return copy as unknown as G;
}

/** Guards tools that a node of a guarded graph calls itself, with no `ToolNode`. */
export function guardTools<T extends Tool[]>(tools: [...T]): T {
  return tools.map(guardTool) as T;
}
