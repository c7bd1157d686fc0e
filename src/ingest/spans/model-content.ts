import { type Message, type Part, textMessage } from '../messages/message.ts';
import { readCompletion } from '../messages/read-completion.ts';
import { readMessage } from '../messages/read-message.ts';
import { readInstructions, readPrompt } from '../messages/read-prompt.ts';
import { readTools, type ToolDefinition } from '../messages/read-tools.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Value } from '../values/fields.ts';
import { isRedacted } from '../values/is-redacted.ts';
import { mendJson } from '../values/mend-json.ts';
import type { Meaning } from '../vocabularies/vocabulary.ts';

/** One record of a model's input or output. A span can hold several, of which any may be damaged. */
export interface Copy {
  messages: Message[];
  /** It was one value that parsed, so no limit on the number of attributes took anything from it. */
  isWhole?: boolean;
  /** It was neither messages nor a response, and is taken as text. */
  isRaw?: boolean;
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
  const decoded = decodeValue(value);
  const messages = typeof decoded === 'string' ? undefined : read(decoded);
  if (messages) return { messages, isWhole: true };
  if (asText(decoded) === '[]') return { messages: [], isRaw: true };
  const text = asText(value);
  const mended = typeof decoded === 'string' ? mendJson(decoded) : undefined;
  const left = mended === undefined ? undefined : read(mended);
  if (left) return { messages: left, isCut: true, cutAt: text.length };
  return {
    messages: [textMessage(role, text)],
    isRaw: true,
    ...(mended !== undefined && { isCut: true, cutAt: text.length }),
  };
}

/** At the limit on attributes, the first message that is left may be only a half. */
function numberedCopy(rows: NonNullable<Meaning['messages']>, wasLimited: boolean): Copy[] {
  const firstWhole = rows.findIndex(({ fields }) => fields.role);
  const kept = firstWhole === 1 && wasLimited ? rows.slice(1) : rows;
  const messages = kept.flatMap(
    ({ fields }) => readMessage({ ...fields, role: fields.role ?? 'user' }) ?? [],
  );
  // Some libraries keep 0 for a system prompt that there may not be.
  const first = kept[0]?.index ?? 0;
  return partsOf(messages).length > 0
    ? [{ messages, lostBefore: first > 1 || wasLimited ? first : 0 }]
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
        if (isRedacted(part.type === 'call' ? part.args : part.text)) hidden++;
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
