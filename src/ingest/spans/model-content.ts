import { type Message, type Part, textMessage, unknownMessage } from '../messages/message.ts';
import { decodeObject } from '../messages/python-objects.ts';
import { readCompletion } from '../messages/read-completion.ts';
import { readMessage } from '../messages/read-message.ts';
import { readInstructions, readPrompt } from '../messages/read-prompt.ts';
import { readTools, type ToolDefinition } from '../messages/read-tools.ts';
import { withShellTurns } from '../messages/shell-turns.ts';
import { asText, type Value } from '../values/fields.ts';
import { parseCutJson } from '../values/parse-cut-json.ts';
import { isPlaceholder } from '../values/placeholders.ts';
import type { Meaning } from '../vocabularies/vocabulary.ts';

/** One record of a model's input or output. A span can hold several, of which any may be damaged. */
export interface Copy {
  messages: Message[];
  /** It was one value that parsed, so no limit on the number of attributes took anything from it. */
  isWhole?: boolean;
  /** It was neither messages nor a response, and is taken as text. */
  isRaw?: boolean;
  /** What was taken as text has a structure, which may hold messages or calls. */
  isUnknown?: boolean;
  isCut?: boolean;
  isRedacted?: boolean;
  /** How many messages are missing from its start. */
  lostBefore?: number;
}

export interface ModelContent {
  input: Copy | undefined;
  output: Copy | undefined;
  tools: ToolDefinition[];
}

/** The fullest input and output among these accounts of one call. */
export function readModelContent(
  inputs: Meaning[],
  outputs: Meaning[],
  wasLimited = false,
): ModelContent {
  const tools = inputs.map((account) => readTools(account.tools));
  const readInput = (value: Value): Message[] | undefined => {
    const prompt = readPrompt(value);
    if (prompt) tools.push(prompt.tools);
    return prompt?.messages;
  };
  const readOutput = (value: Value): Message[] | undefined => {
    const parts = readCompletion(value);
    return parts && [{ role: 'assistant', parts }];
  };
  const copies = [
    ...inputs.flatMap(({ messages = [] }) =>
      numberedCopy(messages, wasLimited || (messages[0]?.index ?? 0) > 1),
    ),
    ...valuesOf(inputs, 'input').map((value) => copyOf(value, 'user', readInput)),
  ];
  const answers = outputs.flatMap(({ answers = [] }) => {
    const messages = readOutput(answers.map((fields) => ({ ...fields, role: 'assistant' })));
    return messages && partsOf(messages).length > 0 ? [{ messages }] : [];
  });
  const input = fullest(copies);
  if (input && !input.messages.some(isSystem)) {
    const apart = inputs.map(({ instructions }) => readInstructions(instructions));
    const system = [...apart, ...copies.map(({ messages }) => messages.filter(isSystem))].find(
      (found) => found.length > 0,
    );
    input.messages = [...(system ?? []), ...input.messages];
  }
  return {
    input,
    output: fullest([
      ...answers,
      ...valuesOf(outputs, 'output').map((value) => copyOf(value, 'assistant', readOutput)),
    ]),
    tools: tools.reduce((most, list) => (list.length > most.length ? list : most), []),
  };
}

export function partsOf(messages: Message[]): Part[] {
  const all: Part[] = [];
  for (const { parts } of messages) for (const part of parts) all.push(part);
  return all;
}

/**
 * The copy as a model's own input or output. An agent may be handed any data as its task, but a
 * model is handed messages, so a structure that was not understood may hold anyone's words.
 */
export function ofModel(copy: Copy | undefined): Copy | undefined {
  if (!copy?.isUnknown) return copy;
  if (partsOf(copy.messages).every((part) => 'text' in part && ONLY_KEYS.test(part.text)))
    return undefined;
  const messages = copy.messages.map((message) => {
    const [part] = message.parts;
    return !isSystem(message) && part?.type === 'text' ? unknownMessage(part.text) : message;
  });
  return { ...copy, messages };
}

