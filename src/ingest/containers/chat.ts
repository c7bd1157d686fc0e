import { isDeepStrictEqual } from 'node:util';
import { StitchguardError } from '../../core/errors.ts';
import type { Run } from '../../core/run.ts';
import type { Json } from '../../core/step.ts';
import { redactedGap } from '../content-gaps.ts';
import { joinTexts, type Message, unknownMessage } from '../messages/message.ts';
import { decodeMessages } from '../messages/python-objects.ts';
import { readAction, readObservation } from '../messages/react-text.ts';
import { readMessage, readOwnContent } from '../messages/read-message.ts';
import { readTools } from '../messages/read-tools.ts';
import { withShellTurns } from '../messages/shell-turns.ts';
import { type Place, RunBuilder } from '../run-builder.ts';
import { type Fields, fieldsOf, nameOf, rowsOf, type Value } from '../values/fields.ts';
import { isPlaceholder } from '../values/placeholders.ts';
import type { EventContainer, RunContainer } from './container.ts';

const UNNAMED = 'assistant';

/** A log may keep the request beside its response, and LangGraph keeps a state under `values`. */
const requestOf = (record: Fields): Fields =>
  messagesOf(record) ? record : fieldsOf(record.request ?? record.values);

/** Gemini calls them `contents`, OpenAI's Responses API `input`, and ShareGPT `conversations`. */
function messagesOf({ messages, contents, input, conversations }: Fields): Json[] | undefined {
  if (Array.isArray(messages)) return messages;
  const list = contents ?? input ?? conversations;
  return Array.isArray(list) && list.some((item) => readMessage(item)) ? list : undefined;
}

/** The answer that is recorded apart from the messages. One of an unknown shape is read as text. */
function repliesOf(record: Fields): Json[] {
  const { choices, candidates, output, response } = record;
  if (Array.isArray(choices)) return rowsOf(choices).map(({ message }) => message ?? null);
  if (Array.isArray(candidates)) return rowsOf(candidates).map(({ content }) => content ?? null);
  const reply = output ?? response ?? null;
  if (reply === null) return [];
  if (readMessage(reply)) return [reply];
  if (Array.isArray(reply) && reply.some((item) => readMessage(item))) return reply;
  const inner = repliesOf(fieldsOf(reply));
  return inner.length > 0 ? inner : [{ role: 'assistant', content: reply }];
}

/** `{id?, messages, tools?, system?}`, in the shape of any provider. */
export const chatTranscript: RunContainer = {
  name: 'chat',
  recognises: (record) => messagesOf(requestOf(record)) !== undefined,
  readRun(record, id) {
    const request = requestOf(record);
    const messages = messagesOf(request) ?? [];
    const replies = repliesOf(record);
    const isRepeat = replies.length === 1 && isSameAnswer(replies[0], messages.at(-1));
    const items = isRepeat ? messages : [...messages, ...replies];
    return readTranscript(items, nameOf(record.id) ?? id, request);
  },
};

function isSameAnswer(reply: Value, last: Value): boolean {
  const [first, second] = [readMessage(reply), readMessage(last)];
  return second?.role === 'assistant' && isDeepStrictEqual(first?.parts, second.parts);
}

/** A bare list of messages. */
export const chatMessages: EventContainer = {
  name: 'chat',
  recognises: (record) => readMessage(record) !== undefined,
  readEvents: (events, id) => readTranscript(events, id, {}),
};

function readTranscript(recorded: Json[], id: string, request: Fields): Run {
  const items = decodeMessages(recorded);
  const known = items.map(readMessage);
  if (!known.some(Boolean)) {
    throw new StitchguardError('the transcript has no message with a role and content');
  }
  const messages = known.map((message, index) => message ?? unknownMessage(items[index]));
  return readConversation(withShellTurns(messages), id, request);
}

/** The run of messages that each stand once, in order. `request` may hold a system prompt and tools. */
function readConversation(messages: Message[], id: string, request: Fields): Run {
  const transcript = new Transcript(messages);
  transcript.readRequest(request);
  for (const [index, message] of messages.entries()) transcript.read(message, index);
  const { builder } = transcript;
  if (builder.steps.length === 0) {
    builder.gap({
      message: 'The messages have no content.',
      remedy: 'Record the text of each message.',
    });
  }
  return builder.finish(id);
}

class Transcript {
  readonly builder = new RunBuilder();
  readonly #owners: string[];
  readonly #agents: Set<string>;
  /** The latest chunk of each agent. */
  readonly #chunks = new Map<string, string>();
  /** Agents whose latest chunk holds only their instructions so far. */
  readonly #waiting = new Set<string>();
  #speaker: string | undefined;
  #awaitsObservation = false;
  #isModelsTurn = false;
  #time: number | undefined;

