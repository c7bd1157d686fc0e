import { mapInOrder } from './map-in-order.ts';
import type { Seat } from './seat.ts';

/** A part of a message, in any of the frameworks. */
export interface Part {
  type?: string;
  text?: unknown;
  [key: string]: unknown;
}

const attachment = /image|audio|video|file|media|document/;

function isText(part: Part): part is Part & { text: string } {
  return typeof part.text === 'string' && /text/.test(part.type ?? 'text');
}

export function textOf(content: string | Part[]): string {
  if (typeof content === 'string') return content;
  return content.map((part) => (isText(part) ? part.text : '')).join('');
}

/** The content with this text in place of all its own. The other parts stay. */
export function withText<T extends string | Part[]>(content: T, text: string): T {
  if (typeof content === 'string') return text as T;
  const first = content.findIndex(isText);
  return content.flatMap((part, index) => {
    if (index === first) return { ...part, text };
    return isText(part) ? [] : part;
  }) as T;
}

/**
 * Has a message's text checked as a whole, since a sentence may be split over parts. The content
 * comes back as the same object where nothing changed.
 */
export async function checkContent<T extends string | Part[]>(options: {
  seat: Seat;
  content: T;
  check: (text: string) => Promise<string>;
}): Promise<T> {
  const { seat, content, check } = options;
  for (const part of Array.isArray(content) ? (content as Part[]) : []) {
    if (attachment.test(part.type ?? ''))
      seat.skip(`${part.type} ${part.mediaType ?? part.mimeType}`);
  }
  const text = textOf(content);
  const checked = text === '' ? text : await check(text);
  return checked === text ? content : withText(content, checked);
}

/** The tools to show a model: without those that are withheld, and with descriptions cleaned. */
export async function offerTools<T>(options: {
  seat: Seat;
  tools: readonly T[];
  /** Undefined for a tool that the provider runs. */
  read: (tool: T) => { name: string; description?: string; schema: unknown } | undefined;
  describe: (tool: T, description: string) => T;
}): Promise<T[]> {
  const { seat, tools, read, describe } = options;
  const offered = await mapInOrder(tools, async (tool): Promise<T[]> => {
    const definition = read(tool);
    if (!definition) return [tool];
    const description = await seat.offer(definition);
    if (description === undefined) return [];
    return [description === (definition.description ?? '') ? tool : describe(tool, description)];
  });
  return offered.flat() as T[];
}
