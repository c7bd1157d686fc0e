import type { Json } from '../../core/step.ts';
import { delegateOf, looseName } from '../../tools/delegation.ts';
import { crewRoleOf } from '../conversation/crewai-prompt.ts';
import type { Message } from '../messages/message.ts';
import { nameOf } from '../values/fields.ts';
import { type ModelContent, partsOf } from './model-content.ts';
import type { SpanNode, Visit } from './span-tree.ts';
import { readToolContent } from './tool-content.ts';

/** One turn of work by one agent. */
export interface Execution {
  agent: string | undefined;
  /** The span that opens it. */
  node: SpanNode;
  /** The tool span that it runs inside. */
  caller: SpanNode | undefined;
  /** The execution that it runs inside. */
  outer: Execution | undefined;
  /** No span marks its bounds, so it may be the next round of the same agent's tool loop. */
  isLoose: boolean;
  /** Nothing names its agent, whose name was made up. */
  isNameless?: boolean;
  hasModelCalls: boolean;
}

interface Context {
  execution: Execution | undefined;
  /** The innermost tool span since the execution began. */
  tool: SpanNode | undefined;
  namespace: string | undefined;
}

/** Names that frameworks give to a span that is not an agent of the user's. */
const FRAMEWORK_NAME =
  /^(?:Agent workflow|LangGraph|AgentExecutor|RunnableSequence|OpenAI Agent|unknown)$/i;
/** Graph nodes that are parts of one agent's loop. */
const LOOP_NODE =
  /^(?:agent|model|model_request|call_model|tools|(?:pre|post)_model_hook|generate_structured_response|__start__|.*\.(?:before|after)_(?:model|agent))$/;
const UNNAMED = 'assistant';

/** The execution that each span belongs to. A tool span outside any has none. */
export function findExecutions(
  visits: Visit[],
  calls: Map<SpanNode, ModelContent>,
  finder: ExecutionFinder,
): Map<SpanNode, Execution> {
  const contexts = new Map<SpanNode | undefined, Context>();
  const owners = new Map<SpanNode, Execution>();
  for (const { node, isExit } of visits) {
    if (isExit) continue;
    const outer = contexts.get(node.parent) ?? {
      execution: undefined,
      tool: undefined,
      namespace: undefined,
    };
    let context = finder.enter(node, outer);
    const content = calls.get(node);
    if (content) context = finder.callModel(node, context, content.input?.messages ?? []);
    if (context.execution) owners.set(node, context.execution);
    contexts.set(node, node.kind === 'tool' ? { ...context, tool: node } : context);
  }
  return owners;
}

export class ExecutionFinder {
  readonly #roles: string[];
  /** Executions that several spans share, by what they have in common. */
  readonly #shared = new Map<string, Execution>();
  readonly #byPrompt = new Map<string, string>();
  #latestUnnamed = UNNAMED;

  constructor(roles: string[]) {
    this.#roles = roles;
  }

  enter(node: SpanNode, context: Context): Context {
    const namespace = nameOf(node.metadata?.langgraph_checkpoint_ns, node.metadata?.langgraph_node);
    if (namespace !== undefined) {
      return namespace === context.namespace
        ? context
        : this.#enterGraphNode(node, { ...context, namespace });
    }
    if (node.kind !== 'agent' && node.kind !== 'scope') return context;
    const { execution, tool } = context;
    const named = FRAMEWORK_NAME.test(node.agent ?? '') ? undefined : node.agent || undefined;
    if (named === undefined && node.agent) return context;
    const isRepeat =
      execution &&
      !tool &&
      (named === undefined || looseName(named) === looseName(execution.agent ?? ''));
    if (isRepeat && !execution.isLoose) {
      execution.agent = named ?? execution.agent;
      if (execution.node.kind === 'scope') execution.node = node;
      return context;
    }
    const agent =
      tool && (named === undefined || named === tool.tool)
        ? (delegateOf(callOf(tool)) ?? named)
        : named;
    return this.#open(node, context, agent, false);
  }

