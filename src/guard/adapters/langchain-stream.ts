import { EventEmitter, once } from 'node:events';
import { AIMessage, AIMessageChunk, type BaseMessage } from '@langchain/core/messages';
import { ensureConfig, type RunnableConfig } from '@langchain/core/runnables';
import type { Scope } from '../scope.ts';
import type { AgentMonitor } from './agent-monitor.ts';

interface Metadata {
  /** The path of a running node, such as `outer:id|inner:id`. */
  langgraph_checkpoint_ns?: string;
}

/** One run of a node. Its tokens wait until it is judged. */
interface NodeRun {
  isJudged: boolean;
  replacements: string[];
}

/** Runs whose caller gets a model's tokens as they come. */
export const streamedScopes = new WeakSet<Scope>();

export function isStreamed({ frame }: AgentMonitor): boolean {
  return streamedScopes.has(frame.scope);
}

const nodeRuns = new WeakMap<Scope, { byPath: Map<string, NodeRun>; events: EventEmitter }>();

/** Holds the running node's tokens while `work` produces its answer and has it checked. */
export async function whileHeld<T>(
  monitor: AgentMonitor,
  work: () => Promise<T>,
  config?: RunnableConfig,
): Promise<T> {
  const runs = nodeRuns.get(monitor.frame.scope);
  const path = runs && (ensureConfig(config).metadata as Metadata).langgraph_checkpoint_ns;
  if (!runs || !path) return work();
  const run = runs.byPath.get(path) ?? { isJudged: false, replacements: [] };
  runs.byPath.set(path, run);
  run.isJudged = false;
  try {
    return await work();
  } finally {
    run.replacements.push(...monitor.replacements);
    run.isJudged = true;
    runs.events.emit('judged');
  }
}

/** A chunk is `[message, metadata]`, or ends in that where there are several modes or subgraphs. */
function tokenOf(chunk: unknown): [BaseMessage, Metadata] | undefined {
  if (!Array.isArray(chunk)) return undefined;
  return [chunk, chunk.at(-1)].find(
    (one) => AIMessage.isInstance(one?.[0]) && one[1]?.langgraph_checkpoint_ns,
  );
}

/** The stream of `streamMode: 'messages'`, with each node's tokens held until they are judged. */
export async function* holdTokens(
  scope: Scope,
  chunks: AsyncIterator<unknown>,
): AsyncGenerator<unknown> {
  const runs = nodeRuns.get(scope) ?? { byPath: new Map(), events: new EventEmitter() };
  nodeRuns.set(scope, runs);
  runs.events.setMaxListeners(0);
  const held = new Map<NodeRun, unknown[]>();
  const replaced = new Set<NodeRun>();

  function runOf(chunk: unknown): NodeRun | undefined {
    const nodes = tokenOf(chunk)?.[1].langgraph_checkpoint_ns?.split('|') ?? [];
    return nodes
      .map((_, at) => runs.byPath.get(nodes.slice(0, at + 1).join('|')))
      .findLast(Boolean);
  }

  function* release(): Generator<unknown> {
    for (const [run, waiting] of held) {
      if (!run.isJudged) continue;
      held.delete(run);
      const [first] = waiting as unknown[][];
      const token = tokenOf(first);
      if (run.replacements.length === 0) yield* waiting;
      else if (first && token && !replaced.has(run)) {
        replaced.add(run);
        const content = run.replacements.join('\n\n');
        const checked = [new AIMessageChunk({ id: token[0].id, content }), token[1]];
        yield token === first ? checked : [...first.slice(0, -1), checked];
      }
    }
  }

  let next: Promise<IteratorResult<unknown>> | undefined;
  let judged: Promise<undefined> | undefined;
  try {
    for (;;) {
      judged ??= once(runs.events, 'judged').then(() => {
        judged = undefined;
        return undefined;
      });
      yield* release();
      next ??= chunks.next();
      const result = await (held.size > 0 ? Promise.race([next, judged]) : next);
      if (!result) continue;
      next = undefined;
      yield* release();
      if (result.done) return;
      const run = runOf(result.value);
      if (!run) yield result.value;
      else if (held.has(run)) held.get(run)?.push(result.value);
      else held.set(run, [result.value]);
    }
  } finally {
    // The caller may leave while the next chunk is awaited.
    next?.catch(() => {});
    await chunks.return?.();
  }
}
