import type { Gap } from '../../core/report.ts';
import type { Json } from '../../core/step.ts';
import { asText, type Value } from '../values/fields.ts';

export type Role = 'system' | 'user' | 'assistant' | 'tool';

export interface CallPart {
  type: 'call';
  id?: string | undefined;
  tool: string;
  args: Json;
  /** The text that stood for this call in the recording, which its history may repeat. */
  spelling?: string;
}

/** What it is that could not be understood. */
export type Unknown = 'message' | 'part' | 'field';

export interface ResultPart {
  type: 'result';
  id?: string | undefined;
  tool?: string | undefined;
  text: string;
  failed?: boolean;
  /** Set where this is no tool's result, but content whose author is not known. */
  unknown?: Unknown;
}

export type Part =
  | { type: 'text'; text: string; isReasoning?: boolean; isAttached?: boolean }
  | CallPart
  | ResultPart
  /** Content that could not be read, such as an image. */
  | { type: 'media'; gap: Gap };

/** A message of any provider or framework, in one shape. */
export interface Message {
  role: Role;
  name?: string | undefined;
  parts: Part[];
  /** In milliseconds since 1970. */
  time?: number | undefined;
}

export function textMessage(role: Role, text: string): Message {
  return { role, parts: [{ type: 'text', text }] };
}

/** Content that was not understood has no more authority than a tool's result, and leaves a gap. */
export function unknownPart(unknown: Unknown, text: string): ResultPart {
  return { type: 'result', text, unknown };
}

export function unknownMessage(value: Value): Message {
  return { role: 'tool', parts: [unknownPart('message', asText(value))] };
}

/** Text that a provider cut into blocks is one text, so that a sentence across two is still seen. */
export function joinTexts(parts: Part[]): Part[] {
  if (parts.length < 2) return parts;
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.type === 'text' && last?.type === 'text' && part.isReasoning === last.isReasoning) {
      joined[joined.length - 1] = { ...last, text: `${last.text}\n${part.text}` };
    } else joined.push(part);
  }
  return joined;
}
