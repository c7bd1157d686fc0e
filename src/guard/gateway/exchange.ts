import { StitchguardError } from '../../core/errors.ts';
import { argumentsOf } from '../../core/step.ts';
import { asText, type Fields, nameOf, rowsOf } from '../../ingest/values/fields.ts';
import type { AgentMonitor } from '../adapters/agent-monitor.ts';
import { failsClosed } from '../policy/fails-closed.ts';
import type { RunHandle } from '../run-handle.ts';
import type { Conversation } from './conversation.ts';
import type { Conversations, Incoming } from './conversations.ts';
import { History } from './history.ts';
import { plainText, readCall } from './items.ts';
import { callMark, digestOf, idMark, textMark } from './marks.ts';
import { changes, type Protocol, type Turn, type Verdict } from './protocol.ts';
import { ownIdPrefix } from './responses.ts';
import { reportGap } from './shared-run.ts';
import { resultFor, storedIdOf } from './stored-history.ts';

interface Opened {
  conversation: Conversation;
  monitor: AgentMonitor;
  request: Fields;
}

type Options = Incoming & { conversations: Conversations; holdStreams?: boolean | undefined };

/** The model chose the name, and the notice goes back to it and on to a person. */
const shownName = (tool: string): string => tool.replace(/[^\w.-]/g, '').slice(0, 64);

async function open(options: Options): Promise<Opened> {
  const { conversations, request, protocol, labels } = options;
  const conversation = conversations.conversationOf(options);
  return {
    conversation,
    ...(await conversation.clean({ request, protocol, agent: labels.agent })),
  };
}

/** One call of a model: the request that goes out, and the verdict on the reply. */
export class Exchange {
  static async begin(options: Options): Promise<Exchange> {
    return new Exchange(options, await open(options));
  }

  readonly protocol: Protocol;
  /** Whether a stream's text must wait too. */
  readonly holdsText: boolean;
  readonly #options: Options;
  #opened: Opened;

  private constructor(options: Options, opened: Opened) {
    const { monitor, conversation } = opened;
    this.protocol = options.protocol;
    this.#options = options;
    this.#opened = opened;
    const { live } = conversation.shared.run as RunHandle;
    this.holdsText =
      monitor.isEnforced &&
      (live.quarantines.has(monitor.agent) || (options.holdStreams ?? live.areAnswersAtRisk()));
  }

  /** What the model may see. It is the object that was given, unless something had to change. */
  get request(): Fields {
    return this.#opened.request;
  }

