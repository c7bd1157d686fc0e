import { AsyncLocalStorage } from 'node:async_hooks';
import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import type { BaseMessage } from '@langchain/core/messages';
import { mergeConfigs, type RunnableConfig } from '@langchain/core/runnables';
import type { Spec } from '../../core/spec.ts';
import type { Guard } from '../guard.ts';
import { type CallFrame, frameFor, frames, NotAttachedError, type Scope } from '../scope.ts';
import type { AgentMonitor } from './agent-monitor.ts';
import { holdTokens } from './langchain-stream.ts';
import { Transcript } from './transcript.ts';

/** The part of a compiled graph through which `invoke`, `stream` and `streamEvents` all go. */
export interface Graph {
  streamMode?: string | string[];
  _streamIterator(input: unknown, config?: RunnableConfig): AsyncGenerator<unknown>;
  withConfig(config: RunnableConfig): Graph;
}

/** The node that is running, and whether it has asked a model. */
export const activeNodes = new AsyncLocalStorage<{ monitor: AgentMonitor; askedModel: boolean }>();

const guardedGraphs = new WeakSet<object>();
/** Calls inside which a model was asked: any further tool there is that model's choice. */
const agentCalls = new WeakSet<CallFrame>();
/** Runs whose caller gets a model's tokens as they come. */
const streamedScopes = new WeakSet<Scope>();

export function isStreamed({ frame }: AgentMonitor): boolean {
  return streamedScopes.has(frame.scope);
}

/** Callbacks reach every model and tool of a run, so they notice those that no hook covers. */
class BypassDetector extends BaseCallbackHandler {
  readonly name = 'stitchguard';
  override raiseError = true;
  override awaitHandlers = true;
  failure: NotAttachedError | undefined;

  override async handleChatModelStart(_model: unknown, prompts: BaseMessage[][]): Promise<void> {
    const call = frames.getStore()?.call;
    const active = activeNodes.getStore();
    if (call && !active) agentCalls.add(call);
    if (!active) return;
    active.askedModel = true;
    for (const { type, text } of prompts.flat())
      if (type === 'system') await active.monitor.checkInstructions(text);
  }

  override handleToolStart(...event: unknown[]): void {
    const frame = frames.getStore();
    const isInGuardedCall = frame?.call && !activeNodes.getStore() && !agentCalls.has(frame.call);
    if (!frame || isInGuardedCall) return;
    const message = `the tool ${event[6] ?? 'that just started'} is not guarded: wrap it with guardTools, or its agent with guardAgent`;
    const agent = activeNodes.getStore()?.monitor.agent ?? frame.call?.agent ?? 'assistant';
    Transcript.of(frame.scope).reportGap({ agent, message });
    const failure = new NotAttachedError(message);
    if (frame.scope.guard.policy.mode === 'enforce') {
      this.failure ??= failure;
      throw failure;
    }
    process.emitWarning(failure);
  }
}

export function isGuarded(graph: object): boolean {
  return guardedGraphs.has(graph);
}

/** Makes each entry into the graph a run, or a part of the one that is under way. */
export function guardEntry(options: {
  guard: Guard;
  graph: Graph;
  spec: Spec;
  holdStreams?: boolean;
}): void {
  const { guard, graph, spec, holdStreams = true } = options;
  const { _streamIterator: iterate, withConfig } = Object.getPrototypeOf(graph) as Graph;
  if (typeof iterate !== 'function') {
    throw new NotAttachedError('this is no compiled graph of @langchain/langgraph 1.x');
  }
  graph._streamIterator = async function* (input, config) {
    const outer = frames.getStore();
    const frame = frameFor(guard);
    const release = frame.scope.hold(spec);
    const detector = new BypassDetector();
    const active = activeNodes.getStore();
    // What the calling node returns is then this graph's answer, and no outside data.
    if (active) active.askedModel = true;
    const handlers = handlersOf(config);
    const isWatched = outer === frame && handlers.some((one) => one instanceof BypassDetector);
    const { streamMode = graph.streamMode, version } = (config ?? {}) as Graph & {
      version?: string;
    };
    const streamsMessages = [streamMode].flat().includes('messages');
    const streamsEvents =
      version === 'v3' ||
      handlers.some((one) => /^(?:event|log)_stream_tracer$/.test(one.name ?? ''));
    const holds = streamsMessages && holdStreams && guard.policy.mode === 'enforce';
    if (streamsEvents || (streamsMessages && !holds)) streamedScopes.add(frame.scope);
    const watched = isWatched ? config : mergeConfigs(config, { callbacks: [detector] });
    const parts = iterate.call(graph, input, watched);
    const chunks = {
      next: () => frames.run(frame, () => parts.next()),
      return: parts.return.bind(parts),
    };
    try {
      yield* holds ? holdTokens(frame.scope, chunks) : { [Symbol.asyncIterator]: () => chunks };
      // A ToolNode turns the error into a message, and the graph goes on.
      if (detector.failure) throw detector.failure;
    } finally {
      release();
    }
  };
  graph.withConfig = (config) => {
    const copy = withConfig.call(graph, config);
    guardEntry({ ...options, graph: copy });
    return copy;
  };
  guardedGraphs.add(graph);
}

function handlersOf(config: RunnableConfig | undefined): { name?: string }[] {
  const callbacks = config?.callbacks;
  return ((Array.isArray(callbacks) ? callbacks : callbacks?.handlers) ?? []) as {
    name?: string;
  }[];
}
