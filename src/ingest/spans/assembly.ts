import { isDeepStrictEqual } from 'node:util';
import type { Owner } from '../../core/owner.ts';
import type { Run } from '../../core/run.ts';
import type { Spec } from '../../core/spec.ts';
import { looseName } from '../../tools/delegation.ts';
import { chatMessages } from '../containers/chat.ts';
import { declaredSpec } from './declared-spec.ts';
import { type Execution, ExecutionFinder, findExecutions } from './executions.ts';
import { Extent } from './extent.ts';
import { inferParents } from './infer-parents.ts';
import { findCutAtLimit, findLongest } from './length-limit.ts';
import { mergeSpans } from './merge-spans.ts';
import { findModelCalls } from './model-calls.ts';
import { nameByService } from './name-by-service.ts';
import { ownerOf } from './owner-of.ts';
import { sessionOf } from './session-of.ts';
import type { Span } from './span.ts';
import { gapOf, type Lack } from './span-gaps.ts';
import { SpanReader } from './span-reader.ts';
import { findStandaloneAgents, foldNestedTools } from './span-roles.ts';
import { inOrderOfTime, linkSpans, type SpanNode, walk } from './span-tree.ts';

const MOST_ROLES = 256;

/** A run that is being put together. A session's next turn can be added without reading it all again. */
export class Assembly {
  readonly #id: string;
  readonly #first: SpanNode;
  readonly #spec: Spec | undefined;
  readonly #groupChat: Run | undefined;
  readonly #reader = new SpanReader();
  readonly #finder: ExecutionFinder;
  readonly #extent = new Extent();
  readonly #vocabularies = new Set<string>();
  /** The agents that made model calls, by their loose names. */
  readonly #speakers = new Set<string>();
  readonly #declaring: SpanNode[] = [];
  readonly #context = { calls: 0, isUntimed: false, lone: 0, isNamed: false, hasOrphan: false };
  #owner: Owner | undefined;
  #fallback: Execution | undefined;
  #longest: SpanNode[] = [];
  #untyped: SpanNode | undefined;
  #hasModelCalls = false;
  #hasStandalone = false;
  #isLost = false;
  #toolCounts = 0;

  static of(spans: Iterable<Span>, id?: string): Assembly | undefined {
    const nodes = linkSpans(mergeSpans(spans));
    const first = nodes.find(isAboutAgents);
    return first && new Assembly(nodes, first, id ?? first.span.traceId);
  }

  private constructor(nodes: SpanNode[], first: SpanNode, id: string) {
    this.#id = id;
    this.#first = first;
    this.#spec = declaredSpec(nodes);
    const roles = this.#spec?.agents.slice(0, MOST_ROLES).map(({ name }) => name) ?? [];
    this.#finder = new ExecutionFinder(roles);
    this.#groupChat = readGroupChat(nodes, id);
    this.#take(nodes);
  }

