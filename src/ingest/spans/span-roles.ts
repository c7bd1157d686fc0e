import { looseName } from '../../tools/delegation.ts';
import type { Execution } from './executions.ts';
import type { SpanNode, Visit } from './span-tree.ts';
import { writesMemory } from './tool-content.ts';

type Store = 'retrieval' | 'memory';

/**
 * A tool span inside one of the same tool is a second recording of it, and a lookup inside a tool
 * is how that tool works. Returns the tools that looked something up.
 */
export function foldNestedTools(visits: Visit[]): Map<SpanNode, Store> {
  const stores = new Map<SpanNode, Store>();
  const enclosing = new Map<SpanNode | undefined, SpanNode | undefined>();
  const nameOf = (node: SpanNode): string => looseName(node.tool ?? node.span.name);
  for (const { node, isExit } of visits) {
    if (isExit) continue;
    const { kind } = node;
    const outer = enclosing.get(node.parent);
    const isLookup = kind === 'retrieval' || (kind === 'memory' && !writesMemory(node));
    if (outer && (isLookup || (kind === 'tool' && nameOf(node) === nameOf(outer)))) {
      if (isLookup) stores.set(outer, kind);
      outer.input ??= node.input;
      outer.output ??= node.output;
      outer.callId ??= node.callId;
      node.kind = 'other';
    }
    const isBoundary = kind === 'agent' || kind === 'model';
    enclosing.set(node, node.kind === 'other' || !kind ? outer : isBoundary ? undefined : node);
  }
  return stores;
}

/** Agent spans whose own input and output are all that there is of their work. */
export function findStandaloneAgents(
  nodes: SpanNode[],
  owners: Map<SpanNode, Execution>,
  speakers: Set<string>,
): Set<SpanNode> {
  const executions = new Set(owners.values());
  const wrappers = new Set(
    [...executions].flatMap(({ outer, caller }) =>
      caller && caller !== outer?.caller ? [] : [outer],
    ),
  );
  const callers = new Set(
    nodes.flatMap((node) => (node.kind === 'tool' ? [owners.get(node)] : [])),
  );
  const standalone = new Set<SpanNode>();
  let nextModelCall = Number.POSITIVE_INFINITY;
  for (const node of nodes.toReversed()) {
    if (node.kind === 'model') nextModelCall = node.span.start;
    const execution = owners.get(node);
    if (
      node.kind !== 'agent' ||
      execution?.node !== node ||
      execution.hasModelCalls ||
      node.metadata
    )
      continue;
    // Its model calls may be recorded elsewhere: under another name, or in another trace.
    const isElsewhere =
      nextModelCall < node.span.end || speakers.has(looseName(execution.agent ?? ''));
    if (callers.has(execution) || !(isElsewhere || wrappers.has(execution))) standalone.add(node);
  }
  return standalone;
}
