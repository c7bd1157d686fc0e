import { AsyncLocalStorage } from 'node:async_hooks';
import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import type { BaseMessage } from '@langchain/core/messages';
import { mergeConfigs, type RunnableConfig } from '@langchain/core/runnables';
import type { Spec } from '../../core/spec.ts';
import type { Guard } from '../guard.ts';
import { type CallFrame, frameFor, frames, NotAttachedError } from '../scope.ts';
import type { Seat } from './seat.ts';
import { Transcript } from './transcript.ts';

/** The part of a compiled graph through which `invoke`, `stream` and `streamEvents` all go. */
export interface Graph {
  _streamIterator(input: unknown, config?: RunnableConfig): AsyncGenerator<unknown>;
  withConfig(config: RunnableConfig): Graph;
}

/** The node that is running, and whether it has asked a model. */
export const visits = new AsyncLocalStorage<{ seat: Seat; askedModel: boolean }>();

const guardedGraphs = new WeakSet<object>();
/** Calls inside which a model was asked: any further tool there is that model's choice. */
const agentCalls = new WeakSet<CallFrame>();

/** Callbacks reach every model and tool of a run, so they notice those that no hook covers. */
class Tripwire extends BaseCallbackHandler {
  readonly name = 'stitchguard';
  override raiseError = true;
  override awaitHandlers = true;
  failure: NotAttachedError | undefined;

  override async handleChatModelStart(_model: unknown, prompts: BaseMessage[][]): Promise<void> {
    const call = frames.getStore()?.call;
    const visit = visits.getStore();
    if (call && !visit) agentCalls.add(call);
    if (!visit) return;
    visit.askedModel = true;
    for (const { type, text } of prompts.flat())
      if (type === 'system') await visit.seat.instruct(text);
  }

  override handleToolStart(...event: unknown[]): void {
    const frame = frames.getStore();
    const isInGuardedCall = frame?.call && !visits.getStore() && !agentCalls.has(frame.call);
    if (!frame || isInGuardedCall) return;
    const message = `the tool ${event[6] ?? 'that just started'} is not guarded: wrap it with guardTools, or its agent with guardAgent`;
    const agent = visits.getStore()?.seat.agent ?? frame.call?.agent ?? 'assistant';
    Transcript.of(frame.scope).reportGap(agent, message);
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
export function guardEntry(options: { guard: Guard; graph: Graph; spec: Spec }): void {
  const { guard, graph, spec } = options;
  const { _streamIterator: iterate, withConfig } = Object.getPrototypeOf(graph) as Graph;
  if (typeof iterate !== 'function') {
    throw new NotAttachedError('this is no compiled graph of @langchain/langgraph 1.x');
  }
  graph._streamIterator = async function* (input, config) {
    const outer = frames.getStore();
    const frame = frameFor(guard);
    const release = frame.scope.hold(spec);
    const tripwire = new Tripwire();
    const visit = visits.getStore();
    // What the calling node returns is then this graph's answer, and no outside data.
    if (visit) visit.askedModel = true;
    const isWatched = outer === frame && hasTripwire(config);
    const watched = isWatched ? config : mergeConfigs(config, { callbacks: [tripwire] });
    const parts = iterate.call(graph, input, watched);
    const next = () => frames.run(frame, () => parts.next());
    try {
      yield* { [Symbol.asyncIterator]: () => ({ next, return: parts.return.bind(parts) }) };
      // A ToolNode turns the error into a message, and the graph goes on.
      if (tripwire.failure) throw tripwire.failure;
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

function hasTripwire(config: RunnableConfig | undefined): boolean {
  const callbacks = config?.callbacks;
  const handlers = Array.isArray(callbacks) ? callbacks : callbacks?.handlers;
  return handlers?.some((handler) => handler instanceof Tripwire) ?? false;
}
