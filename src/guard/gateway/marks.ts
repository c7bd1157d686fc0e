/** Marks are what a later request repeats of a reply, and so how its conversation is found. */
import { createHash } from 'node:crypto';
import type { Fields } from '../../ingest/values/fields.ts';
import { callsIn, type ModelCall, plainText, readCall } from './items.ts';

// A shorter id may be a counter, such as `call_0`, which every conversation has.
const shortestRandomId = 16;

export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');

/** Clients trim an answer, and join its parts in their own ways. */
export const textMark = (text: string): string => `text ${digestOf(text.replace(/\s+/g, ''))}`;

export function callMark({ tool, callId = '' }: Pick<ModelCall, 'tool' | 'callId'>): string {
  return callId.length < shortestRandomId ? `call ${callId} ${tool}` : idMark(callId);
}

/** For an id that the provider made: of a response, an item, a call or a stored conversation. */
export const idMark = (id: string): string => `id ${id}`;

export const isUnique = (mark: string): boolean => mark.startsWith('id ');

export function marksIn(item: Fields): string[] {
  const text = plainText(item.content);
  const calls = callsIn(item).map((call) => callMark(readCall(call)));
  return text.trim() ? [...calls, textMark(text)] : calls;
}
