import { inspect } from 'node:util';
import type { Gap } from '../../core/report.ts';
import type { Json } from '../../core/step.ts';
import { unreadGap } from '../../core/unread-gap.ts';
import { readTools } from '../../ingest/messages/read-tools.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { handoffTargetOf, looseName } from '../../tools/delegation.ts';
import type { Question } from '../approval/question.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { CheckOptions } from '../guard.ts';
import { type CallFrame, type Frame, frames, NotAttachedError } from '../scope.ts';
import { checkDefinition } from '../stdio/check-definition.ts';
import type { CheckingRun } from '../stdio/check-parts.ts';
import { toJson } from '../to-json.ts';
import { type TextStep, Transcript } from './transcript.ts';

export interface Call {
  tool: string;
  callId?: string | undefined;
}

export interface Definition {
  name: string;
  /** The fields that the model is shown, its description first. */
  shown: Record<string, unknown>;
  schema: unknown;
  /** Where MCP clients keep a server's annotations. */
  metadata?: unknown;
  /** The model gets it whatever is decided. */
  delivered?: boolean;
}

/** Stands for the decision on a malformed step, which a policy that fails open lets through. */
const unjudged: Decision = { step: '', action: 'allow', reasons: [], findings: [] };

function decoded(args: unknown): Json {
  try {
    return typeof args === 'string' ? JSON.parse(args) : (args as Json);
  } catch {
    return args as string;
  }
}

/**
 * Checks one agent's steps, in the terms that all frameworks share. Each method that takes a
 * text returns what to pass on, which is the same text unless the guard intervenes.
 */
export class AgentMonitor {
  readonly agent: string;
  readonly frame: Frame;
  /** What took the place of the answers that this monitor changed. */
  readonly replacements: string[] = [];

  constructor(frame: Frame, agent: string) {
    this.frame = frame;
    this.agent = agent;
    frame.scope.agents.add(agent);
  }

  get isEnforced(): boolean {
    return this.frame.scope.guard.policy.mode === 'enforce';
  }

  get transcript(): Transcript {
    return Transcript.of(this.frame.scope);
  }

