import { randomUUID } from 'node:crypto';
import type { Gap } from '../../core/report.ts';
import type { Json } from '../../core/step.ts';
import { decodeValue } from '../../ingest/values/decode-value.ts';
import { fieldsOf, isFields, textsIn } from '../../ingest/values/fields.ts';
import { describeQuestion } from '../approval/question.ts';
import { type Decision, type GuardStep, stops } from '../decision.ts';
import type { Guard } from '../guard.ts';
import type { Ground } from '../policy/grounds.ts';
import { applyCuts } from '../redact/cuts.ts';
import type { RunHandle } from '../run-handle.ts';
import { checkStrings } from '../stdio/check-strings.ts';
import { History } from './history.ts';
import type { Call, HookEvent, Host, PromptEvent, ResultEvent, Ruling } from './host.ts';
import { mainAgent } from './host.ts';
import { holdOf, noticeOf, promptOf, warningOf } from './notices.ts';
import { OpenCalls } from './open-calls.ts';
import { kindsInResultOf } from './result-strings.ts';

const cutMarker = applyCuts(' ', [{ start: 0, end: 1 }]);
const pass: Ruling = { kind: 'pass' };
/** A whole message of the user's. Neither a tool nor a model can write one. */
const order = /^\s*"?stitchguard (?:release|allow ([0-9a-f]{6}))"?\.?\s*$/i;
/** The results of these tools are the user's own answers. */
const askingTools = new Set(['AskUserQuestion', 'request_user_input', 'ask_user']);
const lostHistory: Gap = {
  message: 'the conversation so far could not be read from its transcript',
  remedy: 'Let the agent save its transcript, or start a new conversation.',
};

/** One session of a coding agent, with its subagents, as one run of the guard. */
export class Conversation {
  readonly run: RunHandle;
  readonly #guard: Guard;
  readonly #host: Host;
  readonly #calls = new OpenCalls();
  readonly #history = new History();
  readonly #gaps = new Set<string>();
  #turn: Promise<unknown> = Promise.resolve();
  /** Whether a message of the user is known. Without one, a call cannot be judged. */
  #hasTask = false;
  #hasSeenStart = false;
  #hasCut = false;
  /** Whether the transcript may hold what no hook shows, such as the project's instructions. */
  #isBehind = true;

  constructor(options: { guard: Guard; host: Host; session: string; tenant: string | undefined }) {
    const { guard, host, session, tenant } = options;
    this.#guard = guard;
    this.#host = host;
    // A rebuilt run repeats steps that the log has, so it needs an id of its own.
    const id = `${session.slice(0, 100)}-${randomUUID().slice(0, 8)}`;
    this.run = guard.start({ id, tenant }) as RunHandle;
  }

  /** Events are taken in the order in which they came. */
  rule(event: HookEvent): Promise<Ruling> {
    const ruling = this.#turn.then(() => this.#rule(event));
    this.#turn = ruling.catch(() => {});
    return ruling;
  }

