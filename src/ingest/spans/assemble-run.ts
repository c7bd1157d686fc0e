import type { Run } from '../../run/run.ts';
import { looseName } from '../messages/delegation.ts';
import { adoptSpans } from './adopt-spans.ts';
import { declaredSpec } from './declared-spec.ts';
import { type Execution, findExecutions } from './executions.ts';
import { mergeSpans } from './merge-spans.ts';
import { findModelCalls } from './model-calls.ts';
import { nameByService } from './name-by-service.ts';
import type { Span } from './span.ts';
import { reportLack } from './span-gaps.ts';
import { SpanReader } from './span-reader.ts';
import { inOrderOfTime, linkSpans, type SpanNode, type Visit, walk } from './span-tree.ts';

type Store = 'retrieval' | 'memory';

/**
 * The run that these spans record, whatever their order and however often each was delivered.
 * They are one trace, or the traces of one session. Undefined if none is about an agent, a model
 * or a tool. `id` defaults to that of the earliest trace.
 */
export function assembleRun(spans: Iterable<Span>, id?: string): Run | undefined {
  return assemble(spans, id)?.run;
}

/** The run, and the names of the vocabularies that its spans use. */
export function assemble(
  spans: Iterable<Span>,
  id?: string,
): { run: Run; vocabularies: string[] } | undefined {
  const nodes = linkSpans(mergeSpans(spans));
  const telling = nodes.filter(
    ({ kind, agents, isToolTally }) =>
      (kind && kind !== 'other' && kind !== 'scope') || agents || isToolTally,
  );
  const [first] = telling;
  if (!first) return undefined;
  adoptSpans(nodes);
  const visits = walk(nodes);
  const stores = foldNestedTools(visits);
  const calls = findModelCalls(visits);
  const spec = declaredSpec(nodes);
  const owners = findExecutions(
    visits,
    calls,
    spec?.agents.slice(0, 256).map(({ name }) => name) ?? [],
  );
  nameByService(owners.values());
  const standalone = findStandaloneAgents(nodes, owners);
  const [firstOwner] = [...calls.keys()]
    .sort((a, b) => a.span.start - b.span.start)
    .map((node) => owners.get(node));
  const fallback = firstOwner ?? {
    agent: undefined,
    node: first,
    caller: undefined,
    outer: undefined,
    isLoose: true,
    hasModelCalls: false,
  };
  const reader = new SpanReader();
  for (const { node, isExit } of inOrderOfTime(visits)) {
    const { kind } = node;
    const [execution, content] = [owners.get(node), calls.get(node)];
    if (kind === 'tool' || kind === 'retrieval' || kind === 'memory') {
      if (isExit) reader.exitTool(node, kind === 'tool' ? stores.get(node) : kind);
      else reader.enterTool(node, execution, fallback);
    } else if (execution && standalone.has(node)) {
      if (isExit) reader.exitAgent(node, execution);
      else reader.enterAgent(node, execution);
    } else if (!isExit && kind === 'handoff') reader.readHandoff(node, execution);
    else if (!isExit && execution && content) reader.readModelCall(node, execution, content);
  }
  const { builder } = reader;
  const tallies = nodes.filter(({ isToolTally }) => isToolTally).length;
  const isEmpty = builder.steps.length === 0;
  if (isEmpty)
    reportLack(builder, first.vocabularies[0]?.name === 'crewai' ? 'telemetry' : 'content', first);
  else if (calls.size === 0 && standalone.size === 0) reportLack(builder, 'fragment', first);
  else if (
    telling.some(({ kind, isOrphan, metadata }) => isOrphan && !metadata && kind !== 'agent')
  )
    reportLack(builder, 'orphan', first);
  const run = reader.finish(id ?? first.span.traceId);
  const vocabularies = new Set(
    telling.flatMap((node) => node.vocabularies.map(({ name }) => name)),
  );
  return {
    run: { ...run, ...(isEmpty && { toolCalls: tallies }), ...(spec && { spec }) },
    vocabularies: [...vocabularies],
  };
}

/**
 * A tool span inside one of the same tool is a second recording of it, and a lookup inside a tool
 * is how that tool works. Returns the tools that looked something up.
 */
function foldNestedTools(visits: Visit[]): Map<SpanNode, Store> {
  const stores = new Map<SpanNode, Store>();
  const enclosing = new Map<SpanNode | undefined, SpanNode | undefined>();
  const nameOf = (node: SpanNode): string => looseName(node.tool ?? node.span.name);
  for (const { node, isExit } of visits) {
    if (isExit) continue;
    const { kind } = node;
    const outer = enclosing.get(node.parent);
    const isLookup = kind === 'retrieval' || kind === 'memory';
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
function findStandaloneAgents(nodes: SpanNode[], owners: Map<SpanNode, Execution>): Set<SpanNode> {
  const executions = new Set(owners.values());
  const speakers = new Set(
    [...executions].flatMap(({ agent, hasModelCalls }) =>
      hasModelCalls ? [looseName(agent ?? '')] : [],
    ),
  );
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
