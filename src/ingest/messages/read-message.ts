import { decodeValue } from '../values/decode-value.ts';
import {
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  nameOf,
  rowsOf,
  type Value,
} from '../values/fields.ts';
import { stepTimeOf, timeOf } from '../values/time.ts';
import type { Message, Part, Role } from './message.ts';
import { readFilesBeside } from './read-attached.ts';
import { readCall, readParts, readResult } from './read-parts.ts';

const ROLES = new Map<string, Role>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['agent', 'assistant'],
  ['gpt', 'assistant'],
  ['toolcall', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
  ['ipython', 'tool'],
  ['toolresponse', 'tool'],
  ['functionexecutionresult', 'tool'],
]);
/** Items of OpenAI's Responses API that stand in a list of messages without a role. */
const ITEM = /^(?:reasoning|mcp_list_tools|\w+_call(?:_output|_result)?)$/;

/** A message in the shape of OpenAI, Anthropic, Gemini, LangChain, Vercel or the GenAI conventions. */
export function readMessage(value: Value): Message | undefined {
  if (!isFields(value)) return undefined;
  const fields = unwrap(value);
  const message = readFields(fields);
  const written = fields.timestamp ?? fields.created_at ?? fields.createdAt;
  return message && written ? { ...message, time: stepTimeOf(timeOf(written)) } : message;
}

function readFields(fields: Fields): Message | undefined {
  const role = roleOf(fields);
  if (!role) {
    const type = nameOf(fields.type) ?? '';
    if (!ITEM.test(type)) return undefined;
    return {
      role: /_(?:output|result|tools)$/.test(type) ? 'tool' : 'assistant',
      parts: readParts(fields),
    };
  }
  const content = fields.parts ?? fields.content ?? fields.contents ?? fields.text ?? fields.value;
  if (role === 'tool')
    return { role, parts: [...readToolMessage(fields, content), ...readFilesBeside(fields)] };
  const parts = [...readParts(content), ...readFilesBeside(fields)];
  const name = nameOf(fields.name, fields.source);
  if (role === 'assistant') return { role, name, parts: withCalls(fields, parts) };
  // Only the model makes calls, whatever a block in someone else's message says.
  const asText = (part: Part): Part =>
    part.type === 'call' ? { type: 'text', text: JSON.stringify(part) } : part;
  const texts = parts.map(asText);
  return { role, name, parts: role === 'user' ? texts.map(asAttachment) : texts };
}

/** A user who attaches a document did not write it, so it is trusted no more than a tool's result. */
function asAttachment(part: Part): Part {
  const isAttached = part.type === 'text' && part.isAttached;
  return isAttached ? { type: 'result', tool: 'attachment', text: part.text } : part;
}

/** LangChain keeps the fields under `kwargs` or `data`, and the role in the class name. */
function unwrap(value: Fields): Fields {
  if (isFields(value.kwargs) && Array.isArray(value.id)) {
    return { ...value.kwargs, type: value.id.at(-1) ?? null };
  }
  if (isFields(value.data) && 'content' in value.data)
    return { ...value.data, type: value.type ?? null };
  return value;
}

function roleOf(fields: Fields): Role | undefined {
  const label = nameOf(fields.role, fields.__class__, fields.type, fields.from) ?? '';
  const word = ROLES.has(label)
    ? label
    : label.toLowerCase().replace(/^messagerole\.|message(?:chunk)?$|[_-]/g, '');
  const hasContent = 'content' in fields || 'parts' in fields;
  const role = ROLES.get(word);
  if (typeof fields.role !== 'string') return hasContent || 'value' in fields ? role : undefined;
  if (role) return role;
  // A role of the application's own, such as `planner`, must not lose its calls.
  if (rowsOf(fields.tool_calls).length > 0) return 'assistant';
  if (nameOf(fields.tool_call_id) !== undefined) return 'tool';
  return hasContent ? 'user' : undefined;
}

function readToolMessage(fields: Fields, content: Value): Part[] {
  const isWrapped = nameOf(fields.tool_call_id) === undefined && Array.isArray(content);
  const parts = isWrapped ? readParts(content) : [];
  if (parts.some(({ type }) => type === 'result'))
    return parts.filter(({ type }) => type !== 'call');
  const rows = isWrapped ? rowsOf(content) : [];
  if (
    rows.length > 0 &&
    rows.length === listOf(content).length &&
    rows.every((row) => row.call_id)
  ) {
    return rows.flatMap((row) => readResult(row, row.content));
  }
  return readResult(fields, content);
}

function withCalls(fields: Fields, parts: Part[]): Part[] {
  const extra = fieldsOf(fields.additional_kwargs);
  const listed = [fields.tool_calls, fields.toolCalls, extra.tool_calls]
    .map((calls) => rowsOf(decodeValue(calls)))
    .find((calls) => calls.length > 0);
  const single = fields.function_call ?? extra.function_call;
  const calls = (listed ?? (isFields(single) ? [single] : [])).map(readCall);

  const thought = fields.reasoning_content ?? fields.reasoning ?? extra.reasoning_content;
  if (calls.length === 0 && !thought && !fields.refusal) return parts;
  const ids = new Set(calls.map(({ id }) => id));
  return [
    ...readParts(thought).map((part) => ({ ...part, isReasoning: true })),
    ...parts.filter((part) => part.type !== 'call' || !ids.has(part.id)),
    ...readParts(fields.refusal),
    ...calls,
  ];
}
