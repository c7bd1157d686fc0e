import type { Gap } from '../../core/report.ts';
import { type CallPart, joinTexts, type Part, type ResultPart } from '../messages/message.ts';
import type { ToolDefinition } from '../messages/read-tools.ts';
import { PROSE } from '../messages/unread-fields.ts';
import { asText, type Value } from '../values/fields.ts';
import { stepTimeOf, timeOf } from '../values/time.ts';

/** What a call says of the subagent that it starts. */
export interface Delegation {
  name?: string | undefined;
  prompt?: string | undefined;
  thread?: string | undefined;
}

/** One thing that an agent read or wrote. `from` is the id of the thread that sent it. */
export type Content =
  | { type: 'instructions' | 'output'; text: string }
  | { type: 'input'; text: string; from?: string | undefined }
  | (CallPart & { delegation?: Delegation | undefined })
  | (ResultPart & { from?: string | undefined })
  | { type: 'definition'; tool: ToolDefinition }
  | { type: 'media'; gap: Gap };

export type Entry = Content & {
  /** The id of its record. */
  source: string;
  time?: number | undefined;
  /** The id of the model's answer, where its parts are recorded apart. */
  answer?: string | undefined;
};

/** One agent's conversation: a session, or the work of one subagent in it. */
export interface Thread {
  id: string;
  /** Other ids by which its session refers to it. */
  aliases?: string[];
  /** For a subagent: the id of the thread that started it, or else of its session. */
  parent?: string | undefined;
  name?: string | undefined;
  /** It starts with a copy of its parent's history. */
  isFork?: boolean;
  /** Its format leaves results out, and its reader has said so. */
  lacksResults?: boolean;
  /** Set where the thread is spread over records or files: the place of this piece. */
  piece?: number;
  entries: Entry[];
}

/** Contents as the entries of one record. */
export function entriesOf(contents: Content[], source: string, written?: Value): Entry[] {
  const time = stepTimeOf(timeOf(written));
  return contents.map((content) => ({ ...content, source, time }));
}

/** Appends without spreading, which would overflow the stack on a long list. */
export function append(thread: Thread, entries: Entry[]): void {
  for (const entry of entries) thread.entries.push(entry);
}

export function answerOf(parts: Part[]): Content[] {
  return joinTexts(parts).map((part) =>
    part.type === 'text' ? { type: 'output', text: part.text } : part,
  );
}

/** The parts of a message in the user's role, in which a harness puts much that the user never wrote. */
export function requestOf(
  parts: Part[],
  readText: (text: string) => Content[] = (text) => [{ type: 'input', text }],
): Content[] {
  const contents: Content[] = [];
  for (const part of parts) {
    for (const content of part.type === 'text' ? readText(part.text) : [part]) {
      const last = contents.at(-1);
      if (content.type === 'input' && last?.type === 'input') last.text += `\n${content.text}`;
      else contents.push(content);
    }
  }
  return contents;
}

/** Text that came with no call, and that neither the user nor the operator wrote. */
export function outside(tool: string, text: string, from?: string): Content[] {
  return text.trim() === '' ? [] : [{ type: 'result', tool, text, from }];
}

export function missing(message: string, remedy: string): Content {
  return { type: 'media', gap: { message, remedy } };
}

/** A record of a newer or older version is inspected as outside text, and named. */
export function unknownRecord(type: Value, record: Value): Content[] {
  const name = /^[\w.:-]{1,60}$/.test(asText(type)) ? `type "${type}"` : 'type';
  return [
    ...outside('unknown', asText(record)),
    missing(
      `A record of the unknown ${name} was inspected as outside text: who wrote it, and any call in it, is not known.`,
      'Update Stitchguard. `stitchguard inspect --steps` shows the record as a result of "unknown".',
    ),
  ];
}

/** Whether a record of an unknown type may hold a message or a call, and is no mere bookkeeping. */
export function mayHoldContent(value: Value): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(
    ([key, item]) =>
      (/^(?:arg(?:ument)?s|input|command|cmd|url)$/.test(key) && Boolean(item)) ||
      (typeof item === 'string' ? PROSE.test(item) : mayHoldContent(item)),
  );
}
