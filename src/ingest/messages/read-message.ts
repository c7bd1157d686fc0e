import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  nameOf,
  rowsOf,
  type Value,
} from '../values/fields.ts';
import { stepTimeOf, timeOf } from '../values/time.ts';
import { type Message, type Part, type Role, unknownPart } from './message.ts';
import { withBlockTypes } from './python-objects.ts';
import { readFilesBeside } from './read-attached.ts';
import { readCall, readParts, readResult } from './read-parts.ts';
import { unreadFields } from './unread-fields.ts';

const ROLES = new Map<string, Role>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['agent', 'assistant'],
  ['chatbot', 'assistant'],
  ['gpt', 'assistant'],
  ['toolcall', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
  ['observation', 'tool'],
  ['ipython', 'tool'],
  ['toolresponse', 'tool'],
  ['functionexecutionresult', 'tool'],
]);
/** Items of OpenAI's Responses API that stand in a list of messages without a role. */
const ITEM = /^(?:reasoning|mcp_list_tools|\w+_call(?:_output|_result)?)$/;

const CONTENT_KEYS = ['parts', 'content', 'contents', 'blocks', 'text', 'value'];
const FILE_KEYS = ['images', 'audio', 'files', 'attachments', 'experimental_attachments'];
const ANSWER_KEYS = [
  'tool_calls',
  'toolCalls',
  'invalid_tool_calls',
  'function_call',
  'reasoning_content',
  'reasoning',
  'thinking',
  'thought',
  'refusal',
];
/** Blocks that only steer the provider. */
const INERT_KEY = /^(?:cachePoint|thought_?signature)$/i;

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
  const key = CONTENT_KEYS.find((name) => fields[name] != null) ?? 'content';
  const parts = readContent(role, fields, withBlockTypes(fields[key]));
  const read = new Set([key, ...FILE_KEYS, ...(role === 'assistant' ? ANSWER_KEYS : [])]);
  const all = [...parts, ...unreadFields(fields, read, parts)];
  if (role === 'tool' || role === 'unknown') return { role: 'tool', parts: all };
  return { role, name: nameOf(fields.name, fields.source), parts: all };
}

function readContent(role: Role | 'unknown', fields: Fields, content: Value): Part[] {
  if (role === 'tool') return [...readToolMessage(fields, content), ...readFilesBeside(fields)];
  const parts = [...readOwnContent(content, role === 'assistant'), ...readFilesBeside(fields)];
  if (role === 'assistant') return withCalls(fields, parts);
  return parts.map((part) => {
    // Only the model makes calls, whatever a block in someone else's message says.
    if (part.type === 'call') return unknownPart('part', JSON.stringify(part));
    if (part.type !== 'text') return part;
    if (role === 'unknown') return unknownPart('message', part.text);
    return role === 'user' ? asAttachment(part) : part;
  });
}

/** Content that is one object, and no list of parts, is structured input or a structured answer. */
export function readOwnContent(content: Value, isAnswer: boolean): Part[] {
  if (Array.isArray(content)) return readParts(content.filter((block) => !isInert(block)));
  const parts = readParts(content);
  const isData = isFields(content) && (isAnswer || content.type === undefined);
  return isData && parts.every(isUnknown) && parts.length > 0
    ? [{ type: 'text', text: asText(content) }]
    : parts;
}

const isUnknown = (part: Part): boolean => part.type === 'result' && part.unknown !== undefined;

function isInert(block: Value): boolean {
  const [key = '', ...others] = Object.keys(fieldsOf(block));
  return others.length === 0 && INERT_KEY.test(key);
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

function roleOf(fields: Fields): Role | 'unknown' | undefined {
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
  return hasContent ? 'unknown' : undefined;
}

function readToolMessage(fields: Fields, content: Value): Part[] {
  const isWrapped = nameOf(fields.tool_call_id) === undefined && Array.isArray(content);
  const parts = isWrapped ? readParts(content) : [];
  if (parts.some((part) => part.type === 'result' && !isUnknown(part)))
    return parts.filter(({ type }) => type !== 'call');
  const rows = isWrapped ? rowsOf(content) : [];
  if (
    rows.length > 0 &&
    rows.length === listOf(content).length &&
    rows.every((row) => row.call_id)
  ) {
    return rows.flatMap((row) => readResult(row, row.content));
  }
  return readResult({ ...fieldsOf(fields.additional_kwargs), ...fields }, content);
}

function withCalls(fields: Fields, parts: Part[]): Part[] {
  const extra = fieldsOf(fields.additional_kwargs);
  const listed = [fields.tool_calls, fields.toolCalls, extra.tool_calls]
    .map((calls) => rowsOf(decodeValue(calls)))
    .find((calls) => calls.length > 0);
  const single = fields.function_call ?? extra.function_call;
  const calls = (listed ?? (isFields(single) ? [single] : rowsOf(fields.invalid_tool_calls))).map(
    readCall,
  );

  const thought =
    fields.reasoning_content ??
    fields.reasoning ??
    fields.thinking ??
    fields.thought ??
    extra.reasoning_content ??
    extra.reasoning;
  if (calls.length === 0 && !thought && !fields.refusal) return parts;
  const ids = new Set(calls.map(({ id }) => id));
  return [
    ...readOwnContent(thought, true).map((part) => ({ ...part, isReasoning: true })),
    ...parts.filter((part) => part.type !== 'call' || !ids.has(part.id)),
    ...readParts(fields.refusal),
    ...calls,
  ];
}
