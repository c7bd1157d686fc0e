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
import { readMessage } from './read-message.ts';
import { readCall, readParts } from './read-parts.ts';

/** What a model answered, from messages or a response of any provider. Undefined for other data. */
export function readCompletion(value: Value): Part[] | undefined {
  if (Array.isArray(value)) {
    const items = value.some(Array.isArray) ? value.flat() : value;
    const answers = items.map((item) => readCompletion(decodeValue(item)));
    if (!answers.some(Boolean)) return undefined;
    return answers.flatMap((parts, index) => parts ?? readParts(items[index]));
  }
  if (!isFields(value)) return undefined;
  const message = readMessage(value);
  if (message) return message.parts.flatMap(withSpelledCalls);
  if (value['tool.name'] !== undefined || (isFields(value.function) && value.id))
    return [readCall(value)];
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
