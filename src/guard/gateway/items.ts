/**
 * Reads the items of a history or a reply: messages, their blocks, and the Responses API's items.
 * The three APIs give them shapes that never clash, so one reader serves all.
 */
import type { Json } from '../../core/step.ts';
import { decodeArguments } from '../../ingest/values/decode-value.ts';
import {
  type Fields,
  fieldsOf,
  isFields,
  nameOf,
  rowsOf,
  type Value,
} from '../../ingest/values/fields.ts';
import { textOf } from '../adapters/content.ts';

/** A call that the client is to run. */
export interface ModelCall {
  tool: string;
  callId: string | undefined;
  args: Json;
}

export const typeOf = (item: Fields): string => nameOf(item.type) ?? '';

export const isSystem = ({ role }: Fields): boolean => role === 'system' || role === 'developer';

/** A result, as a message of its own, a block of the user's message or an item. */
export function isResult(item: Fields): boolean {
  const isMessage = item.role === 'tool' || item.role === 'function';
  return isMessage || /^tool_result$|_call_output$/.test(typeOf(item));
}

export function isCall(item: Fields): boolean {
  const type = typeOf(item);
  if (type === 'tool_use' || type === 'mcp_approval_request') return true;
  return type.endsWith('_call') && item.call_id != null && item.execution !== 'server';
}

/** A call that the provider ran itself, or its result. */
export function isHosted(item: Fields): boolean {
  return !isCall(item) && /_tool_use$|_tool_result$|_call$|^mcp_list_tools$/.test(typeOf(item));
}

export const isText = (item: Fields): boolean => /^(?:text|message)$/.test(typeOf(item));

export const isFromModel = (item: Fields): boolean => item.role === 'assistant' || isCall(item);

export function readCall(call: Fields): ModelCall {
  const inner = fieldsOf(call.function ?? call.custom ?? call);
  const args = inner.arguments ?? inner.input ?? call.action ?? call.actions ?? call.operation;
  return {
    tool: nameOf(inner.name, typeOf(call).replace(/_call$/, '')) ?? 'unknown',
    callId: nameOf(call.call_id, call.id),
    args: decodeArguments(args),
  };
}

/** The calls in a model's message, or the one that the item is. */
export function callsIn(item: Fields): Fields[] {
  if (isCall(item)) return [item];
  const single = isFields(item.function_call) ? [item.function_call] : [];
  return [...rowsOf(item.content).filter(isCall), ...rowsOf(item.tool_calls), ...single];
}

export function resultIdOf(result: Fields): string | undefined {
  return nameOf(result.tool_call_id, result.tool_use_id, result.call_id, result.id);
}

export function plainText(content: Value): string {
  return textOf(typeof content === 'string' ? content : rowsOf(content));
}

/** What a user or a tool says in an item. */
export function textsIn(item: Fields): string[] {
  const content = item.content ?? item.output ?? item.text;
  return typeof content === 'string' ? [content] : rowsOf(content).flatMap(textsIn);
}

/** Several times as fast as Node's own, which counts since every request repeats its history. */
export function isSame(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((one, at) => isSame(one, b[at]));
  }
  if (!isFields(a) || !isFields(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}