/** One recorder loops over a message's keys in place of the messages, so it records nothing of them. */
const ONLY_KEYS = /^(?:[[\]{}\s:,]|"role"|"content"){1,100}$/;
const PRINTED_OBJECT = /^\[?(?:[A-Z]\w*\(\s*\w+=|(?:content|role|messages)=['"[<])/;
/** What tells a response from an answer that is itself JSON. */
const ENVELOPE_KEY =
  /\b(?:(?:tool|function)_?(?:call|use)s?|messages|choices|candidates)["']?[:=]/i;

const isSystem = ({ role }: Message): boolean => role === 'system';

function valuesOf(accounts: Meaning[], key: 'input' | 'output'): Value[] {
  const values = accounts.map((account) => account[key]);
  return values.filter(
    (value, index) => value !== undefined && value !== null && values.indexOf(value) === index,
  );
}

function copyOf(
  value: Value,
  role: 'user' | 'assistant',
  read: (value: Value) => Message[] | undefined,
): Copy & { cutAt?: number } {
  const decoded = decodeObject(value);
  const messages = typeof decoded === 'string' ? undefined : read(decoded);
  if (messages) return { messages, isWhole: true };
  if (asText(decoded) === '[]') return { messages: [], isRaw: true };
  const text = asText(value);
  const partial = typeof decoded === 'string' ? parseCutJson(decoded) : undefined;
  const left = partial === undefined ? undefined : read(partial);
  if (left) return { messages: left, isCut: true, cutAt: text.length };
  return {
    messages: [textMessage(role, text)],
    isRaw: true,
    isUnknown:
      (typeof decoded === 'object' || partial !== undefined || PRINTED_OBJECT.test(text)) &&
      (role === 'user' || ENVELOPE_KEY.test(text)),
    ...(partial !== undefined && { isCut: true, cutAt: text.length }),
  };
}

/** At the limit on attributes, the first message that is left may be only a half. */
function numberedCopy(rows: NonNullable<Meaning['messages']>, wasLimited: boolean): Copy[] {
  const firstWhole = rows.findIndex(({ fields }) => fields.role);
  const kept = firstWhole === 1 && wasLimited ? rows.slice(1) : rows;
  // A completion's one prompt has no role.
  const unstated = rows.length === 1 && rows[0]?.index === 0 ? 'user' : 'unknown';
  const messages = kept.flatMap(
    ({ fields }) => readMessage({ ...fields, role: fields.role ?? unstated }) ?? [],
  );
  // Some libraries keep 0 for a system prompt that there may not be.
  const first = kept[0]?.index ?? 0;
  return partsOf(messages).length > 0
    ? [{ messages: withShellTurns(messages), lostBefore: first > 1 || wasLimited ? first : 0 }]
    : [];
}

function fullest(copies: (Copy & { cutAt?: number })[]): Copy | undefined {
  let best: { copy: Copy; score: number } | undefined;
  for (const copy of copies) {
    let [size, hidden] = [0, 0];
    for (const { role, parts } of copy.messages) {
      if (role !== 'system') size += parts.length;
      for (const part of parts) {
        if (part.type === 'media') continue;
        if (isPlaceholder(part.type === 'call' ? part.args : part.text)) hidden++;
        // A limit on length that cut one copy has cut every text of just that length.
        if (part.type !== 'call')
          copy.isCut ||= copies.some(({ cutAt }) => cutAt === part.text.length);
      }
    }
    copy.isRedacted = hidden > 0;
    // More parts win. Among equals, a whole value beats numbered attributes, and those a cut value.
    const worth = copy.isRaw ? Math.min(size, 0.5) : size;
    const score = worth - 0.75 * hidden - (copy.isCut ? 0.25 : 0) + (copy.isWhole ? 0.1 : 0);
    if (copy.messages.length > 0 && (!best || score > best.score)) best = { copy, score };
  }
  return best?.copy;
}
