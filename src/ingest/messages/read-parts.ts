import { decodeArguments } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  nameOf,
  rowsOf,
  type Value,
} from '../values/fields.ts';
import { type CallPart, type Part, unknownPart } from './message.ts';
import { readAttached } from './read-attached.ts';

const CALL = /^(?:(?:server_|mcp_|custom_)?tool_?(?:use|call)|function(?:_call)?|tool_invocation)$/;
const RESULT =
  /(?:tool_?result|tool_call_response|call_output|function_(?:call_)?re(?:sponse|sult))$/;
/** Items of OpenAI's Responses API that hold a call and its result in one. */
const HOSTED_CALL = /^(?:web_search|file_search|code_interpreter|mcp)_call$/;
const LOCAL_CALL = /^(?:computer|(?:local_)?shell|apply_patch)_call$/;
/** Keys that say which call a part is, and hold nothing that was read or written. */
const LABEL_KEY =
  /^(?:type|part_kind|role|status|state|index|cache_control|(?:tool[_.]?)?name|is_?error|\w*id)$/i;
export const WITHHELD: Part = {
  type: 'media',
  gap: {
    message: 'The result of a tool that the provider ran is missing or encrypted.',
    remedy: 'Ask the provider to include results, or run the tool yourself.',
  },
};
const TEXT_KEYS = ['text', 'content', 'thinking', 'reasoning', 'refusal', 'summary', 'value'];

/** The parts of a message's content. One of an unknown type is kept as outside text. */
export function readParts(content: Value): Part[] {
  if (content === undefined || content === null || content === '') return [];
  if (Array.isArray(content))
    return content.length === 1 ? readParts(content[0]) : content.flatMap(readParts);
  if (!isFields(content)) return [{ type: 'text', text: String(content) }];
  return readTypedPart(content) ?? [unknownPart('part', asText(content))];
}

/** What a call or a result holds under a key that we do not know, so that none of it is lost. */
function restOf(part: Fields): Value {
  const rest = Object.entries(part).filter(
    ([key, value]) => value !== null && !LABEL_KEY.test(key),
  );
  return rest.length > 1 ? Object.fromEntries(rest) : rest[0]?.[1];
}

export function readCall(call: Fields): CallPart {
  const inner = fieldsOf(call.function ?? call.custom);
  const args = inner.arguments ?? inner.input ?? call.arguments ?? call.args ?? call.input;
  return {
    type: 'call',
    id: nameOf(
      call.call_id,
      call.callId,
      call.toolCallId,
      call.tool_call_id,
      call.toolUseId,
      call.id,
    ),
    tool:
      nameOf(inner.name, call.name, call.toolName, call.tool_name, call['tool.name']) ?? 'unknown',
    args: decodeArguments(args ?? call['tool.args'] ?? call.parameters),
  };
}

/** A tool's result, followed by a part for each attachment in it. */
export function readResult(fields: Fields, content: Value): Part[] {
  const { text, media } = readResultText(content);
  const failed = fields.is_error === true || fields.isError === true || fields.status === 'error';
  const { tool_call_id, tool_use_id, toolCallId, toolUseId, call_id, callId } = fields;
  const id = nameOf(tool_call_id, tool_use_id, toolCallId, toolUseId, call_id, callId, fields.id);
  const tool = nameOf(fields.name, fields.toolName, fields.tool_name);
  return [{ type: 'result', id, tool, text, failed }, ...media];
}

/** Only plain text blocks and attachments are unwrapped, so data cannot pose as a call or hide fields. */
export function readResultText(content: Value): { text: string; media: Part[] } {
  if (typeof content === 'string') return { text: content, media: [] };
  const blocks = Array.isArray(content) ? content : [content ?? null];
  const read = blocks.map((block) => readResultBlock(fieldsOf(block)));
  const hasAttachment = read
    .flat()
    .some((part) => (part?.type !== 'text' ? part : part.isAttached));
  if (!read[0] && !hasAttachment) return { text: asText(content), media: [] };
  const parts = read.flatMap(
    (some, index): Part[] => some ?? [{ type: 'text', text: asText(blocks[index]) }],
  );
  return {
    text: parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
    media: parts.filter(({ type }) => type === 'media'),
  };
}

