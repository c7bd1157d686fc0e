import type { Step } from '../../core/step.ts';
import { looseName } from '../../tools/delegation.ts';
import {
  type CallPart,
  joinTexts,
  type Message,
  type Part,
  type ResultPart,
} from '../messages/message.ts';
import { readAction, readObservation } from '../messages/react-text.ts';
import type { Place, RunBuilder } from '../run-builder.ts';
import { asText } from '../values/fields.ts';
import { splitCrewTools, withoutReminder } from './crewai-prompt.ts';
import { keyOf, SeenMessages } from './seen-messages.ts';
import { type ToolUse, ToolUses } from './tool-uses.ts';

/** What one agent execution has read and written so far. */
interface Thread {
  seen: SeenMessages;
  instructions: string;
  lastPrompt: string;
  lastAnswer: string;
  /** Whether the model's latest answer is on record. */
  isAnswered: boolean;
  /** The calls that the latest input has repeated for the first time. */
  recalled: Set<ToolUse>;
}

/** How smolagents and Mastra repeat a call that the model has just made. */
const REPEATED_CALL = /^(?:Calling tools:\n|Called Tool: '|(?:\[tool: [\w.-]{1,64}\]\s?){1,64}$)/;
/** What Mastra records in place of the results in a model's input. Their tool spans hold them. */
const RESULT_PLACEHOLDER = /^(?:\[tool-result: [\w.-]{1,64}\]\s?){1,64}$/;
/** A code agent acts by writing code, whose output comes back as an observation. */
const CODE = /<code>|```/;
/** How ADK hands an agent another one's turn. */
const RELAYED = /^For context:[^\n[]*\n?\[([^\]\n]{1,100})\] /;

/** Turns model calls into steps. Each input repeats the history, and only what is new becomes a step. */
export class Conversation {
  readonly calls: ToolUses;
  /** The chunks whose latest answer is neither recorded nor repeated by a later input. */
  readonly unanswered = new Map<string, Place>();
  readonly #builder: RunBuilder;
  readonly #threads = new Map<string, Thread>();
  /** By agent. */
  readonly #latest = new Map<string, Thread>();
  readonly #seenByAgent = new Map<string, SeenMessages>();
  readonly #instructions = new Set<string>();
  readonly #authors = new Map<string, string>();
  readonly #agents = new Map<string, string>();

  constructor(builder: RunBuilder) {
    this.#builder = builder;
    this.calls = new ToolUses(builder);
  }

  /** What the agent of this chunk said last. */
  lastAnswerIn(chunk: string): string {
    return this.#threads.get(chunk)?.lastAnswer ?? '';
  }

  /** `sender` is the agent whose request this input holds, where that is recorded. */
  readInput(place: Place, messages: Message[], sender?: string): void {
    const isFresh = messages.every(({ role }) => role === 'system' || role === 'user');
    const thread = this.#threadAt(place, isFresh);
    thread.seen.startInput();
    thread.recalled.clear();
    const request = messages.findLast(({ role }) => role === 'user');
    let previous: Message | undefined;
    for (const message of messages) {
      const { role, name } = message;
      for (const part of joinTexts(message.parts)) {
        if (part.type === 'media') this.#builder.media(place, part);
        else if (part.type === 'call') this.#readPastCall(place, thread, part);
        else if (part.type === 'result') this.#readResult(place, thread, part);
        else if (role === 'tool')
          this.#readResult(place, thread, { type: 'result', text: part.text });
        else if (role === 'system') this.#readInstructions(place, thread, part.text);
        else if (!thread.seen.isNew(role, part.text.trim())) continue;
        else if (role === 'assistant') this.#readPastAnswer(place, thread, part.text, name);
        else {
          const from = this.#agentNamed(name ?? RELAYED.exec(part.text)?.[1], place);
          const followsAnswer = previous?.role === 'assistant';
          this.#readRequest(
            place,
            thread,
            part.text,
            from ?? (message === request ? sender : undefined),
            followsAnswer,
          );
        }
      }
      previous = message;
    }
  }

  /** `parts` is undefined where the answer was not recorded. */
  readOutput(place: Place, parts: Part[] | undefined): void {
    const thread = this.#threadAt(place, false);
    this.calls.close(place.chunk);
    thread.isAnswered = parts !== undefined;
    thread.lastAnswer = '';
    if (!parts) {
      // An answer that is still missing when the next one is due stays missing.
      const key = this.unanswered.has(place.chunk) ? `${place.chunk}\0` : place.chunk;
      this.unanswered.set(key, place);
      return;
    }
    const mayAct = !parts.some(({ type }) => type === 'call');
    for (const part of joinTexts(parts)) {
      if (part.type === 'media') this.#builder.media(place, part);
      else if (part.type === 'result') {
        this.calls.read(place, part);
        if (part.unknown) thread.seen.expect(`result ${part.id}`, part.text);
      } else if (part.type === 'call') {
        this.calls.request(place, part);
        thread.seen.expect('call', callKey(part));
        if (part.spelling !== undefined) this.#remember(place, thread, part.spelling);
      } else {
        this.#remember(place, thread, part.text);
        thread.lastAnswer = part.text.trim();
        const action = mayAct && !part.isReasoning ? readAction(part.text) : undefined;
        this.#builder.text(place, 'assistant', action?.thought ?? part.text);
        if (!action) continue;
        this.calls.request(place, action.call);
        // An observation that the model wrote itself is its own words, not a result.
        if (readObservation(action.rest)?.trim() !== '')
          this.#builder.text(place, 'assistant', action.rest);
      }
    }
  }

  #threadAt({ agent, chunk }: Place, isFresh: boolean): Thread {
    const known = this.#threads.get(chunk);
    if (known) return known;
    const ofAgent = this.#seenByAgent.get(agent) ?? new SeenMessages();
    this.#seenByAgent.set(agent, ofAgent);
    this.#agents.set(looseName(agent), agent);
    const seen = isFresh ? new SeenMessages(ofAgent) : ofAgent;
    const { lastAnswer = '', isAnswered = false } = (!isFresh && this.#latest.get(agent)) || {};
    const thread = {
      seen,
      instructions: '',
      lastPrompt: '',
      lastAnswer,
      isAnswered,
      recalled: new Set<ToolUse>(),
    };
    this.#latest.set(agent, thread);
    this.#threads.set(chunk, thread);
    return thread;
  }

  #remember(place: Place, thread: Thread, text: string): void {
    thread.seen.expect('assistant', text.trim());
    this.#authors.set(keyOf(text.trim()), place.agent);
  }

  #agentNamed(name: string | undefined, reader: Place): string | undefined {
    const agent = name === undefined ? undefined : this.#agents.get(looseName(name));
    return agent === reader.agent ? undefined : agent;
  }

  #readInstructions(place: Place, thread: Thread, text: string): void {
    if (text === thread.instructions) return;
    thread.instructions = text;
    const key = keyOf(`${place.agent}\0${text}`);
    if (this.#instructions.has(key)) return;
    this.#instructions.add(key);
    const { instructions, tools } = splitCrewTools(text);
    this.#builder.text(place, 'system', instructions);
    for (const tool of tools) this.#builder.define(place, tool);
  }

  #readRequest(
    place: Place,
    thread: Thread,
    text: string,
    from: string | undefined,
    followsAnswer: boolean,
  ): void {
    const observation = readObservation(text);
    const ranCode = followsAnswer && CODE.test(thread.lastAnswer);
    if (observation !== undefined && (ranCode || this.calls.unread(place.chunk).length > 0)) {
      this.calls.read(place, { text: observation });
      return;
    }
    // A completion-style agent has one prompt, to which each answer and observation is appended.
    const { lastPrompt, lastAnswer } = thread;
    const added =
      lastPrompt && text.startsWith(lastPrompt) ? text.slice(lastPrompt.length).trimStart() : '';
    thread.lastPrompt = text.trimEnd();
    if (lastAnswer && added.startsWith(lastAnswer))
      this.#readAppended(place, added.slice(lastAnswer.length), 'user');
    else this.#builder.text(place, 'user', text, from);
  }

  #readPastAnswer(place: Place, thread: Thread, text: string, name: string | undefined): void {
    const trimmed = text.trim();
    const author = this.#authors.get(keyOf(trimmed));
    const other = this.#agentNamed(name, place) ?? (author === place.agent ? undefined : author);
    if (other !== undefined) {
      this.#builder.text(place, 'user', text, other);
      return;
    }
    if (author !== undefined || (thread.isAnswered && REPEATED_CALL.test(text))) return;
    const { lastAnswer } = thread;
    if (lastAnswer && trimmed.startsWith(lastAnswer)) {
      this.#readAppended(place, trimmed.slice(lastAnswer.length), 'assistant');
      return;
    }
    this.unanswered.delete(place.chunk);
    const action = readAction(text);
    const thought = action?.thought ?? text;
    if (!lastAnswer.includes(thought.trim())) this.#builder.text(place, 'assistant', thought);
    if (!action) return;
    this.calls.recall(place, action.call, thread.recalled);
    this.#readAppended(place, action.rest, 'assistant');
  }

  /** What the framework appended to the model's own words. */
  #readAppended(place: Place, text: string, role: 'user' | 'assistant'): void {
    const observation = readObservation(text);
    const system = this.#threads.get(place.chunk)?.instructions ?? '';
    const rest = text.replace(/^\s*(?:<\/code>|<end_code>)\s*/, '');
    if (observation !== undefined)
      this.calls.read(place, {
        text: withoutReminder(observation, system).replace(/\nThought: ?$/, ''),
      });
    else if (!REPEATED_CALL.test(rest)) this.#builder.text(place, role, rest);
  }

  #readPastCall(place: Place, thread: Thread, part: CallPart): void {
    if (!thread.seen.isNew('call', callKey(part))) return;
    const { call } = this.calls.recall(place, part, thread.recalled);
    if (call.agent === place.agent) this.unanswered.delete(place.chunk);
    share(call, place.agent);
  }

  #readResult(place: Place, thread: Thread, part: ResultPart): void {
    if (part.id === undefined && RESULT_PLACEHOLDER.test(part.text)) return;
    if (!thread.seen.isNew(`result ${part.id}`, part.text)) return;
    if (
      part.id === undefined &&
      part.text.startsWith('[{') &&
      this.#authors.get(keyOf(part.text)) === place.agent
    )
      return;
    const use = this.calls.read(place, part);
    if (use?.result) share(use.result, place.agent);
  }
}

function callKey({ id, tool, args }: CallPart): string {
  return `${tool}:${id ?? asText(args)}`;
}

/** One agent's call or result is in another's history. */
function share(step: Step, reader: string): void {
  const readers = step.sharedWith ?? [];
  if (step.agent !== reader && readers !== 'all' && !readers.includes(reader)) {
    step.sharedWith = [...readers, reader];
  }
}