  get vocabularies(): string[] {
    return [...this.#vocabularies];
  }

  /**
   * Reads later traces, with the result that reading all at once would have. False if they might
   * change how the earlier ones are read: the assembly is then of no more use.
   */
  add(spans: Span[]): boolean {
    const nodes = linkSpans(mergeSpans(spans));
    if (!this.#hasModelCalls || !this.#extent.precedes(nodes)) return false;
    const mayDeclare = this.#spec || nodes.some(({ agents, tasks }) => agents || tasks);
    if (mayDeclare && !isDeepStrictEqual(declaredSpec([...this.#declaring, ...nodes]), this.#spec))
      return false;
    const [speakers, hadStandalone] = [this.#speakers.size, this.#hasStandalone];
    this.#take(nodes);
    return !hadStandalone || this.#speakers.size === speakers;
  }

  run(): Run {
    const run = this.#groupChat ?? this.#runOfSpans();
    const gaps = [...run.gaps, ...(this.#isLost ? [gapOf('lost', this.#first)] : [])];
    const cut = findCutAtLimit(this.#longest);
    const gap = cut && gapOf('cut', cut);
    if (gap && !gaps.some(({ message }) => message === gap.message)) gaps.push(gap);
    const [spec, owner] = [this.#spec, this.#owner];
    return { ...run, gaps, ...(spec && { spec }), ...(owner && { owner }) };
  }

  #take(nodes: SpanNode[]): void {
    this.#extent.add(nodes);
    const [known, { owner }] = [this.#owner, ownerOf(nodes.map(({ span }) => span))];
    this.#owner = (known || owner) && {
      application: known?.application ?? owner?.application,
      tenant: known?.tenant ?? owner?.tenant,
    };
    const relevant = nodes.filter(isAboutAgents);
    for (const { name } of relevant.flatMap((node) => node.vocabularies))
      this.#vocabularies.add(name);
    for (const node of nodes) {
      // A copy, since reading changes the kind of a second recording.
      if (node.agents || node.tasks || node.description) this.#declaring.push({ ...node });
      this.#isLost ||= Boolean(node.span.isLost);
      if (node.isToolCount) this.#toolCounts++;
    }
    if (!this.#groupChat) this.#read(nodes);
    const longest = findLongest([...this.#longest, ...nodes]).node;
    this.#longest = longest ? [longest] : [];
  }

  #read(nodes: SpanNode[]): void {
    inferParents(nodes);
    const visits = walk(nodes);
    const stores = foldNestedTools(visits);
    const calls = findModelCalls(visits);
    const owners = findExecutions(visits, calls, this.#finder);
    nameByService(owners.values());
    for (const { agent, hasModelCalls } of owners.values())
      if (hasModelCalls) this.#speakers.add(looseName(agent ?? ''));
    const standalone = findStandaloneAgents(nodes, owners, this.#speakers);
    const firstCall = nodes.find((node) => calls.has(node));
    this.#fallback ??= (firstCall && owners.get(firstCall)) ?? {
      agent: undefined,
      node: this.#first,
      caller: undefined,
      outer: undefined,
      isLoose: true,
      hasModelCalls: false,
    };
    const reader = this.#reader;
    for (const { node, isExit } of inOrderOfTime(visits)) {
      const { kind } = node;
      const [execution, content] = [owners.get(node), calls.get(node)];
      if (kind === 'tool' || kind === 'retrieval' || kind === 'memory') {
        if (isExit) reader.exitTool(node, kind === 'tool' ? stores.get(node) : kind);
        else reader.enterTool(node, execution, this.#fallback);
      } else if (execution && standalone.has(node)) {
        if (isExit) reader.exitAgent(node, execution);
        else reader.enterAgent(node, execution);
      } else if (!isExit && kind === 'handoff') reader.readHandoff(node, execution);
      else if (!isExit && execution && content) reader.readModelCall(node, execution, content);
    }
    this.#hasModelCalls ||= calls.size > 0;
    this.#hasStandalone ||= standalone.size > 0;
    if (!this.#hasModelCalls) this.#untyped = findUntypedOutput(nodes, owners);
    this.#noteContext(nodes, owners);
  }

  #noteContext(nodes: SpanNode[], owners: Map<SpanNode, Execution>): void {
    const context = this.#context;
    for (const node of nodes.filter(({ kind }) => kind === 'model' || kind === 'tool')) {
      const { kind, parent, span, isOrphan, metadata } = node;
      context.calls++;
      context.isUntimed ||= span.start === 0;
      context.hasOrphan ||= isOrphan && !metadata;
      if (kind !== 'model' || parent || span.parentId || sessionOf(span) !== undefined) continue;
      context.lone++;
      context.isNamed ||= owners.get(node)?.isNameless === false;
    }
  }

  /** What suggests that the spans are not a whole run. */
  #missingContext(): Lack | undefined {
    const { calls, isUntimed, lone, isNamed, hasOrphan } = this.#context;
    if (!this.#hasModelCalls && !this.#hasStandalone) return 'fragment';
    if (calls > 1 && isUntimed) return 'untimed';
    // A crew never consists of bare model calls.
    if (lone > 1 || isNamed) return 'loneCalls';
    return hasOrphan ? 'orphan' : undefined;
  }

  #runOfSpans(): Run {
    const [run, first] = [this.#reader.finish(this.#id), this.#first];
    if (run.steps.length === 0) {
      const lack = 'crewai_version' in first.span.attributes ? 'telemetry' : 'content';
      return { ...run, gaps: [gapOf(lack, first)], toolCalls: this.#toolCounts };
    }
    if (this.#untyped) run.gaps.push(gapOf('untyped', this.#untyped));
    const lack = this.#missingContext();
    if (lack) run.gaps.push(gapOf(lack, first));
    return run;
  }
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