  constructor(messages: Message[]) {
    this.#owners = ownersOf(messages);
    this.#agents = new Set(this.#owners);
  }

  readRequest(request: Fields): void {
    const agent = this.#owners[0] ?? UNNAMED;
    const gemini = request.systemInstruction ?? request.system_instruction;
    const system = request.system ?? request.instructions ?? fieldsOf(gemini).parts ?? gemini;
    for (const part of readOwnContent(system, false)) {
      if (part.type === 'result') this.builder.result(this.#setUp('system', agent), part);
      else if (part.type === 'text')
        this.builder.text(this.#setUp('system', agent), 'system', part.text);
      else if (part.type === 'media') this.builder.gap({ ...part.gap, agent });
    }
    for (const tool of readTools(request.tools ?? request.functions)) {
      this.builder.define(this.#setUp('tools', agent), tool);
    }
  }

  read({ role, name, parts, time }: Message, index: number): void {
    this.#time = time;
    const [source, agent] = [String(index), this.#owners[index] ?? UNNAMED];
    const awaitsObservation = this.#awaitsObservation;
    this.#awaitsObservation = false;
    if (role === 'assistant') {
      const continuesTurn =
        this.#isModelsTurn && this.#speaker === agent && parts[0]?.type === 'call';
      if (!continuesTurn) this.builder.modelCalls++;
      if (!continuesTurn && !awaitsObservation) this.builder.closeCalls(agent);
    }
    this.#isModelsTurn = role === 'assistant';
    const isRelayed =
      role === 'user' && name !== undefined && name !== agent && this.#agents.has(name);
    const mayAct = role === 'assistant' && !parts.some(({ type }) => type === 'call');
    // Once joined to its neighbours, a placeholder would pass for words.
    if (parts.some((part) => part.type === 'text' && isPlaceholder(part.text)))
      this.builder.gap({ ...redactedGap, agent });
    for (const part of joinTexts(parts)) {
      if (part.type === 'result') {
        const call = this.builder.callOf(this.#speaker ?? agent, part);
        this.builder.result(this.#turn(source, call?.agent ?? agent), part, call);
        continue;
      }
      const observation = awaitsObservation && part.type === 'text' && readObservation(part.text);
      if (typeof observation === 'string') {
        this.builder.result(this.#turn(source, this.#speaker ?? agent), { text: observation });
        continue;
      }
      const place = role === 'system' ? this.#setUp(source, agent) : this.#turn(source, agent);
      if (part.type === 'call') this.builder.call(place, part);
      else if (part.type === 'media') this.builder.media(place, part);
      else if (role === 'tool') this.builder.result(place, part);
      else if (mayAct && !part.isReasoning) this.#readReact(place, part.text);
      else this.builder.text(place, role, part.text, isRelayed ? name : undefined);
    }
  }

  #readReact(place: Place, whole: string): void {
    let text = whole;
    for (let action = readAction(text); action; action = readAction(text)) {
      this.builder.text(place, 'assistant', action.thought);
      const call = this.builder.call(place, action.call);
      const observation = readObservation(action.rest);
      this.#awaitsObservation = observation === undefined;
      if (observation !== undefined) this.builder.result(place, { text: observation }, call);
      text = observation === undefined ? action.rest : '';
    }
    this.builder.text(place, 'assistant', text);
  }

  /** Instructions belong to the turn that the agent takes next, and interrupt nobody's. */
  #setUp(source: string, agent: string): Place {
    if (this.#speaker !== agent && !this.#waiting.has(agent)) {
      this.#chunks.set(agent, `${agent}@${/^\d/.test(source) ? source : 0}`);
      this.#waiting.add(agent);
    }
    return { source, agent, chunk: this.#chunks.get(agent) ?? agent, time: this.#time };
  }

  #turn(source: string, agent: string): Place {
    const place = this.#setUp(source, agent);
    this.#waiting.delete(agent);
    this.#speaker = agent;
    return this.#agents.size > 1 ? { ...place, sharedWith: 'all' } : place;
  }
}

/** A message without an agent's name belongs to the agent that answers next, else to the last one. */
function ownersOf(messages: Message[]): string[] {
  const isNamed = messages.some(({ role, name }) => role === 'assistant' && name !== undefined);
  const prompted = messages.filter(({ role, name }) => role === 'system' && name !== undefined);
  const names = new Set(prompted.map(({ name }) => name));
  const unnamed = (!isNamed && names.size === 1 && prompted[0]?.name) || UNNAMED;
  const speakerOf = ({ name }: Message): string => name ?? unnamed;
  const last = messages.findLast(({ role }) => role === 'assistant');
  let next = last ? speakerOf(last) : unnamed;
  return messages
    .toReversed()
    .map((message) => {
      if (message.role === 'assistant') next = speakerOf(message);
      return (message.role === 'system' && isNamed && message.name) || next;
    })
    .reverse();
}
