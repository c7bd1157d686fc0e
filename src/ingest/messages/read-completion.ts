import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  rowsOf,
  type Value,
} from '../values/fields.ts';
import { parsePythonLiteral } from '../values/python-literal.ts';
import type { Part } from './message.ts';
import { decodeMessages } from './python-objects.ts';
import { readMessage } from './read-message.ts';
import { readCall, readParts } from './read-parts.ts';

/** What a model answered, from messages or a response of any provider. Undefined for other data. */
export function readCompletion(value: Value): Part[] | undefined {
  if (Array.isArray(value)) {
    const items = decodeMessages(value.flat(), true);
    const answers = items.map(readCompletion);
    if (!answers.some(Boolean)) return undefined;
    return answers.flatMap((parts, index) => parts ?? readParts(items[index]));
  }
  if (!isFields(value)) return undefined;
  const message = readMessage(value);
  if (message) return message.parts.flatMap(withSpelledCalls);
  if (value['tool.name'] !== undefined || (isFields(value.function) && value.id))
    return [readCall(value)];
  if (value.__class__ === 'ModelResponse' && value.parts) return readCompletion([value]);
  const added = decodeMessages(listOf(value.messages), true);
  // A graph's whole state holds what others said too.
  if (added.length > 0 && added.every((item) => readMessage(item)?.role === 'assistant'))
    return readCompletion(added);
  const inner =
    value.choices ??
    value.generations ??
    value.candidates ??
    value.message ??
    value.output ??
    value.content;
  const parts = readCompletion(inner);
  if (parts) return parts;
  const isAnswer = ['finish_reason', 'generation_info', 'toolCalls', 'tool_calls'].some(
    (key) => key in value,
  );
  const fields = isFields(value.message) ? value.message : value;
  return isAnswer ? readMessage({ ...fields, role: 'assistant' })?.parts : undefined;
}

/** Some instrumentations record a request for a tool as text: its Python `repr`, or its JSON. */
function withSpelledCalls(part: Part): Part[] {
  if (part.type !== 'text') return [part];
  const { text } = part;
  let calls: Fields[] = [];
  if (text.startsWith('ResponseFunctionToolCall('))
    calls = rowsOf([parsePythonLiteral(text) ?? null]);
  else if (/^\[\{\s*["'](?:id|function|type)["']/.test(text)) {
    const rows = listOf(decodeValue(text)).map(fieldsOf);
    if (rows.every((row) => row.id && asText(fieldsOf(row.function).name))) calls = rows;
  }
  return calls.length > 0 ? calls.map((call) => ({ ...readCall(call), spelling: text })) : [part];
}
