import { mergeConfigs, type RunnableConfig } from '@langchain/core/runnables';
import type { Spec } from '../../core/spec.ts';
import type { Guard } from '../guard.ts';
import { frameFor, frames, NotAttachedError } from '../scope.ts';
import { activeNodes, Observer } from './langchain-observer.ts';
import { holdTokens, streamedScopes } from './langchain-stream.ts';

/** The part of a compiled graph through which `invoke`, `stream` and `streamEvents` all go. */
export interface Graph {
  streamMode?: string | string[];
  _streamIterator(input: unknown, config?: RunnableConfig): AsyncGenerator<unknown>;
  withConfig(config: RunnableConfig): Graph;
}

const guardedGraphs = new WeakSet<object>();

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
    const observer = new Observer();
    const active = activeNodes.getStore();
    // What the calling node returns is then this graph's answer, and no outside data.
    if (active) active.askedModel = true;
    const handlers = handlersOf(config);
    const isWatched = outer === frame && handlers.some((one) => one instanceof Observer);
    const { streamMode = graph.streamMode, version } = (config ?? {}) as Graph & {
      version?: string;
    };
    const streamsMessages = [streamMode].flat().includes('messages');
    const streamsEvents =
      version === 'v3' ||
      handlers.some((one) => /^(?:event|log)_stream_tracer$/.test(one.name ?? ''));
    const holds = streamsMessages && holdStreams && guard.policy.mode === 'enforce';
    if (streamsEvents || (streamsMessages && !holds)) streamedScopes.add(frame.scope);
    const watched = isWatched ? config : mergeConfigs(config, { callbacks: [observer] });
    const parts = iterate.call(graph, input, watched);
    const chunks = {
      next: () => frames.run(frame, () => parts.next()),
      return: parts.return.bind(parts),
    };
    try {
      yield* holds ? holdTokens(frame.scope, chunks) : { [Symbol.asyncIterator]: () => chunks };
      // A ToolNode turns the error into a message, and the graph goes on.
      if (observer.failure) throw observer.failure;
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