  reportGap(message: string): void {
    if (!this.#opened.conversation.shared.run.ended) reportGap(this.#opened.monitor, message);
  }

  /** Records that a reply cannot be read, and throws unless the policy lets it through. */
  unread(cause: string): void {
    const message = `the model's reply was not inspected: ${cause}`;
    this.reportGap(message);
    if (failsClosed(this.#options.conversations.guard.policy)) throw new StitchguardError(message);
  }

  /** A verdict for each turn of the reply. `isTextSent` says that the client has had its text. */
  async judge(reply: Fields, { isTextSent = false } = {}): Promise<Verdict[]> {
    // A call must not be judged without the history that led to it.
    if (!this.#options.conversations.isOpen(this.#opened.conversation))
      this.#opened = await open(this.#options);
    const turns = this.protocol.turnsOf(reply);
    const verdicts: Verdict[] = [];
    const marks: string[] = [];
    for (const turn of turns) {
      const verdict = await this.#judgeOnce(reply, turn, isTextSent);
      verdicts.push(verdict);
      marks.push(...this.#deliver(turn, verdict));
    }
    if (this.protocol.historyKey === 'input') marks.push(...this.#store(reply, verdicts));
    const { conversation } = this.#opened;
    for (const mark of marks) conversation.shared.recorded.add(mark);
    if (marks.length > 0) this.#options.conversations.mark(conversation, marks);
    return verdicts;
  }

  /** A stored response can be fetched any number of times, and is still one step of the run. */
  async #judgeOnce(reply: Fields, turn: Turn, isTextSent: boolean): Promise<Verdict> {
    if (this.protocol.historyKey !== 'input') return this.#judgeTurn(turn, isTextSent);
    const { verdicts } = this.#opened.conversation;
    const key = digestOf(JSON.stringify([reply.id, turn.text, turn.calls.map(readCall)]));
    const known = this.#options.request.input === undefined ? verdicts.get(key) : undefined;
    if (known) {
      const stopped = new Map<Fields, string>();
      for (const [at, call] of turn.calls.entries())
        if (known.refusals[at]) stopped.set(call, known.refusals[at]);
      return { text: isTextSent ? undefined : known.text, notice: known.notice, stopped };
    }
    const verdict = await this.#judgeTurn(turn, isTextSent);
    const refusals = turn.calls.map((call) => verdict.stopped.get(call));
    const text = this.#opened.monitor.transcript.answers.get(turn.text)?.replacement;
    verdicts.set(key, { text, notice: verdict.notice, refusals });
    return verdict;
  }

  async #judgeTurn({ text, calls, hosted }: Turn, isTextSent: boolean): Promise<Verdict> {
    const { monitor, conversation } = this.#opened;
    const { shared } = conversation;
    const history = new History({ shared, monitor, textType: this.protocol.textType });
    for (const item of hosted) await history.record(item);
    const checked = await monitor.checkOutput(text, isTextSent);
    const stopped = new Map<Fields, string>();
    const notices: string[] = [];
    for (const item of calls) {
      const call = readCall(item);
      const refusal = await monitor.checkCall(call);
      if (call.callId !== undefined) shared.tools.set(call.callId, call.tool);
      if (refusal === undefined) continue;
      stopped.set(item, refusal);
      notices.push(`[${shownName(call.tool)}] ${refusal}`);
    }
    const isChanged = checked !== text && !isTextSent;
    return { text: isChanged ? checked : undefined, stopped, notice: notices.join('\n') };
  }

  /** Notes what the client gets of a turn, and gives its marks. */
  #deliver(turn: Turn, { text = turn.text, stopped, notice }: Verdict): string[] {
    const { monitor, conversation: from } = this.#opened;
    const { handovers } = this.#options.conversations;
    const calls = turn.calls.filter((call) => !stopped.has(call)).map(readCall);
    if (turn.calls.length === 0) handovers.add({ text, from });
    for (const { value } of calls.flatMap(argumentsOf))
      handovers.add({ text: value, from, caller: monitor.agent });
    const texts = new Set([text + notice, text, notice].filter((one) => one.trim()));
    return [...calls.map(callMark), ...[...texts].map(textMark)];
  }

  /** Notes what the provider may now hold, and gives the marks of its ids. */
  #store(reply: Fields, verdicts: Verdict[]): string[] {
    const { owed, written } = this.#opened.conversation;
    const { request } = this.#options;
    const stopped = verdicts.flatMap((verdict) => [...verdict.stopped]);
    const results = stopped.map(([call, refusal]) => resultFor(call, refusal));
    const holders = [nameOf(reply.id), storedIdOf({ conversation: request.conversation ?? null })];
    for (const id of holders) {
      if (id !== undefined && results.length > 0) owed.set(id, results);
      else owed.delete(id ?? '');
    }
    const given = verdicts.some(changes) ? this.protocol.rewrite(reply, verdicts) : reply;
    for (const { id, content } of rowsOf(given.output))
      if (asText(id).startsWith(ownIdPrefix)) written.set(asText(id), plainText(content));
    const items = [...rowsOf(reply.output), ...rowsOf(given.output)].map(({ id }) => nameOf(id));
    return [...holders, ...items].flatMap((id) => (id === undefined ? [] : idMark(id)));
  }
}
