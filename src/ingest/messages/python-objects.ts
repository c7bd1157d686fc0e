import type { Json } from '../../core/step.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, isFields, rowsOf, type Value } from '../values/fields.ts';
import { parsePythonFields, parsePythonLiteral } from '../values/python-literal.ts';

const INSTANCE = /^\s*[A-Z]\w*\(\s*\w+=/;
const FIELDS = /^\w+=\S/;
const CONTENT_KEYS = [
  'content',
  'parts',
  'blocks',
  'choices',
  'candidates',
  'generations',
  'output',
];
const PART_CLASS = /^(?:\w+(?:Part|Block)|FunctionCall)$/;
/** Pydantic AI packs what several parties said into one request. */
const REQUEST_ROLES = new Map([
  ['systemprompt', 'system'],
  ['userprompt', 'user'],
  ['toolreturn', 'tool'],
  ['retryprompt', 'tool'],
]);

/** Like `decodeValue`, and also reads what Python's `repr` or `str` prints of a message or a response. */
export function decodeObject(value: Value): Value {
  if (typeof value !== 'string') return value;
  let object: Value;
  if (INSTANCE.test(value)) object = parsePythonLiteral(value);
  else if (FIELDS.test(value)) object = parsePythonFields(value);
  else return decodeValue(value);
  const keys = Object.keys(fieldsOf(object));
  return keys.length > 1 && CONTENT_KEYS.some((key) => keys.includes(key)) ? object : value;
}

/**
 * The items of a list of messages, decoded, each with one author. `isAnswer` says that the list is
 * a model's output.
 */
export function decodeMessages(items: Json[], isAnswer = false): Json[] {
  const decoded = items.map((item) => decodeObject(item) ?? null);
  const roles = decoded.map((item, at) => (item === items[at] ? undefined : printedRoleOf(item)));
  return decoded.flatMap((item, at): Json[] => {
    if (!isFields(item)) return [item];
    if (item.__class__ === 'ModelRequest' || item.kind === 'request') return splitRequest(item);
    if (item.__class__ === 'ModelResponse' || item.kind === 'response')
      return [{ role: 'assistant', ...item }];
    const [before, own, next, later] = [-1, 0, 1, 2].map((offset) => roles[at + offset]);
    if (own !== 'user') return [own ? { ...item, role: own } : item];
    // Only its place in the list tells these from a user's message.
    if (isAnswer || (before === 'tool' && next)) return [{ ...item, role: 'assistant' }];
    return [{ ...item, role: at === 0 && next === 'user' && later !== 'user' ? 'system' : own }];
  });
}

/** LangChain's `str` of a message leaves out its class, so its fields must show the role. */
function printedRoleOf(item: Json): string | undefined {
  if (!isFields(item) || !('content' in item) || item.role || item.type || item.__class__)
    return undefined;
  if ('tool_call_id' in item) return 'tool';
  const isAnswer =
    'tool_calls' in item ||
    'usage_metadata' in item ||
    Object.keys(fieldsOf(item.response_metadata)).length > 0 ||
    /^(?:lc_)?run-/.test(asText(item.id));
  if (isAnswer) return 'assistant';
  // With a name and nothing else, it could as well be a function's result.
  return 'additional_kwargs' in item ? 'user' : undefined;
}

function splitRequest({ parts, instructions }: Fields): Json[] {
  const messages = rowsOf(parts).map(({ __class__, part_kind, ...part }) => {
    const kind = asText(part_kind ?? __class__).replace(/-|Part$/g, '');
    const role = REQUEST_ROLES.get(kind.toLowerCase());
    return role ? { ...part, role } : part;
  });
  return instructions ? [{ role: 'system', content: instructions }, ...messages] : messages;
}

/** A block that is printed as `ToolCallPart(…)` gets the type that its JSON would have. */
export function withBlockTypes(content: Value): Value {
  if (!Array.isArray(content)) return content;
  return content.map((block) => {
    const name = asText(fieldsOf(block).__class__);
    if (!isFields(block) || !PART_CLASS.test(name)) return block;
    const type = name.replace(/(?:Part|Block)$/, '').replace(/\B[A-Z]/g, '_$&');
    const args: Fields = block.tool_kwargs === undefined ? {} : { args: block.tool_kwargs };
    return { type: type.toLowerCase(), ...args, ...block };
  });
}
