import type { Json } from '../../core/step.ts';
import { readTools } from '../../ingest/messages/read-tools.ts';
import { handoffTargetOf, looseName } from '../../tools/delegation.ts';
import { stops } from '../decision.ts';
import { applyCuts } from '../redact/cuts.ts';
import { type CallFrame, type Frame, frames } from '../scope.ts';
import { Transcript } from './transcript.ts';

export interface Call {
  tool: string;
  callId?: string | undefined;
}

/** A tool's result as a model is shown it. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item)) ?? '';
}

function decoded(args: unknown): Json {
  try {
    return typeof args === 'string' ? JSON.parse(args) : (args as Json);
  } catch {
    return args as string;
  }
}

/**
 * One agent's place in a run, in the terms that all frameworks share. Each method that takes a
 * text returns what to pass on, which is the same text unless the guard intervenes.
 */
export class Seat {
  readonly agent: string;
  readonly frame: Frame;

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

  async instruct(text: string): Promise<string> {
    if (text.trim() === '') return text;
    const step = { kind: 'instructions', agent: this.agent, text } as const;
    return (await this.transcript.checkOnce(step))?.replacement ?? text;
  }

  /** The description to show, or undefined to hide the tool. */
  async offer(tool: {
    name: string;
    description?: string;
    schema: unknown;
  }): Promise<string | undefined> {
    const { name, description = '', schema } = tool;
    const text =
      readTools([{ name, description, schema: (schema ?? null) as Json }])[0]?.text ?? '';
    const step = { kind: 'tool-definition', agent: this.agent, tool: name, text } as const;
    const decision = await this.transcript.checkOnce({ ...step, schema: schema as Json });
    if (decision?.replacement === undefined) return description;
    const cuts = stops(decision) ? undefined : decision.removed;
    // A passage in the schema cannot be cut out of it.
    const fits = cuts?.every(({ end }) => end <= description.length);
    return cuts && fits ? applyCuts(description, cuts) : undefined;
  }

  /** A message in the agent's prompt. `author` is set where the framework says that an agent wrote it. */
  async hear(text: string, author?: string): Promise<string> {
    if (text.trim() === '') return text;
    const { agent, transcript } = this;
    const answer = transcript.answers.get(text);
    const heard = answer?.replacement ?? text;
    if (answer?.agent === agent && author !== undefined) return heard;
    const from = answer?.agent ?? author ?? this.frame.call?.agent;
    const step = { kind: 'input', agent, text: heard, ...(from && { from }) } as const;
    return (await transcript.checkOnce(step))?.replacement ?? heard;
  }

  async say(text: string): Promise<string> {
    if (text.trim() === '') return text;
    const { agent, transcript } = this;
    const replacement = (await transcript.check({ kind: 'output', agent, text }))?.replacement;
    transcript.answers.set(text, { agent, replacement });
    if (replacement !== undefined) transcript.answers.set(replacement, { agent });
    if (this.frame.call) this.frame.call.answer = { agent, text: replacement ?? text };
    return replacement ?? text;
  }

  /** The refusal, if the call must not run. Arguments may still be JSON text. */
  async ask(call: Call & { args: unknown; to?: string }): Promise<string | undefined> {
    const { tool, callId, args, to = this.#handoffTarget(tool) } = call;
    const { agent, transcript } = this;
    const step = { kind: 'tool-call', agent, tool, callId: callId || undefined, to } as const;
    const refusal = (await transcript.check({ ...step, args: decoded(args) }))?.replacement;
    if (refusal !== undefined) transcript.results.set(refusal, undefined);
    if (callId) {
      transcript.callers.set(callId, agent);
      if (refusal === undefined) transcript.refusals.delete(callId);
      else transcript.refusals.set(callId, refusal);
    }
    return refusal;
  }

  /** Prepares to run a call: `enter` runs code as a part of it, and `receive` takes its result. */
  begin(call: Call): { enter<T>(work: () => T): T; receive(text: string): Promise<string> } {
    const inner: CallFrame = { agent: this.agent };
    return {
      enter: (work) => frames.run({ scope: this.frame.scope, call: inner }, work),
      // A tool that adds to its agent's answer is a source of its own.
      receive: (text) =>
        this.#result(call, text, inner.answer?.text === text ? inner.answer.agent : undefined),
    };
  }

  /** A result in the agent's prompt. It is new if the tool threw, or ran in an earlier run. */
  async recall(call: Call, text: string): Promise<string> {
    const { results, refusals } = this.transcript;
    if (results.has(text)) return results.get(text) ?? text;
    return refusals.get(call.callId ?? '') ?? this.#result(call, text, undefined);
  }

  /** Whether this is another agent's blocked call, whose arguments must not reach this one. */
  isBlockedElsewhere(callId: string | undefined): boolean {
    const { refusals, callers } = this.transcript;
    return callId !== undefined && refusals.has(callId) && callers.get(callId) !== this.agent;
  }

  /** Notes a part of a message that is no text. */
  skip(mediaType: string): void {
    const isMedia = /image|audio|video/.test(mediaType);
    const what = isMedia ? 'an image, sound or video' : 'an attached file';
    this.transcript.reportGap(this.agent, `${what} was not inspected`, isMedia);
  }

  /** Notes a tool that runs where no hook can stop it. */
  cannotGuard(tool: string): void {
    this.transcript.reportGap(
      this.agent,
      `${tool} runs where the guard can neither see nor stop it`,
    );
  }

  async #result({ tool, callId }: Call, text: string, from: string | undefined): Promise<string> {
    const { agent, transcript } = this;
    const step = { kind: 'tool-result', agent, tool, callId: callId || undefined, from } as const;
    const replacement = (await transcript.check({ ...step, text }))?.replacement;
    transcript.results.set(text, replacement);
    if (replacement !== undefined) transcript.results.set(replacement, undefined);
    return replacement ?? text;
  }

  #handoffTarget(tool: string): string | undefined {
    const target = handoffTargetOf(tool);
    if (target === undefined) return undefined;
    return [...this.frame.scope.agents].find((name) => looseName(name) === looseName(target));
  }
}