  /** Any value as text, with a gap for what cannot be read. */
  read(value: unknown): string {
    if (typeof value === 'string' || value === undefined) return value ?? '';
    try {
      const { json, unread } = toJson(value);
      for (const name of unread) this.reportGap(unreadGap('file', `A ${name} was not inspected.`));
      return json;
    } catch {
      // It has a cycle, or a getter that throws.
      return inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });
    }
  }

  async checkInstructions(text: string, options?: CheckOptions): Promise<string> {
    if (text.trim() === '') return text;
    const step = { kind: 'instructions', agent: this.agent, text } as const;
    return (await this.transcript.checkOnce(step, options))?.replacement ?? text;
  }

  /** The fields to show: the same object, a copy with passages cut, or undefined to hide the tool. */
  async checkDefinition(tool: Definition): Promise<Definition['shown'] | undefined> {
    const { name, shown, schema, metadata, delivered } = tool;
    const hints = readTools([{ name, metadata } as Json])[0]?.hints;
    const run: CheckingRun = {
      check: async (step) =>
        (await this.transcript.checkOnce({ ...step, hints } as TextStep, { delivered })) ??
        unjudged,
      reportGap: (gap) => this.reportGap(gap),
    };
    const { definition = shown } = await checkDefinition(run, {
      agent: this.agent,
      tool: name,
      schema: schema as Json,
      definition: shown as Json,
    });
    return (definition as Definition['shown'] | null) ?? undefined;
  }

  /** A message in the agent's prompt. `author` is set where the framework says that an agent wrote it. */
  async checkInput(text: string, author?: string): Promise<string> {
    if (text.trim() === '') return text;
    const { agent, transcript } = this;
    const tool = transcript.toolListings.get(text);
    if (tool !== undefined) {
      const listing = { kind: 'tool-definition', agent, tool, text } as const;
      return (await transcript.checkOnce(listing))?.replacement ?? text;
    }
    const answer = transcript.answers.get(text);
    const checked = answer?.replacement ?? text;
    if (answer?.agent === agent && author !== undefined) return checked;
    const from = answer?.agent ?? author ?? this.frame.call?.agent;
    const step = { kind: 'input', agent, text: checked, ...(from && { from }) } as const;
    return (await transcript.checkOnce(step))?.replacement ?? checked;
  }

  /** `isSent` says that the caller has had the text already, in a stream. */
  async checkOutput(text: string, isSent = false): Promise<string> {
    if (text.trim() === '') return text;
    const { agent, transcript } = this;
    const replacement = (await transcript.check({ kind: 'output', agent, text }))?.replacement;
    transcript.answers.set(text, { agent, replacement });
    if (replacement !== undefined) transcript.answers.set(replacement, { agent });
    if (replacement !== undefined) this.replacements.push(replacement);
    if (replacement !== undefined && isSent) {
      this.reportGap({
        message: 'an answer was streamed to the caller before it could be changed',
      });
    }
    this.frame.call?.answers.set(replacement ?? text, agent);
    return replacement ?? text;
  }

  /** The refusal, if the call must not run. Arguments may still be JSON text. */
  async checkCall(call: Call & { args: unknown; to?: string }): Promise<string | undefined> {
    const { agent, transcript } = this;
    const { callId } = call;
    const ahead = transcript.ahead.get(callId ?? '');
    transcript.ahead.delete(callId ?? '');
    const isSettled = ahead && ahead.call === this.read([call.tool, call.args]);
    const decision = isSettled ? ahead.decision : await transcript.check(this.#stepOf(call));
    const refusal = decision?.replacement;
    if (refusal !== undefined) transcript.results.set(refusal, undefined);
    if (callId) {
      transcript.callers.set(callId, agent);
      if (refusal === undefined) transcript.refusals.delete(callId);
      else transcript.refusals.set(callId, refusal);
    }
    return refusal;
  }

  /** Checks a call with nobody asked, and keeps the decision for `checkCall`. Gives its open question. */
  async checkAhead(
    call: Call & { callId: string; args: unknown },
    asked: boolean,
  ): Promise<Question | undefined> {
    const { transcript } = this;
    const decision = await transcript.check(this.#stepOf(call), { defer: true, asked });
    transcript.ahead.set(call.callId, { call: this.read([call.tool, call.args]), decision });
    return decision?.approved === undefined ? decision?.question : undefined;
  }

  answer({ id }: Question, approved: boolean): void {
    const decision = this.frame.scope.run.answer(id, approved);
    for (const ahead of this.transcript.ahead.values())
      if (decision && ahead.decision?.question?.id === id) ahead.decision = decision;
  }

  /** Prepares to run a call: `enter` runs code as a part of it, and `checkResult` takes its result. */
  begin(call: Call): { enter<T>(work: () => T): T; checkResult(text: string): Promise<string> } {
    const inner: CallFrame = { agent: this.agent, answers: new Map() };
    return {
      enter: (work) => frames.run({ scope: this.frame.scope, call: inner }, work),
      // A tool that adds to its agent's answer is a source of its own.
      checkResult: (text) => this.checkResult(call, text, inner.answers.get(text)),
    };
  }

  /** A result in the agent's prompt. It is new if the tool threw, or ran in an earlier run. */
  async checkPastResult(call: Call, text: string): Promise<string> {
    const { results, refusals } = this.transcript;
    if (text === '' || results.has(text)) return results.get(text) ?? text;
    return refusals.get(call.callId ?? '') ?? this.checkResult(call, text);
  }

  /** Whether this is another agent's blocked call, whose arguments must not reach this one. */
  isBlockedElsewhere(callId: string | undefined): boolean {
    const { refusals, callers } = this.transcript;
    return callId !== undefined && refusals.has(callId) && callers.get(callId) !== this.agent;
  }

  reportGap(gap: Omit<Gap, 'remedy'>): void {
    this.transcript.reportGap({ agent: this.agent, ...gap });
  }

  /** Whether to offer a tool that no hook can stop. It throws where the policy would be void. */
  allowsProviderTool(tool: string): boolean {
    const { run, guard } = this.frame.scope;
    const isQuarantined = run
      .quarantined()
      .some((one) => nameKey(one.agent) === nameKey(this.agent));
    if (this.isEnforced && isQuarantined) return false;
    const message = `${tool} runs where the guard can neither see nor stop it`;
    this.reportGap({ message });
    if (!this.transcript.failsClosed || !guard.policy.destinations) return true;
    throw new NotAttachedError(
      `${message}, so policy.destinations cannot hold: remove the tool, or set policy.onFailure to open`,
    );
  }

  /** `from` is the agent whose answer this is. */
  async checkResult({ tool, callId }: Call, text: string, from?: string): Promise<string> {
    const { agent, transcript } = this;
    const step = { kind: 'tool-result', agent, tool, callId: callId || undefined, from } as const;
    const replacement = (await transcript.check({ ...step, text }))?.replacement;
    transcript.results.set(text, replacement);
    if (replacement !== undefined) transcript.results.set(replacement, undefined);
    return replacement ?? text;
  }

  #stepOf(call: Call & { args: unknown; to?: string }): GuardStep {
    const { tool, callId, args, to = this.#handoffTarget(tool) } = call;
    const { agent } = this;
    return { kind: 'tool-call', agent, tool, callId: callId || undefined, to, args: decoded(args) };
  }

  #handoffTarget(tool: string): string | undefined {
    const target = handoffTargetOf(tool);
    if (target === undefined) return undefined;
    return [...this.frame.scope.agents].find((name) => looseName(name) === looseName(target));
  }
}
