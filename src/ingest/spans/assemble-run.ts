import type { Run } from '../../core/run.ts';
import type { Spec } from '../../core/spec.ts';
import { looseName } from '../../tools/delegation.ts';
import { chatMessages } from '../containers/chat.ts';
import { declaredSpec } from './declared-spec.ts';
import { type Execution, findExecutions } from './executions.ts';
import { inferParents } from './infer-parents.ts';
import { findCutAtLimit } from './length-limit.ts';
import { mergeSpans } from './merge-spans.ts';
import { findModelCalls } from './model-calls.ts';
import { nameByService } from './name-by-service.ts';
import { ownerOf } from './owner-of.ts';
import { sessionOf } from './session-of.ts';
import type { Span } from './span.ts';
import { gapOf, type Lack } from './span-gaps.ts';
import { SpanReader } from './span-reader.ts';
import { inOrderOfTime, linkSpans, type SpanNode, type Visit, walk } from './span-tree.ts';
import { writesMemory } from './tool-content.ts';

const MOST_ROLES = 256;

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
  const relevant = nodes.filter(isAboutAgents);
  const [first] = relevant;
  if (!first) return undefined;
  const spec = declaredSpec(nodes);
  const runId = id ?? first.span.traceId;
  const run = readGroupChat(nodes, runId) ?? readSpans(nodes, first, spec, runId);
  if (nodes.some(({ span }) => span.isLost)) run.gaps.push(gapOf('lost', first));
  const cut = findCutAtLimit(nodes);
  const gap = cut && gapOf('cut', cut);
  if (gap && !run.gaps.some(({ message }) => message === gap.message)) run.gaps.push(gap);
  const vocabularies = new Set(
    relevant.flatMap((node) => node.vocabularies.map(({ name }) => name)),
  );
  const owner = ownerOf(nodes.map(({ span }) => span));
  return { run: { ...run, ...(spec && { spec }), ...owner }, vocabularies: [...vocabularies] };
}

function isAboutAgents({ kind, agents, isToolCount, transcript }: SpanNode): boolean {
  return Boolean(
    (kind && kind !== 'other' && kind !== 'scope') || agents || isToolCount || transcript?.length,
  );
}

function readGroupChat(nodes: SpanNode[], id: string): Run | undefined {
  const holder = nodes.find(({ transcript }) => transcript?.length);
  if (!holder || nodes.some(({ kind }) => kind === 'model')) return undefined;
  // Each message is delivered to every member.
  const messages = new Map(
    nodes.flatMap(({ transcript = [] }) =>
      transcript.map((message) => [JSON.stringify(message), message]),
    ),
  );
  const run = chatMessages.readEvents([...messages.values()], id);
  return { ...run, modelCalls: 0, gaps: [...run.gaps, gapOf('modelCalls', holder)] };
}

function readSpans(nodes: SpanNode[], first: SpanNode, spec: Spec | undefined, id: string): Run {
  inferParents(nodes);
  const visits = walk(nodes);
  const stores = foldNestedTools(visits);
  const calls = findModelCalls(visits);
  const roles = spec?.agents.slice(0, MOST_ROLES).map(({ name }) => name) ?? [];
  const owners = findExecutions(visits, calls, roles);
  nameByService(owners.values());
  const standalone = findStandaloneAgents(nodes, owners);
  const firstCall = nodes.find((node) => calls.has(node));
  const fallback = (firstCall && owners.get(firstCall)) ?? {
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
  const run = reader.finish(id);
  if (run.steps.length === 0) {
    const gaps = [
      gapOf('crewai_version' in first.span.attributes ? 'telemetry' : 'content', first),
    ];
    return { ...run, gaps, toolCalls: nodes.filter(({ isToolCount }) => isToolCount).length };
  }
  const untyped = calls.size === 0 && findUntypedOutput(nodes, owners);
  if (untyped) run.gaps.push(gapOf('untyped', untyped));
  const lack =
    calls.size === 0 && standalone.size === 0 ? 'fragment' : findMissingContext(nodes, owners);
  return lack ? { ...run, gaps: [...run.gaps, gapOf(lack, first)] } : run;
}

/** An agent's innermost span that may be a tool's. Only a model's input would show if it was read. */
function findUntypedOutput(
  nodes: SpanNode[],
  owners: Map<SpanNode, Execution>,
): SpanNode | undefined {
  const parents = new Set(nodes.map(({ parent }) => parent));
  return nodes.find(
    (node) =>
      !node.kind && node.output && !parents.has(node) && node.parent && owners.has(node.parent),
  );
}

/** What suggests that the spans are not a whole run. */
function findMissingContext(nodes: SpanNode[], owners: Map<SpanNode, Execution>): Lack | undefined {
  const calls = nodes.filter(({ kind }) => kind === 'model' || kind === 'tool');
  if (calls.length > 1 && calls.some(({ span }) => span.start === 0)) return 'untimed';
  const lone = calls.filter(
    ({ kind, parent, span }) =>
      kind === 'model' && !parent && !span.parentId && sessionOf(span) === undefined,
  );
  // A crew never consists of bare model calls.
  if (lone.length > 1 || lone.some((node) => owners.get(node)?.isNameless === false))
    return 'loneCalls';
  return calls.some(({ isOrphan, metadata }) => isOrphan && !metadata) ? 'orphan' : undefined;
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
