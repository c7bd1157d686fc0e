import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import type { ToolCallStep } from '../../core/step.ts';
import { delegateOf, handoffTargetOf, looseName } from '../../tools/delegation.ts';
import { Conversation } from '../conversation/conversation.ts';
import type { ToolUse } from '../conversation/tool-uses.ts';
import { schemaOf } from '../messages/read-tools.ts';
import { type Place, RunBuilder } from '../run-builder.ts';
import { parseCutJson } from '../values/parse-cut-json.ts';
import { isPlaceholder } from '../values/placeholders.ts';
import { stepTimeOf } from '../values/time.ts';
import type { Execution } from './executions.ts';
import { type Copy, type ModelContent, partsOf, readModelContent } from './model-content.ts';
import { gapOf, type Lack } from './span-gaps.ts';
import type { SpanNode } from './span-tree.ts';
import { withStructuredAnswers } from './structured-answers.ts';
import { readToolContent, type ToolContent, writesMemory } from './tool-content.ts';

const startOf = ({ span }: SpanNode) => stepTimeOf(span.start);
const endOf = ({ span }: SpanNode) => stepTimeOf(Math.max(span.start, span.end));

/** Writes the steps of spans that it is given in order of time. */
export class SpanReader {
  readonly #builder = new RunBuilder();
  readonly #conversation = new Conversation(this.#builder);
  readonly #chunks = new Map<Execution, string>();
  readonly #chunksNamed = new Map<string, number>();
  readonly #latestOf = new Map<string, Place>();
  /** By chunk: how many messages its latest input and answer came to. */
  readonly #messagesRead = new Map<string, number>();

  readonly #tools = new Map<SpanNode, { use: ToolUse; content: ToolContent }>();
  readonly #nodes = new Map<string, SpanNode>();
  readonly #described = new Set<string>();
  readonly #ownContent = new Map<SpanNode, ModelContent>();
  #latest: Place | undefined;
  #toolSpans = 0;

  readModelCall(
    node: SpanNode,
    execution: Execution,
    { input, output, tools }: ModelContent,
  ): void {
    const place = this.#placeOf(node, execution);
    const before = this.#builder.steps.length;
    const read = this.#messagesRead.get(place.chunk);
    this.#builder.modelCalls++;
    this.#readInput(place, execution, input);
    for (const tool of tools) {
      this.#builder.define(place, tool);
      if (tool.text) this.#described.add(`${place.agent}\0${looseName(tool.name)}`);
    }
    const lacks = (lack: Lack): void => this.#builder.gap(gapOf(lack, node, place.agent));
    if (!input) lacks(read !== undefined && output ? 'laterInput' : 'input');
    const lostBefore = input?.lostBefore ?? 0;
    // An SDK that drops the oldest attributes loses only history, which earlier calls have shown.
    const isCovered =
      lostBefore > 0 ? lostBefore <= (read ?? 0) : input?.isWhole && output?.isWhole;
    if (node.isCut) lacks('cut');
    if ((node.span.dropped || lostBefore > 0) && !isCovered) lacks('dropped');
    this.#checkCopies([input, output], lacks);
    if (input) this.#messagesRead.set(place.chunk, lostBefore + input.messages.length + 1);
    const hasFailed = node.span.error !== undefined;
    this.#conversation.readOutput(
      { ...place, time: endOf(node) },
      output ? partsOf(output.messages) : hasFailed ? [] : undefined,
    );

    if (read === undefined && this.#builder.steps.length === before)
      this.#builder.emptyOutput(place);
    this.#latest = place;
  }

  /** An agent span with no model call inside is read for its own input and output. */
  enterAgent(node: SpanNode, execution: Execution): void {
    const content = readModelContent(node.accounts, node.accounts);
    this.#ownContent.set(node, content);
    this.#latest = this.#placeOf(node, execution);
    this.#readInput(this.#latest, execution, content.input);
  }