function readResultBlock(block: Fields): Part[] | undefined {
  const type = nameOf(block.type) ?? '';
  const keys = Object.keys(block).filter((key) => block[key] !== null && key !== 'cache_control');
  const inner = block.text ?? block.value ?? block.content;
  const isWrapper =
    /^(?:(?:input_|output_|error-)?text|json|content)$/.test(type) && keys.length === 2;
  if (inner === undefined || !(isWrapper || keys.join() === 'text'))
    return readAttached(block, { isData: true });
  if (type !== 'content') return [{ type: 'text', text: asText(inner) }];
  const { text, media } = readResultText(inner);
  return [{ type: 'text', text }, ...media];
}

function readTypedPart(part: Fields): Part[] | undefined {
  const text = part.type === 'text' ? (part.text ?? part.content) : undefined;
  if (typeof text === 'string' && text !== '' && Object.keys(part).length === 2)
    return [{ type: 'text', text }];
  const type = (nameOf(part.type, part.part_kind) ?? '').replaceAll('-', '_').toLowerCase();
  const call = part.function_call ?? part.functionCall ?? part.toolUse;
  if (isFields(call)) return [readCall(call)];
  const response = part.function_response ?? part.functionResponse ?? part.toolResult;
  if (isFields(response)) {
    const content = response.response ?? response.content;
    const files = rowsOf(response.parts);
    return readResult(response, files.length > 0 ? [content ?? null, ...files] : content);
  }
  if (type === 'server_tool_call' && part.server_tool_call !== undefined)
    return [readCall({ ...part, arguments: part.server_tool_call })];
  if (CALL.test(type) || part['tool.name'] !== undefined) return [readCall(part)];
  if (RESULT.test(type) || type === 'tool_return') {
    const content = part.response ?? part.result ?? part.output ?? part.content ?? restOf(part);
    const isEncrypted = rowsOf(content).some((row) => row.encrypted_content !== undefined);
    return isEncrypted
      ? [
          ...readResult(
            part,
            rowsOf(content).map(({ encrypted_content: _, ...row }) => row),
          ),
          WITHHELD,
        ]
      : readResult(part, content);
  }
  const whole = readWholeUse(type, part);
  if (whole) return whole;
  if (type === 'search_result')
    return attached(readParts([part.title ?? null, part.content ?? null]));
  const attachment = readAttached(part);
  if (attachment) return attachment;
  if (type === 'redacted_thinking' || type === 'step_start') return [];
  const isReasoning = /reasoning|thinking/.test(type) || part.thought === true;
  if (!isReasoning && !/^$|text$|^refusal$/.test(type)) return undefined;
  if (type === '' && typeof part.text !== 'string') return undefined;
  const texts = TEXT_KEYS.flatMap((key) => readParts(part[key]));
  return isReasoning ? texts.map((text) => ({ ...text, isReasoning })) : texts;
}

/** A part that is a tool's call and, once it has run, its result too. */
function readWholeUse(type: string, part: Fields): Part[] | undefined {
  const isItem = HOSTED_CALL.test(type) || LOCAL_CALL.test(type);
  // The Vercel AI SDK's stored messages name the tool in the part's type.
  const isStored =
    /^tool_|^dynamic_tool$/.test(type) && part.toolCallId !== undefined && 'state' in part;
  if (type === 'mcp_list_tools') return readResult({ name: 'list_tools' }, part.tools);
  if (!isItem && !isStored) return undefined;
  const name = nameOf(part.name, part.toolName) ?? String(part.type).replace(/^tool-|_call$/g, '');
  const code = part.code === undefined ? undefined : { code: part.code };
  const args =
    part.arguments ?? part.input ?? part.action ?? part.operation ?? part.queries ?? code;
  const call = readCall({ ...part, name, arguments: args ?? {} });
  const error = part.error ?? part.errorText;
  const content = part.output ?? part.results ?? part.outputs ?? error ?? undefined;
  if (content === undefined) return HOSTED_CALL.test(type) ? [call, WITHHELD] : [call];
  return [call, ...readResult({ ...part, name, is_error: Boolean(error) }, content)];
}

function attached(parts: Part[]): Part[] {
  return parts.map((part) => (part.type === 'text' ? { ...part, isAttached: true } : part));
}