  /** The system prompt can name an agent that no span does, or show that the span names another. */
  callModel(node: SpanNode, context: Context, messages: Message[]): Context {
    const { execution, tool } = context;
    const textOf = (role: string): string => {
      const [part] = partsOf(messages.filter((message) => message.role === role).slice(0, 1));
      return part?.type === 'text' ? part.text : '';
    };
    const system = textOf('system');
    const known = execution?.agent === undefined ? this.#roles : [execution.agent, ...this.#roles];
    const role = crewRoleOf(system || textOf('user'), known);
    const hint = FRAMEWORK_NAME.test(node.agent ?? '') ? undefined : node.agent;
    let inner = context;
    if (tool) {
      const call = callOf(tool);
      const agent =
        role ?? delegateOf(call) ?? (hint === execution?.agent ? undefined : hint) ?? call.tool;
      inner = this.#open(node, context, agent, false, `${tool.span.spanId}\0${agent}`);
    } else if (
      !execution ||
      (role !== undefined &&
        role !== execution.agent &&
        (execution.hasModelCalls || execution.isLoose))
    ) {
      inner = this.#open(
        node,
        context,
        role ?? hint ?? this.#nameByPrompt(system, textOf('user')),
        true,
      );
      if (inner.execution) inner.execution.isNameless = role === undefined;
    } else {
      const fallback = execution.caller && callOf(execution.caller).tool;
      execution.agent =
        role ?? execution.agent ?? hint ?? fallback ?? this.#nameByPrompt(system, textOf('user'));
    }
    if (inner.execution) inner.execution.hasModelCalls = true;
    return inner;
  }

  /** The agent is the one that LangChain names, else the innermost node that is no mere part of a loop. */
  #enterGraphNode(node: SpanNode, context: Context): Context {
    const segments = (context.namespace ?? '').split('|');
    const names = segments.map((segment) => segment.replace(/:[^:]*$/, ''));
    const depth = names.findLastIndex((name) => !LOOP_NODE.test(name) && !/^\d+$/.test(name));
    const declared = nameOf(node.metadata?.lc_agent_name);
    const { execution, tool } = context;
    const isInLoop = depth < names.length - 1;
    let agent =
      declared !== undefined && isInLoop && !FRAMEWORK_NAME.test(declared)
        ? declared
        : names[depth];
    if (tool && (agent === undefined || agent === execution?.agent)) agent = callOf(tool).tool;
    if (execution && !tool && (agent === undefined || (agent === execution.agent && isInLoop)))
      return context;
    const scope = isInLoop ? segments.slice(0, -1).join('|') : context.namespace;
    const key = `${node.parent?.span.spanId}\0${scope}\0${agent}`;
    return this.#open(node, context, agent ?? 'agent', !isInLoop, key);
  }

  #open(
    node: SpanNode,
    context: Context,
    agent: string | undefined,
    isLoose: boolean,
    key?: string,
  ): Context {
    const { tool, execution: outer } = context;
    const caller = tool ?? (outer?.hasModelCalls ? undefined : outer?.caller);
    const inTrace = `${node.span.traceId}\0${key}`;
    const shared = key === undefined ? undefined : this.#shared.get(inTrace);
    const execution = shared ?? { agent, node, caller, outer, isLoose, hasModelCalls: false };
    if (key !== undefined) this.#shared.set(inTrace, execution);
    return { ...context, execution, tool: undefined };
  }

  /** Agents that nothing names are told apart by how their system prompts begin. */
  #nameByPrompt(system: string, request: string): string {
    const managed =
      /^You're a helpful agent named '([^'\n]{1,100})'\.\nYou have been submitted this task by your manager/m.exec(
        request,
      )?.[1];
    const opening = system.slice(0, 60).replace(/\d+/g, '0');
    if (managed !== undefined) this.#latestUnnamed = managed;
    else if (opening !== '') {
      const count = this.#byPrompt.size;
      this.#latestUnnamed =
        this.#byPrompt.get(opening) ?? (count === 0 ? UNNAMED : `${UNNAMED}-${count + 1}`);
      this.#byPrompt.set(opening, this.#latestUnnamed);
    }
    return this.#latestUnnamed;
  }
}

const callsByNode = new WeakMap<SpanNode, { tool: string; args: Json }>();

function callOf(node: SpanNode): { tool: string; args: Json } {
  const known = callsByNode.get(node);
  if (known) return known;
  const { tool, args = {} } = readToolContent(node);
  callsByNode.set(node, { tool, args });
  return { tool, args };
}