  exitAgent(node: SpanNode, execution: Execution): void {
    const content = this.#ownContent.get(node);
    if (!content) return;
    const place = { ...this.#placeOf(node, execution), time: endOf(node) };
    const lacks = (lack: Lack): void => this.#builder.gap(gapOf(lack, node, place.agent));
    const { input, output } = content;
    if (output)
      this.#conversation.readOutput(
        place,
        partsOf(output.messages).filter(({ type }) => type !== 'call'),
      );
    else if (!execution.caller) this.#builder.emptyOutput(place);
    const call = execution.caller && this.#tools.get(execution.caller)?.content;
    const isKnown = (input || call?.args !== undefined) && (output || call?.text !== undefined);
    lacks(isKnown ? 'modelCalls' : 'content');
    this.#checkCopies([input, output], lacks);
  }

  /** `fallback` is for a tool that no execution holds and no model asked for. */
  enterTool(node: SpanNode, execution: Execution | undefined, fallback: Execution): void {
    const content = readToolContent(node);
    const { calls } = this.#conversation;
    const { id, tool, args } = content;
    const isWithheld = node.hasRecords || isPlaceholder(node.output);
    const isIdle = !content.text && !isWithheld && !(writesMemory(node) && args !== undefined);
    if (node.kind !== 'tool' && isIdle) return;
    const isOwn = execution && (execution.hasModelCalls || !execution.isLoose);
    const own = isOwn ? this.#placeOf(node, execution) : undefined;
    const requested = calls.requestOf({
      id,
      tool,
      args,
      chunk: execution?.hasModelCalls ? own?.chunk : undefined,
    });
    const { agent, chunk } =
      requested?.call ?? own ?? this.#latest ?? this.#placeOf(node, fallback);
    const at = { source: node.span.spanId, agent, chunk, time: startOf(node) };
    if (node.description && !this.#described.has(`${at.agent}\0${looseName(tool)}`)) {
      const schema = schemaOf(node.schema);
      this.#builder.define(at, { name: tool, text: node.description, ...(schema && { schema }) });
    }
    const use = requested ?? calls.request(at, { id, tool, args: args ?? {} });
    use.hasRun = true;
    if (node.kind === 'tool') this.#toolSpans++;
    if (node.kind === 'tool' && args === undefined && !requested)
      this.#builder.gap(gapOf('arguments', node, at.agent));
    for (const part of content.media) if (part.type === 'media') this.#builder.media(at, part);
    this.#tools.set(node, { use, content });
  }