  get #isEnforced(): boolean {
    return this.#guard.policy.mode === 'enforce';
  }

  async #rule(event: HookEvent): Promise<Ruling> {
    if (event.kind === 'end') return this.run.end().then(() => pass);
    const agent = event.subagent ?? mainAgent;
    const mayLack = !this.#hasTask || (this.#isBehind && event.kind === 'call');
    if (mayLack && event.transcript) await this.#catchUp(event.transcript);
    switch (event.kind) {
      case 'prompt':
        return this.#onMessage(agent, event);
      case 'call':
        return this.#onCall(agent, event);
      case 'result':
        return this.#onResult(agent, event);
      case 'answer': {
        if (event.text === '') return pass;
        const step = { kind: 'output', agent, text: event.text } as const;
        const decision = await this.run.check(step, { delivered: true });
        if (decision.action === 'allow') return pass;
        return { kind: 'pass', notice: noticeOf('flagged this answer', decision) };
      }
      default:
        this.#hasSeenStart = true;
        return pass;
    }
  }

  async #catchUp(transcript: string): Promise<void> {
    const hasTask = this.#hasTask;
    const canPair = this.#host.transcript === 'calls';
    const knowsCall = (id: string): boolean => this.#calls.knows(id) || (hasTask && !canPair);
    const past = await this.#history.missingSteps(transcript, {
      hasTask,
      knowsCall,
      reportGap: (gap) => this.#reportGap(gap),
    });
    if (past) this.#isBehind = false;
    for (const { step, delivered } of past ?? []) {
      const isUsers = step.kind === 'input' && step.from === undefined;
      if (isUsers && this.#obey(step.text)) continue;
      // A call that was stopped is stopped again, so that a quarantine comes back too.
      await this.run.check(step, { delivered, defer: true });
      if (step.kind === 'tool-call' && step.callId) this.#calls.remember(step.callId);
      this.#hasTask ||= isUsers;
      this.#hasCut ||= step.kind === 'tool-result' && step.text.includes(cutMarker);
    }
  }

  /** Undefined for a message that is no order to the guard. */
  #obey(text: string): Ruling | undefined {
    const [isOrder, code] = order.exec(text) ?? [];
    if (!isOrder) return undefined;
    if (code === undefined) {
      for (const { agent } of this.run.quarantined()) this.run.live.release(agent);
      return { kind: 'pass', context: 'The user lifted the quarantine. Go on with the task.' };
    }
    if (this.#calls.allow(code.toLowerCase())) {
      return { kind: 'pass', context: 'The user approved the held call. Make exactly it again.' };
    }
    return { kind: 'pass', notice: `Stitchguard holds no call with the code ${code}.` };
  }

  /** Only a message that the user typed can be an order. An option that they picked is the agent's wording. */
  async #onMessage(agent: string, event: PromptEvent): Promise<Ruling> {
    const { text, attached } = event;
    const isUsers = agent === mainAgent && text !== undefined;
    this.#hasTask ||= isUsers;
    this.#isBehind = true;
    return (isUsers && !attached && this.#obey(text)) || this.#onPrompt(agent, event);
  }

  async #onPrompt(agent: string, { text, attached }: PromptEvent): Promise<Ruling> {
    const steps: [string, GuardStep][] = [];
    if (text !== undefined) {
      const from = agent === mainAgent ? undefined : mainAgent;
      steps.push(['this message', { kind: 'input', agent, text, from }]);
    }
    if (attached)
      steps.push(['what came with this message', { kind: 'tool-result', agent, ...attached }]);
    let ruling = pass;
    for (const [source, step] of steps) {
      // No host lets a hook edit a prompt.
      const decision = await this.run.check(step, { delivered: true });
      if (decision.action === 'allow') continue;
      if (this.#isEnforced && stops(decision)) {
        const reason = noticeOf(`stopped ${source}`, decision);
        return { kind: 'deny', reason, notice: reason };
      }
      ruling = this.#warn(source, decision);
    }
    return ruling;
  }

  async #onCall(agent: string, call: Call): Promise<Ruling> {
    const { tool, args, to } = call;
    const open = this.#calls.open(call);
    const step = { kind: 'tool-call', agent, tool, args, to, callId: open.callId } as const;
    let decision = await this.run.checkWith(
      step,
      [...this.#historyGrounds(), ...this.#copyGrounds(call)],
      { defer: true },
    );
    if (decision.question && this.#calls.takeApproval(call)) {
      decision = this.run.answer(decision.question.id, true) ?? decision;
    }
    const { action, approved, question, replacement } = decision;
    if (action === 'allow' || (approved && replacement === undefined)) return pass;
    if (replacement === undefined)
      return { kind: 'pass', notice: noticeOf(`would have stopped ${tool}`, decision) };
    if (action !== 'ask' || !question)
      return { kind: 'deny', reason: replacement, notice: noticeOf(`blocked ${tool}`, decision) };
    if (!this.#host.canAsk) return { kind: 'deny', ...holdOf(question, this.#calls.hold(call)) };
    open.question = question.id;
    const notice = `Stitchguard: ${describeQuestion(question)}`;
    return { kind: 'ask', reason: promptOf(question), notice };
  }

  /** After a crash with no transcript, the user must vouch for what went before. */
  #historyGrounds(): Ground[] {
    if (this.#hasTask || this.#hasSeenStart) return [];
    this.#reportGap(lostHistory);
    // The subagents of such a host come with no prompt at all.
    if (this.#guard.policy.onFailure === 'open' || this.#host.transcript === 'prompts') return [];
    return [{ rule: 'guard-failure', action: 'ask', message: lostHistory.message }];
  }

  /** An agent that writes back what it read would put the marker in place of the user's own lines. */
  #copyGrounds({ args }: Call): Ground[] {
    if (!this.#hasCut || !JSON.stringify(args).includes(cutMarker)) return [];
    const message = `it holds "${cutMarker}", and could overwrite the text that was cut`;
    return [{ rule: 'removed-text', action: 'ask', message }];
  }

  async #onResult(agent: string, result: ResultEvent): Promise<Ruling> {
    const { tool, args, to, value, failed, isReplaceable } = result;
    const open = this.#calls.close(result);
    let callId = open?.callId ?? result.callId;
    if (open?.question) {
      this.run.answer(open.question, true);
      this.#hasSeenStart = true;
    } else if (!open && !(callId && this.#calls.knows(callId))) {
      ({ callId } = this.#calls.open(result));
      await this.run.check(
        { kind: 'tool-call', agent, tool, args, to, callId },
        { delivered: true },
      );
    }
    if (value === undefined) {
      const message = `${this.#host.title} does not show hooks the results of ${tool}`;
      this.#reportGap({ message, remedy: 'Use an MCP server for it.' });
      return pass;
    }
    if (askingTools.has(tool) && !failed) return this.#onAnswers(agent, value);
    const { decision, cleaned } = await checkStrings(
      {
        check: (step) => this.run.check(step, { defer: true, delivered: !isReplaceable }),
        reportGap: (gap) => this.#reportGap(gap),
      },
      { kind: 'tool-result', agent, tool, callId, from: to, ...(failed && { failed }) },
      { value, kindOf: kindsInResultOf(args) },
    );
    const source = `the result of ${tool}`;
    if (!cleaned) return decision.action === 'allow' ? pass : this.#warn(source, decision);
    this.#hasCut = true;
    const what = stops(decision) ? `withheld ${source}` : `cut a passage from ${source}`;
    return { kind: 'replace', ...cleaned, notice: noticeOf(what, decision) };
  }

  /** Claude Code gives each answer under its question, whose words are the agent's own. */
  async #onAnswers(agent: string, value: Json): Promise<Ruling> {
    const { answers } = fieldsOf(decodeValue(value));
    let ruling = pass;
    for (const [question, answer] of Object.entries(isFields(answers) ? answers : { value })) {
      if (/\s/.test(question))
        await this.run.check({ kind: 'output', agent, text: question }, { delivered: true });
      const text = textsIn(answer).join('\n');
      const own = await this.#onPrompt(agent, { kind: 'prompt', text });
      if (own.kind === 'deny') return own;
      if (own !== pass) ruling = own;
    }
    return ruling;
  }

  #warn(source: string, decision: Decision): Ruling {
    const notice = noticeOf(`flagged ${source}`, decision);
    return {
      kind: 'pass',
      notice,
      ...(this.#isEnforced && { context: warningOf(source, decision) }),
    };
  }

  #reportGap(gap: Gap): void {
    if (!this.#gaps.has(gap.message)) this.run.reportGap(gap);
    this.#gaps.add(gap.message);
  }
}
