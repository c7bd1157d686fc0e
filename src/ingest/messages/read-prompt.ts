import type { Json } from '../../core/step.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, fieldsOf, isFields, type Value } from '../values/fields.ts';
import { type Message, textMessage, unknownMessage } from './message.ts';
import { decodeMessages } from './python-objects.ts';
import { readMessage, readOwnContent } from './read-message.ts';
import { readTools, type ToolDefinition } from './read-tools.ts';
import { withShellTurns } from './shell-turns.ts';

export interface Prompt {
  messages: Message[];
  tools: ToolDefinition[];
}

/** The messages in a model's input: a list of them, or a request of any provider. Undefined for other data. */
export function readPrompt(value: Value): Prompt | undefined {
  const request = fieldsOf(value);
  const single = readMessage(value);
  if (single) return { messages: [single], tools: [] };
  const config = fieldsOf(request.config);
  const body = isFields(value)
    ? (request.messages ?? request.contents ?? request.input ?? request.prompts ?? request.prompt)
    : value;
  const items = decodeMessages(Array.isArray(body) ? body.flatMap(unbatched) : [body ?? null]);
  const tools = readTools(request.tools ?? request.functions ?? config.tools);
  const isText =
    isFields(value) &&
    !('messages' in value) &&
    items.length > 0 &&
    items.every((item) => typeof item === 'string');
  const known = items.map(readMessage);
  if (!isText && !known.some(Boolean))
    return isFields(request.kwargs) ? readPrompt(request.kwargs) : undefined;
  const messages = readInstructions(
    request.system ??
      request.instructions ??
      request.systemInstruction ??
      request.system_instruction ??
      config.system_instruction ??
      config.systemInstruction,
  );
  for (const [index, item] of items.entries()) {
    if (isDefinition(item)) tools.push(...readTools([fieldsOf(item).content ?? null]));
    else
      messages.push(
        known[index] ?? (isText ? textMessage('user', asText(item)) : unknownMessage(item)),
      );
  }
  return { messages: withShellTurns(messages), tools };
}

/** LangChain records a batch of prompts, and takes a message as a pair of its role and content. */
function unbatched(item: Json): Json[] {
  if (!Array.isArray(item)) return [item];
  const [role, content = null] = item;
  const isPair = item.length === 2 && typeof role === 'string' && /^[a-z]{2,9}$/.test(role);
  return isPair ? [{ role, content }] : item;
}

/** A system prompt that is recorded apart from the messages: text, parts or a message. */
export function readInstructions(value: Value): Message[] {
  const decoded = decodeValue(value);
  const parts =
    readMessage(decoded)?.parts ?? readOwnContent(fieldsOf(decoded).parts ?? decoded, false);
  return parts.length > 0 ? [{ role: 'system', parts }] : [];
}

/** Langfuse's LangChain handler lists the tools as messages. */
function isDefinition(item: Json | undefined): boolean {
  const { role, content, tool_call_id } = fieldsOf(item);
  return role === 'tool' && tool_call_id === undefined && fieldsOf(content).type === 'function';
}