  exitTool(node: SpanNode, store: 'retrieval' | 'memory' | undefined): void {
    const { use, content } = this.#tools.get(node) ?? {};
    if (!use || content?.text === undefined) return;
    const at = { source: node.span.spanId, time: endOf(node) };
    const result = this.#conversation.calls.answer(use, at, {
      text: content.text,
      failed: content.failed,
    });
    if (store) result.store = store;
  }

  readHandoff(node: SpanNode, execution: Execution | undefined): void {
    const from = execution?.hasModelCalls ? this.#placeOf(node, execution) : this.#latest;
    if (!from || node.to === undefined || node.to === from.agent) return;
    const { calls } = this.#conversation;
    const target = looseName(node.to);
    const requested = calls
      .unread(from.chunk)
      .find(({ call }) => looseName(handoffTargetOf(call.tool) ?? '') === target);
    const use =
      requested ??
      calls.request(
        { ...from, source: node.span.spanId, time: startOf(node) },
        { tool: `transfer_to_${node.to}`, args: {} },
      );
    use.call.to = node.to;
  }

  /** The run so far. More spans may follow. */
  finish(id: string): Run {
    const gaps: Gap[] = [];
    const { calls, unanswered } = this.#conversation;
    for (const { source, agent } of unanswered.values()) {
      const node = this.#nodes.get(source);
      if (node) gaps.push(gapOf('output', node, agent));
    }
    for (const [node, { use }] of this.#tools) {
      const isCut = () =>
        node.isCut ||
        [use.result?.text, use.call.args].some(
          (text) => typeof text === 'string' && parseCutJson(text) !== undefined,
        );
      if (!use.isRead && isCut()) gaps.push(gapOf('cut', node, use.call.agent));
      // A handoff's result is only a receipt.
      if (!use.result && !handoffTargetOf(use.call.tool))
        gaps.push(gapOf('result', node, use.call.agent));
    }
    // Where tools have spans, those are the count: a request alone may never have run.
    const toolCalls = this.#toolSpans || calls.uses.filter(({ isRead }) => isRead).length;
    const run = this.#builder.soFar(id, gaps);
    return { ...run, steps: withStructuredAnswers(run.steps), toolCalls };
  }

  #readInput(place: Place, execution: Execution, input: Copy | undefined): void {
    const call = this.#messagesRead.has(place.chunk)
      ? undefined
      : this.#delegationTo(place, execution);
    const from = call?.agent === place.agent ? undefined : call?.agent;
    if (call && from !== undefined) call.to = place.agent;
    // After a handoff the history is shared, and its request is still the user's.
    const isHandoff = call !== undefined && handoffTargetOf(call.tool) !== undefined;
    if (input) this.#conversation.readInput(place, input.messages, isHandoff ? undefined : from);
  }

  /** The call that started this execution. Without a tool span it is known only from the caller's answer. */
  #delegationTo(
    { agent, source, time }: Place,
    { caller, outer, node }: Execution,
  ): ToolCallStep | undefined {
    if (caller) return this.#tools.get(caller)?.use.call;
    const parent =
      (outer?.hasModelCalls && outer.agent !== undefined && this.#latestOf.get(outer.agent)) ||
      this.#latest;
    if (!parent || parent.agent === agent) return undefined;
    const { calls } = this.#conversation;
    const isForAgent = ({ call }: ToolUse): boolean =>
      looseName(delegateOf(call) ?? call.tool) === looseName(agent);
    const requested = calls
      .unread(parent.chunk)
      .find((use) => !use.result && use.call.to === undefined && isForAgent(use));
    if (requested || !this.#conversation.lastAnswerIn(parent.chunk).includes(`${agent}(`))
      return requested?.call;
    if (calls.unread(parent.chunk).some(isForAgent)) return undefined;
    // smolagents calls a managed agent from the code that it writes.
    return calls.request(
      { ...parent, source, time },
      { tool: agent, args: node.kind === 'agent' ? { task: node.input ?? null } : {} },
    ).call;
  }

  #checkCopies(copies: (Copy | undefined)[], lacks: (lack: Lack) => void): void {
    if (copies.some((copy) => copy?.isCut)) lacks('cut');
    if (copies.some((copy) => copy?.isRedacted)) lacks('redacted');
  }

  /** Span ids need be unique only within a trace. */
  #newChunk(name: string): string {
    const count = this.#chunksNamed.get(name) ?? 0;
    this.#chunksNamed.set(name, count + 1);
    return count === 0 ? name : `${name}.${count}`;
  }

  /** An execution without bounds goes on with the agent's last one if that is waiting for a tool. */
  #chunkToContinue(agent: string, { isLoose, isNameless }: Execution): string | undefined {
    const previous = this.#latestOf.get(agent)?.chunk;
    if (!isLoose || previous === undefined) return undefined;
    const isUnbroken = this.#latest?.chunk === previous;
    const waiting = this.#conversation.calls.unread(previous);
    const hasRun = waiting.some(
      ({ hasRun, call }) => (hasRun || call.to || delegateOf(call)) && !handoffTargetOf(call.tool),
    );
    const isAnswered =
      this.#messagesRead.has(previous) && !this.#conversation.unanswered.has(previous);
    return hasRun || (isUnbroken && (isNameless || waiting.length > 0 || !isAnswered))
      ? previous
      : undefined;
  }

  #placeOf(node: SpanNode, execution: Execution): Place {
    const agent = execution.agent ?? 'assistant';
    const source = node.span.spanId;
    let chunk = this.#chunks.get(execution);
    if (chunk === undefined) {
      chunk =
        this.#chunkToContinue(agent, execution) ??
        this.#newChunk(`${agent}@${execution.node.span.spanId}`);
      this.#chunks.set(execution, chunk);
    }
    const place = { source, agent, chunk, time: startOf(node) };
    this.#nodes.set(source, node);
    this.#latestOf.set(agent, place);
    return place;
  }
}
